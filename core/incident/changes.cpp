// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/changes.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/scaling/scalewatch.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/remedies.h"

namespace lagwarden {
namespace {

Outcome outcomeIn(const Event &event)
{
    for (int outcome = 0; outcome <= int(Outcome::Ended); ++outcome) {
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

Events changeEvents(const AuditEntry &entry, const QString &group)
{
    QJsonObject remedy = entry.plan;
    remedy.remove(u"seen");
    remedy.remove(u"groups");
    Events found;
    for (const AuditEvent &learnt : entry.events) {
        found.push_back(
            {found.empty() ? entry.at : learnt.at,
             events::change,
             group,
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
             learnt.outcome == Outcome::Ended && learnt.detail[u"ended"] == u"operator"_s
                 ? learnt.who
                 : entry.who});
        if (entry.movesOffsets())
            continue;
        QJsonObject &values = found.back().values;
        for (const QString &key : {u"target"_s, u"skipped"_s, u"replayed"_s})
            values.remove(key);
        values[u"remedy"] = remedy;
        values[u"detail"] = learnt.detail;
    }
    return found;
}

QString changeLabel(const Event &event)
{
    if (const std::optional<Notice> effect = scalingEffect(event.values[u"detail"].toObject()))
        return effect->what;
    if (event.values[u"step"].toInt() > 0)
        return wordFor(outcomeIn(event));
    const QString kind = event.values[u"kind"].toString();
    if (kind == u"undo")
        return Tr::tr("Undo");
    if (const Remedy *remedy = findRemedy(event.values[u"remedy"][u"remedy"].toString()))
        return remedy->name;
    return kind == u"skip" ? Tr::tr("Skip") : kind == u"split" ? Tr::tr("Split") : Tr::tr("Reset");
}

QString changeText(const Event &event)
{
    const QJsonObject &values = event.values;
    const QString id = values[u"id"].toString();
    const QString detail = detailText(values[u"detail"].toObject());
    if (values[u"step"].toInt() > 0)
        return Tr::tr("Change %1: %2")
            .arg(id, detail.isEmpty() ? wordFor(outcomeIn(event)) + Tr::tr(".") : detail);
    const QString reviewer = values[u"reviewer"].toString();
    const QString kind = values[u"kind"].toString();
    const QString more = values.contains(u"remedy") || kind == u"split"
                             ? detail
                             : Tr::tr("Planned: %1 skipped, %2 replayed.")
                                   .arg(formatExact(recordsIn(event, u"skipped")),
                                        formatExact(recordsIn(event, u"replayed")));
    return Tr::tr("%1: %2 %3. Change %4. Reason: %5")
        .arg(whatText({.kind = kind,
                       .plan = values[u"remedy"].toObject({{u"target"_s, values[u"target"]}})}),
             Tr::tr("%1. %2").arg(wordFor(outcomeIn(event)), more).trimmed(),
             reviewer.isEmpty() ? Tr::tr("Solo") : Tr::tr("Reviewed by %1").arg(reviewer), id,
             values[u"reason"].toString());
}

ResetTally resetTally(const Incident &incident, const QString &group)
{
    std::map<QString, const Event *> latest;
    for (const Event &event : incident.journal) {
        if (event.code != events::change || event.group != group
            || outcomeIn(event) >= Outcome::Dismissed || event.values.contains(u"remedy"))
            continue;
        const QString id = event.values[u"id"].toString();
        const bool isDuring =
            event.at >= incident.start && event.at <= incident.end.value_or(event.at);
        if (event.values[u"step"].toInt() == 0 ? isDuring : latest.contains(id))
            latest[id] = &event;
    }
    ResetTally tally;
    for (const auto &[id, event] : latest) {
        const auto followed = latest.find(event->values[u"follows"].toString());
        const bool finishesSplit = followed != latest.end()
                                   && followed->second->values[u"kind"] == u"split"_s
                                   && event->values[u"kind"] == u"reset"_s;
        if (outcomeIn(*event) == Outcome::NotApplied || finishesSplit)
            continue;
        tally.skipped += recordsIn(*event, u"skipped");
        if (event->values[u"kind"] == u"skip"_s)
            tally.quarantined += recordsIn(*event, u"skipped");
        tally.replayed += recordsIn(*event, u"replayed");
        tally.isExact = tally.isExact && outcomeIn(*event) == Outcome::Applied;
    }
    return tally;
}

} // namespace lagwarden
