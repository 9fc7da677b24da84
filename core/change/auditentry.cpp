// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/auditentry.h"

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QStringList outcomeCodes{u"refused"_s, u"applied"_s,     u"partial"_s,   u"not-applied"_s,
                               u"unknown"_s, u"overwritten"_s, u"dismissed"_s, u"ended"_s};

} // namespace

QString codeOf(Outcome outcome)
{
    return outcomeCodes.at(int(outcome));
}

Outcome outcomeOf(const QString &code)
{
    const qsizetype place = outcomeCodes.indexOf(code);
    return place < 0 ? Outcome::Unknown : Outcome(place);
}

const AuditEvent *AuditEntry::result() const
{
    const auto found = std::find_if(events.rbegin(), events.rend(), [](const AuditEvent &event) {
        return event.outcome < Outcome::Dismissed;
    });
    return found == events.rend() ? nullptr : &*found;
}

bool AuditEntry::isUnsettled() const
{
    return traits().outlivesProgram() && followedBy.isEmpty()
           && (!result() || (outcome() == Outcome::Unknown && !result()->recovered));
}

bool AuditEntry::isUnfinished() const
{
    if (!traits().outlivesProgram() || !followedBy.isEmpty()
        || (!events.empty() && events.back().outcome >= Outcome::Dismissed))
        return false;
    if (awaitsSecondHalf())
        return outcome() != Outcome::NotApplied;
    return result()
           && ((result()->recovered && movesOffsets()) || outcome() == Outcome::Partial
               || outcome() == Outcome::Unknown);
}

bool AuditEntry::mayBeUndone() const
{
    return !isUnsettled() && !isUndone && outcome() != Outcome::NotApplied
           && (movesOffsets() || plan[u"undoable"].toBool());
}

const AuditEvent *AuditEntry::ending() const
{
    const auto found = std::ranges::find(events, Outcome::Ended, &AuditEvent::outcome);
    return found == events.end() ? nullptr : &*found;
}

QStringList AuditEntry::groups() const
{
    return movesOffsets() ? QStringList{subject} : plan[u"groups"].toVariant().toStringList();
}

AuditEvent eventFor(Outcome outcome, const QString &cause)
{
    return {outcome, {{u"cause"_s, cause}}};
}

QString causeOf(const AuditEntry &entry)
{
    return entry.result() ? entry.result()->detail[u"cause"].toString() : QString();
}

bool isInEffect(const AuditEntry &entry, const std::vector<AuditEntry> &log)
{
    bool stands = true;
    const AuditEntry *last = &entry;
    for (size_t steps = 0; last->isUndone; ++steps, stands = !stands) {
        const auto undo = std::ranges::find(log, last->followedBy, &AuditEntry::id);
        if (undo == log.end() || steps == log.size())
            return !stands;
        last = &*undo;
    }
    return stands == (last->outcome() != Outcome::NotApplied);
}

} // namespace lagwarden
