// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/quotas.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>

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

ByteRates quotasToLimit(const ByteRates &rates, const QString &user, const QString &clientId,
                        double rate)
{
    using Part = QuotaEntity::Part;
    ByteRates after = rates;
    ByteRates changes;
    const auto limit = [&](const QuotaEntity &entity) {
        const ByteRates::value_type *before = quotaFor(rates, entity);
        const double wanted = before ? std::min(rate, before->second) : rate;
        if (const ByteRates::value_type *now = quotaFor(after, entity);
            !now || now->second != wanted)
            after[entity] = changes[entity] = wanted;
    };
    // The part that was left out can be anything. First come those that no quota names, for whom a
    // default may go before what was asked, and then each of the named ones.
    const QuotaEntity asked{user.isEmpty() ? Part() : Part::named(user),
                            clientId.isEmpty() ? Part() : Part::named(clientId)};
    const ByteRates::value_type *usual = quotaFor(rates, asked);
    if (usual && user.isEmpty() && usual->first.user.kind == Part::Default)
        limit({{Part::Default}, asked.client});
    else
        limit(usual && clientId.isEmpty() && usual->first.user == asked.user ? usual->first
                                                                             : asked);
    for (const auto &[entity, bytes] : rates) {
        if (user.isEmpty() && entity.user.kind == Part::Named)
            limit({entity.user, asked.client});
        if (clientId.isEmpty() && entity.client.kind == Part::Named)
            limit({asked.user, entity.client});
    }
    return changes;
}

} // namespace lagwarden
