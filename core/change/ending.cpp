// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/ending.h"

#include "core/base/text.h"

namespace lagwarden {
namespace {

const QStringList endingCodes{u"operator"_s,    u"expired"_s,       u"stale"_s,
                              u"no-gain"_s,     u"undone"_s,        u"never-arrived"_s,
                              u"step-failed"_s, u"program-ended"_s, u"restarted"_s};

} // namespace

AuditEvent endingEvent(Ending ending)
{
    return {Outcome::Ended, {{u"ended"_s, endingCodes.at(int(ending))}}};
}

bool isTrouble(Ending ending)
{
    return ending != Ending::ByOperator && ending != Ending::Expired && ending != Ending::Restarted;
}

bool hasEndedInTrouble(const AuditEntry &entry)
{
    const qsizetype place =
        entry.ending() ? endingCodes.indexOf(entry.ending()->detail[u"ended"].toString()) : -1;
    return place >= 0 && isTrouble(Ending(place));
}

QString endingText(const QJsonObject &detail)
{
    const std::array texts{Tr::tr("ended by hand"),
                           Tr::tr("its time ran out"),
                           Tr::tr("stopped, as the data went stale"),
                           Tr::tr("stopped, as a step brought nothing"),
                           Tr::tr("stopped, as something undid a step"),
                           Tr::tr("stopped, as a step's consumers never came"),
                           Tr::tr("stopped, as a step was refused or failed"),
                           Tr::tr("stopped, as its program ended"),
                           Tr::tr("they were started in another way")};
    return texts.at(
        size_t(std::max<qsizetype>(0, endingCodes.indexOf(detail[u"ended"].toString()))));
}

} // namespace lagwarden
