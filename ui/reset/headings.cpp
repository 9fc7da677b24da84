// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/headings.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetwording.h"
#include "ui/theme/timefield.h"

namespace lagwarden {
namespace {

Heading previewHeading(const ResetSession &session)
{
    if (!session.previewed())
        return {Tr::tr("Preview"), session.isPlanning() ? Tr::tr("Reading the cluster…")
                                                        : Tr::tr("No plan could be made.")};
    const ResetPlan &plan = *session.previewed();
    QString subtitle = planOrigin(plan);
    if (!session.watch().isEmpty())
        subtitle +=
            u' '
            + Tr::tr(
                "Consumers are still running: their commits move on, and these targets do not.");
    if (const QString times = inBothZones(plan.target.time);
        plan.target.mode == ResetTarget::Time && times != targetText(plan.target))
        subtitle += u' ' + Tr::tr("The target is %1.").arg(times);
    return {Tr::tr("Preview the %1").arg(purposeText(plan.target)), subtitle};
}

Heading verifyHeading(const ResetSession &session)
{
    if (!session.report())
        return {Tr::tr("Cancelled"), Tr::tr("Nothing was written this time.")};
    const Fates &fates = session.resumption()->fates();
    const qsizetype written = std::ranges::count_if(
        fates, [](const auto &row) { return row.second.state == Fate::Written; });
    if (session.report()->outcome() == Outcome::NotApplied)
        return {Tr::tr("Nothing was written"),
                Tr::tr("The group's offsets are as they were. The table says why.")};
    return {Tr::tr("Written and read back: %1 of %2")
                .arg(formatExact(written), partitionCountText(std::ssize(fates))),
            Tr::tr("While this stays open, it watches where the consumers resume.")};
}

} // namespace

QString planOrigin(const ResetPlan &plan)
{
    const std::set<QString> topics = plan.topics();
    return (topics.size() == 1 ? Tr::tr("Topic %1, read at %2 UTC.")
                               : Tr::tr("Topics %1, read at %2 UTC."))
        .arg(listText({topics.begin(), topics.end()}), formatUtc(plan.plannedAt));
}

Heading headingOf(ResetWizard::Step step, const ResetSession *session)
{
    switch (step) {
    case ResetWizard::Scope:
        return {Tr::tr("Choose the partitions"), Tr::tr("Only those that you tick are changed.")};
    case ResetWizard::Aim:
        return {Tr::tr("Choose where they go"),
                Tr::tr("The next step is a dry run, which is safe on a running group.")};
    case ResetWizard::Preview:
        return previewHeading(*session);
    case ResetWizard::Review:
        return {
            Tr::tr("Review the %1").arg(purposeText(session->plan()->target)),
            session->watch().isEmpty()
                ? Tr::tr("All of this goes into the audit log.")
                : Tr::tr("Leave the consumers running for now, so that their outage is short.")};
    case ResetWizard::Stop:
        return {Tr::tr("Stop every consumer of this group"),
                Tr::tr("Do it as you deploy them. To keep the outage short, you can go on and arm "
                       "Apply first.")};
    case ResetWizard::Apply:
        return {Tr::tr("Apply the %1").arg(purposeText(session->plan()->target)),
                Tr::tr("It checks all this once more, saves the backup, and writes exactly the "
                       "approved offsets.")};
    case ResetWizard::Verify:
        break;
    }
    return verifyHeading(*session);
}

} // namespace lagwarden
