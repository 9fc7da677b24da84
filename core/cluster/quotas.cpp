// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/quotas.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <set>

namespace lagwarden {

QString QuotaEntity::text() const
{
    QStringList parts;
    if (user.kind != Part::Absent)
        parts << (user.kind == Part::Named ? Tr::tr("user %1").arg(shortened(user.name, 80))
                                           : Tr::tr("the default user"));
    if (client.kind != Part::Absent)
        parts << (client.kind == Part::Named
                      ? Tr::tr("client id %1").arg(shortened(client.name, 80))
                      : Tr::tr("the default client id"));
    return parts.size() == 2 ? Tr::tr("%1 with %2").arg(parts[0], parts[1]) : parts.value(0);
}

const ByteRates::value_type *quotaFor(const ByteRates &rates, const QuotaEntity &client)
{
    using Part = QuotaEntity::Part;
    const auto levelsOf = [](const Part &part) {
        std::vector<Part> levels{{Part::Default}, {Part::Absent}};
        if (part.kind == Part::Named)
            levels.insert(levels.begin(), part);
        return levels;
    };
    for (const Part &user : levelsOf(client.user)) {
        for (const Part &id : levelsOf(client.client)) {
            if (const auto found = rates.find({user, id}); found != rates.end())
                return &*found;
        }
    }
    return nullptr;
}

std::vector<QuotaEntity> entitiesToLimit(const ByteRates &rates, const QString &user,
                                         const QString &clientId, double rate)
{
    using Part = QuotaEntity::Part;
    const QuotaEntity asked{user.isEmpty() ? Part() : Part::named(user),
                            clientId.isEmpty() ? Part() : Part::named(clientId)};
    // The part that was left out can be anything, so each quota that would go first is overridden.
    std::set<QuotaEntity> entities{asked};
    for (const auto &[entity, bytes] : rates) {
        if (user.isEmpty() && entity.user.kind != Part::Absent
            && entity.client.covers(asked.client))
            entities.insert({entity.user, asked.client});
        if (clientId.isEmpty() && entity.user == asked.user)
            entities.insert(entity);
    }
    if (const Part anyone{Part::Default};
        entities.contains({anyone, asked.client}) || entities.contains({asked.user, anyone}))
        entities.erase(asked); // Nobody is left for it to apply to.
    std::erase_if(entities, [&](const QuotaEntity &entity) {
        const ByteRates::value_type *applying = quotaFor(rates, entity);
        return applying && applying->second <= rate;
    });
    return {entities.begin(), entities.end()};
}

} // namespace lagwarden
