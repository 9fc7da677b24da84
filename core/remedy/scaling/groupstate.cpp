// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/groupstate.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetplanner.h"

namespace lagwarden {

RemedyPlan planOnGroup(RemedyPlan::Kind kind, const QString &group, const QString &clusterId)
{
    return {kind, clusterId, group, Instant::now().utc, {group}};
}

Result<const GroupLag *> measuredGroup(const QString &name, const AssessmentPtr &fresh)
{
    const GroupLag *group = fresh ? fresh->find(name) : nullptr;
    if (!group || group->fault != Fault::None)
        return Failure{Tr::tr("There is no fresh data on group %1.").arg(shortened(name, 80))};
    if (group->finding(FindingCode::Measuring) || !group->totals.in.value())
        return Failure{Tr::tr("Its rates are still being measured."),
                       Tr::tr("Watch it a little longer.")};
    return group;
}

Result<int> memberCount(const QString &group, const Snapshot &now)
{
    if (const Result<> readable = checkGroupReadable(now, group); !readable)
        return Failure{readable.failure().what};
    const auto &members = now.groups.at(group).members;
    if (!members)
        return Failure{Tr::tr("The members of group %1 cannot be read.").arg(shortened(group, 80))};
    return int(members->size());
}

Guard sameGroupGuard(const RemedyPlan &plan, const Snapshot &now)
{
    const Guard guard{u"identity"_s, Tr::tr("Same cluster and group")};
    if (!now.failure && now.clusterId != plan.clusterId)
        return guard.with(
            Guard::Fail,
            Tr::tr("The plan is for another cluster, %1.").arg(printable(plan.clusterId)));
    if (const Result<> readable = checkGroupReadable(now, plan.subject); !readable)
        return guard.with(Guard::Wait, readable.failure().what);
    return guard.with(Guard::Pass, shortened(plan.subject, 120));
}

} // namespace lagwarden
