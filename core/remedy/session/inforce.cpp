// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/inforce.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/scaling/scale.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/remedies.h"

#include <ranges>

namespace lagwarden {
namespace {

/// A group's run of scaling counts as one change, from where it began to where it is.
std::vector<InForce> scalingInForce(const std::vector<AuditEntry> &changes)
{
    struct Scaled
    {
        const AuditEntry *entry = nullptr;
        int from = 0;
        int to = 0;
    };
    std::map<QString, std::pair<Scaled, Scaled>> runs; // The first and the last step, by group.
    for (const AuditEntry &entry : changes | std::views::reverse) {
        const bool isScaling =
            entry.plan[u"remedy"] == u"scale"_s && entry.outcome() != Outcome::NotApplied;
        const Result<ChangePtr> change =
            isScaling ? changeFromJson(entry.plan, entry.id) : Failure();
        if (!change)
            continue;
        const auto &plan = static_cast<const ScalePlan &>(**change);
        const Scaled step{&entry, plan.from, plan.to};
        auto &[first, last] = runs.try_emplace(entry.subject, step, Scaled()).first->second;
        // Whatever has moved the count meanwhile has also ended the run before.
        if (last.entry && last.to != step.from && last.entry->outcome() == Outcome::Overwritten)
            first = step;
        last = step;
        if (entry.ending() || first.from == 0 || first.from == step.to)
            runs.erase(entry.subject);
    }
    std::vector<InForce> found;
    for (const auto &[group, run] : runs) {
        const auto &[first, last] = run;
        const bool isUndone = last.entry->outcome() == Outcome::Overwritten;
        if (isUndone && last.entry->result()->detail[u"members"].toInt() == first.from)
            continue;
        found.push_back(
            {*last.entry, first.entry->mayBeUndone() ? first.entry->id : QString(),
             Tr::tr("%1 is scaled to %2 consumers, from %3")
                 .arg(shortened(group, 80), formatExact(last.to), formatExact(first.from))});
    }
    return found;
}

} // namespace

std::vector<InForce> changesInForce(const std::vector<AuditEntry> &changes)
{
    std::vector<InForce> found = scalingInForce(changes);
    for (const AuditEntry &entry : changes) {
        const Remedy *remedy = findRemedy(entry.kind);
        // A split ends when its catch-up group is done, and not by putting the offsets back.
        const bool endsByUndo = entry.mayBeUndone() && !entry.movesOffsets();
        if (isArmed(entry)
            || (remedy && remedy->isTemporary && !entry.ending() && isInEffect(entry, changes)))
            found.push_back({entry, endsByUndo ? entry.id : QString(), whatText(entry)});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const InForce &one) { return one.entry.at; });
    return found;
}

} // namespace lagwarden
