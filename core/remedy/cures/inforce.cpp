// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/inforce.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"

#include <ranges>

namespace lagwarden {
namespace {

const QStringList endingCodes{u"operator"_s,    u"expired"_s,      u"stale"_s,
                              u"no-gain"_s,     u"undone"_s,       u"never-arrived"_s,
                              u"step-failed"_s, u"program-ended"_s};

/// A group's run of scaling counts as one change, from where it began to where it is.
std::vector<InForce> scalingInForce(const std::vector<AuditEntry> &changes)
{
    struct Run
    {
        const AuditEntry *first;
        const AuditEntry *last;
    };
    const auto count = [](const AuditEntry *entry, QStringView key) {
        return entry->plan[u"terms"][key].toInt();
    };
    std::map<QString, Run> runs;
    for (const AuditEntry &entry : changes | std::views::reverse) {
        if (entry.plan[u"remedy"] != u"scale"_s || entry.outcome() == Outcome::NotApplied)
            continue;
        Run &run = runs.try_emplace(entry.subject, Run{&entry}).first->second;
        // Whatever has moved the count meanwhile has also ended the run before.
        if (run.last && count(run.last, u"to") != count(&entry, u"from")
            && run.last->outcome() == Outcome::Overwritten)
            run.first = &entry;
        run.last = &entry;
        const int base = count(run.first, u"from");
        if (entry.ending() || base == 0 || base == count(&entry, u"to"))
            runs.erase(entry.subject);
    }
    std::vector<InForce> found;
    for (const auto &[group, run] : runs) {
        const bool isUndone = run.last->outcome() == Outcome::Overwritten;
        if (isUndone && run.last->result()->detail[u"members"].toInt() == count(run.first, u"from"))
            continue;
        found.push_back({*run.last, run.first->mayBeUndone() ? run.first->id : QString(),
                         Tr::tr("%1 is scaled to %2 consumers, from %3")
                             .arg(shortened(group, 80), formatExact(count(run.last, u"to")),
                                  formatExact(count(run.first, u"from")))});
    }
    return found;
}

} // namespace

bool isArmed(const AuditEntry &entry)
{
    return entry.kind == u"auto-scale" && entry.outcome() == Outcome::Applied && !entry.ending();
}

std::vector<InForce> changesInForce(const std::vector<AuditEntry> &changes)
{
    std::vector<InForce> found = scalingInForce(changes);
    for (const AuditEntry &entry : changes) {
        const bool isSetting = entry.kind == u"retention" || entry.kind == u"throttle";
        if (isArmed(entry)
            || ((isSetting || entry.kind == u"split") && !entry.ending()
                && isInEffect(entry, changes)))
            found.push_back(
                {entry, isSetting && entry.mayBeUndone() ? entry.id : QString(), whatText(entry)});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const InForce &one) { return one.entry.at; });
    return found;
}

AuditEvent endingEvent(Ending ending)
{
    return {Outcome::Ended, {{u"ended"_s, endingCodes.at(int(ending))}}};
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
                           Tr::tr("stopped, as its program ended")};
    return texts.at(
        size_t(std::max<qsizetype>(0, endingCodes.indexOf(detail[u"ended"].toString()))));
}

} // namespace lagwarden
