// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/changes.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"

namespace lagwarden {
namespace {

Outcome outcomeIn(const Event &event)
{
    for (int outcome = 0; outcome <= int(Outcome::Dismissed); ++outcome) {
        if (codeOf(Outcome(outcome)) == event.values[u"outcome"].toString())
            return Outcome(outcome);
    }
    return Outcome::Unknown;
}

qint64 recordsIn(const Event &event, QStringView key)
{
    return std::clamp<qint64>(event.values[key].toInteger(), 0, qint64(1e12));
}

} // namespace

Events changeEvents(const AuditEntry &entry)
{
    Events found;
    for (const AuditEvent &learnt : entry.events) {
        found.push_back({found.empty() ? entry.at : learnt.at,
                         events::change,
                         entry.subject,
                         {{u"id"_s, entry.id},
                          {u"step"_s, qint64(found.size())},
                          {u"kind"_s, entry.kind},
                          {u"follows"_s, entry.follows},
                          {u"target"_s, entry.plan[u"target"]},
                          {u"skipped"_s, entry.plan[u"skipped"]},
                          {u"replayed"_s, entry.plan[u"replayed"]},
                          {u"outcome"_s, codeOf(learnt.outcome)},
                          {u"reason"_s, entry.reason},
                          {u"reviewer"_s, entry.reviewer}},
                         entry.who});
    }
    return found;
}

QString changeLabel(const Event &event)
{
    if (event.values[u"step"].toInt() > 0)
        return wordFor(outcomeIn(event));
    return event.values[u"kind"].toString() == u"undo" ? Tr::tr("Undo") : Tr::tr("Reset");
}

QString changeText(const Event &event)
{
    const QJsonObject &values = event.values;
    const QString id = values[u"id"].toString();
    if (values[u"step"].toInt() > 0)
        return Tr::tr("Change %1: %2.").arg(id, wordFor(outcomeIn(event)));
    const QString reviewer = values[u"reviewer"].toString();
    return Tr::tr("%1: %2. Planned: %3 skipped, %4 replayed. %5. Change %6. Reason: %7")
        .arg(whatText({.kind = values[u"kind"].toString(),
                       .plan = {{u"target"_s, values[u"target"]}},
                       .follows = values[u"follows"].toString()}),
             wordFor(outcomeIn(event)), formatExact(recordsIn(event, u"skipped")),
             formatExact(recordsIn(event, u"replayed")),
             reviewer.isEmpty() ? Tr::tr("Solo") : Tr::tr("Reviewed by %1").arg(reviewer), id,
             values[u"reason"].toString());
}

ResetTally resetTally(const Incident &incident, const QString &group)
{
    std::map<QString, const Event *> latest;
    for (const Event &event : incident.journal) {
        if (event.code != events::change || event.group != group
            || outcomeIn(event) == Outcome::Dismissed)
            continue;
        const QString id = event.values[u"id"].toString();
        const bool isDuring =
            event.at >= incident.start && event.at <= incident.end.value_or(event.at);
        if (event.values[u"step"].toInt() == 0 ? isDuring : latest.contains(id))
            latest[id] = &event;
    }
    ResetTally tally;
    for (const auto &[id, event] : latest) {
        if (outcomeIn(*event) == Outcome::NotApplied)
            continue;
        tally.skipped += recordsIn(*event, u"skipped");
        tally.replayed += recordsIn(*event, u"replayed");
        tally.isExact = tally.isExact && outcomeIn(*event) == Outcome::Applied;
    }
    return tally;
}

} // namespace lagwarden
