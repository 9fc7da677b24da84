// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/judgement.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <algorithm>

namespace lagwarden {
namespace {

const QStringList stateCodes{u"suggested"_s, u"open"_s, u"done"_s};

std::vector<FollowUp> suggestionsFor(const Account &account)
{
    using enum FindingCode;
    const Incident &incident = account.incident;
    // Not those that only passed by between two others.
    std::set<FindingCode> seen;
    for (const GroupAccount &group : account.groups) {
        for (const GroupAccount::Spell &spell : group.spells) {
            if (spell.length >= std::min<Millis>(1min, (account.end - incident.start) / 10)
                || spell.code == DataLoss)
                seen.insert(spell.code);
        }
    }
    const auto saw = [&seen](std::initializer_list<FindingCode> codes) {
        return std::ranges::any_of(codes,
                                   [&seen](FindingCode code) { return seen.contains(code); });
    };
    std::vector<FollowUp> followUps;
    if (seen.empty() && incident.isRecording())
        return followUps;

    const Millis unnoticed = *incident.declaredAt - incident.start;
    followUps.push_back(
        {unnoticed >= 5min
             ? Tr::tr("Alarm on the age of the oldest unread record: this ran for %1 before it "
                      "was declared.")
                   .arg(formatDuration(unnoticed))
             : Tr::tr("Check that an alarm on the age of the oldest unread record would catch "
                      "this.")});
    if (saw({StuckPartition, Stalled}))
        followUps.push_back({Tr::tr("Bound the retries, and add a dead-letter queue.")});
    if (saw({ProducerSurge, FallingBehind, ConsumerSlowdown, PartitionLimit})) {
        followUps.push_back(
            {Tr::tr("Run a capacity test with each release, downstream included.")});
        followUps.push_back({Tr::tr("Add headroom: the peak should use at most 70% of capacity.")});
    }
    if (saw({HotPartition}))
        followUps.push_back({Tr::tr("Spread the hot key over more partitions.")});
    if (saw({RebalanceStorm, PollTimeoutLoop}))
        followUps.push_back({Tr::tr("Give the consumers stable instance ids and shorter polls.")});
    if (saw({DataLoss, RetentionRisk}))
        followUps.push_back({Tr::tr("Make the retention outlast the longest recovery.")});
    QStringList undocumented;
    for (const GroupAccount &group : account.groups) {
        if (!incident.isRecording() && !incident.runbooks.contains(group.group))
            undocumented << printable(group.group);
    }
    if (!undocumented.isEmpty())
        followUps.push_back({Tr::tr("Write a runbook for %1.").arg(listText(undocumented))});
    followUps.push_back({Tr::tr("Rehearse this incident in a drill.")});
    return followUps;
}

} // namespace

const std::vector<JudgementField> &judgementFields()
{
    static const std::vector<JudgementField> fields{
        {impactField, Tr::tr("Impact"), Tr::tr("Which services and users felt it, and how?")},
        {directCauseField, Tr::tr("Direct cause"), Tr::tr("What set it off?")},
        {rootCauseField, Tr::tr("Root cause"),
         Tr::tr("Why could that happen, and why did nothing stop it?")},
        {compensationField, Tr::tr("Losses, doubles and compensation"),
         Tr::tr("Was anything lost or processed twice, and how was it made good?")},
    };
    return fields;
}

QString wordFor(FollowUp::State state)
{
    return std::array{Tr::tr("Suggested"), Tr::tr("Open"), Tr::tr("Done")}.at(state);
}

std::vector<FollowUp> followUpsOf(const Account &account)
{
    if (!account.incident.fields.contains(actionsField))
        return suggestionsFor(account);
    std::vector<FollowUp> followUps;
    const QJsonArray stored = account.incident.fields[actionsField].toArray();
    for (const QJsonValue entry : stored) {
        followUps.push_back(
            {entry[u"action"].toString(), entry[u"owner"].toString(), entry[u"date"].toString(),
             FollowUp::State(
                 std::max<qsizetype>(0, stateCodes.indexOf(entry[u"state"].toString())))});
    }
    return followUps;
}

QJsonValue followUpsJson(const std::vector<FollowUp> &followUps)
{
    QJsonArray stored;
    for (const FollowUp &followUp : followUps)
        stored.append(QJsonObject{{u"action"_s, followUp.action},
                                  {u"owner"_s, followUp.owner},
                                  {u"date"_s, followUp.date},
                                  {u"state"_s, stateCodes.at(followUp.state)}});
    return stored;
}

Event fieldEvent(const QString &name, const QJsonValue &value, const QString &who)
{
    return {Instant::now().utc, events::field, {}, {{u"name"_s, name}, {u"value"_s, value}}, who};
}

} // namespace lagwarden
