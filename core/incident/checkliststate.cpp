// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/checkliststate.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/incident/changes.h"

#include <QJsonArray>

#include <algorithm>

namespace lagwarden {
namespace {

/// A finding, or a fact from a runbook, that holds of one group.
struct Circumstance
{
    QString code;
    QString group;
    bool onlyWarns = false;
};

using FactsByGroup = std::vector<std::pair<QString, QJsonObject>>;

bool isEveryGroupJudged(const Incident &incident)
{
    return std::ranges::all_of(incident.groups, [&incident](const QString &group) {
        return incident.findings.contains(group);
    });
}

/// Every group's verdict comes before any group's lesser findings.
std::vector<Circumstance> circumstancesOf(const Incident &incident)
{
    std::vector<std::tuple<size_t, int, QString>> ranked;
    for (const QString &group : incident.groups) {
        const auto latest = incident.findings.find(group);
        if (latest == incident.findings.end())
            continue;
        const std::vector<FindingCode> codes = findingsIn(latest->second);
        for (size_t rank = 0; rank < codes.size(); ++rank)
            ranked.emplace_back(rank, rankOf(codes[rank]), group);
    }
    std::ranges::sort(ranked);
    std::vector<Circumstance> holding;
    holding.reserve(ranked.size());
    for (const auto &[rank, row, group] : ranked)
        holding.push_back({codeOf(findingTable.at(row).code), group});
    // Where nothing has been found yet, the work begins with assessing, not with clearing up.
    const bool areAllHealthy =
        ranked.empty() && isEveryGroupJudged(incident) && !incident.findingsSeen().empty();
    for (const QString &group : incident.groups) {
        if (areAllHealthy)
            holding.push_back({codeOf(FindingCode::Healthy), group});
        const auto runbook = incident.runbooks.find(group);
        if (runbook == incident.runbooks.end())
            continue;
        if (runbook->second[u"order_matters"].toBool())
            holding.push_back({orderMattersCondition, group});
        if (runbook->second[u"protected"].toBool())
            holding.push_back({protectedCondition, group});
    }
    return holding;
}

/// With what the incident remembers, as an acknowledged loss is still a loss.
FactsByGroup freshFacts(const Incident &incident, const TeamFiles &team, const Assessment *fresh)
{
    FactsByGroup all;
    for (const QString &name : incident.groups) {
        const GroupLag *group = fresh ? fresh->find(name) : nullptr;
        QJsonObject &facts = all.emplace_back(name, QJsonObject()).second;
        if (group)
            facts = factsOf(*group, *fresh, team.runbookFor(incident.place.cluster, name));
        if (facts.isEmpty())
            continue;
        const auto remember = [&facts](const QString &key, qint64 count) {
            if (count > facts.value(key).toInteger())
                facts[key] = count;
        };
        const ResetTally resets = resetTally(incident, name);
        remember(u"skipped"_s, resets.skipped - resets.quarantined);
        remember(u"quarantined"_s, resets.quarantined);
        remember(u"replayed"_s, resets.replayed);
        for (const Event &event : incident.journal) {
            if (event.code != events::findings || event.group != name || event.at < incident.start)
                continue;
            const QJsonArray findings = event.values[u"findings"].toArray();
            for (const QJsonValue finding : findings) {
                const bool isLoss = finding[u"code"].toString() == codeOf(FindingCode::DataLoss);
                remember(isLoss ? u"lost"_s : u"jumped"_s, finding[u"offsets"].toInteger());
            }
        }
    }
    return all;
}

bool concerns(const ChecklistItem &item, const QString &group)
{
    return item.group.isEmpty() || item.group == group;
}

QString conditionText(const QString &code)
{
    if (const std::optional<FindingCode> finding = findingCodeOf(code))
        return wordFor(*finding);
    return code == orderMattersCondition ? Tr::tr("Order matters") : Tr::tr("Protected");
}

QString harmText(const QString &code)
{
    if (const std::optional<FindingCode> finding = findingCodeOf(code))
        return nextStepFor(*finding);
    return code == orderMattersCondition
               ? Tr::tr("This can process a key's records out of order. Ask the owner first.")
               : Tr::tr("No record may be dropped without the business owner's consent.");
}

QString withGroup(const Incident &incident, const Circumstance &circumstance)
{
    const QString text = conditionText(circumstance.code);
    return incident.groups.size() == 1 ? text
                                       : Tr::tr("%1 (%2)").arg(text, printable(circumstance.group));
}

QJsonArray readingsFor(const ChecklistItem &item, const QString &group,
                       const QueryReadings &readings)
{
    const Millis now = Instant::now().utc;
    QJsonArray its;
    for (const QueryReading &reading : readings) {
        if (reading.group != group
            || reading.query.item.trimmed().compare(item.id, Qt::CaseInsensitive) != 0)
            continue;
        QJsonObject json{{u"name"_s, reading.query.name}, {u"value"_s, reading.valueText(now)}};
        if (const std::optional<bool> isBad = reading.isBad(now))
            json[u"bad"] = *isBad;
        its.append(json);
    }
    return its;
}

void observe(Step &step, const FactsByGroup &facts, const QueryReadings &readings)
{
    for (auto [group, its] : facts) {
        const QJsonArray queried = readingsFor(step.item, group, readings);
        if ((step.item.check == Check::None && queried.isEmpty()) || !concerns(step.item, group))
            continue;
        if (!queried.isEmpty())
            its[u"queries"] = queried;
        Evidence evidence = judge(step.item.check, group, its);
        if (!step.live || evidence.look < step.live->look)
            step.live = std::move(evidence);
    }
    if (!step.state.answer || step.state.answer->code != events::confirmed)
        return;
    step.confirmed = evidenceIn(step.state.answer->values, step.state.answer->group);
    const bool isKnown = step.live && step.live->look != Evidence::Unknown;
    step.isFlagged =
        step.state.wasNotBad && (isKnown ? step.live->look == Evidence::Bad : step.state.isBad);
}

void chooseNext(ChecklistState &checklistState, const Incident &incident,
                const std::vector<Circumstance> &holding)
{
    const auto choose = [&checklistState](const QString &why, const auto &test) {
        const auto found = std::ranges::find_if(checklistState.steps, test);
        if (!checklistState.next && found != checklistState.steps.end()) {
            checklistState.next = size_t(found - checklistState.steps.begin());
            checklistState.whyNext = why;
        }
    };
    const auto isToDo = [](const Step &step) {
        return !step.isAnswered() && !step.isFolded && step.warning.isEmpty();
    };
    choose(Tr::tr("Its evidence has turned bad"),
           [](const Step &step) { return step.isFlagged && step.warning.isEmpty(); });
    for (const Circumstance &circumstance : holding) {
        choose(withGroup(incident, circumstance), [&](const Step &step) {
            return isToDo(step) && !circumstance.onlyWarns
                   && concerns(step.item, circumstance.group)
                   && step.item.firstFor.contains(circumstance.code);
        });
    }
    choose({}, isToDo);
}

} // namespace

const Step *ChecklistState::find(const QString &key) const
{
    const auto found =
        std::ranges::find(steps, key, [](const Step &step) { return step.item.key(); });
    return found == steps.end() ? nullptr : &*found;
}

qsizetype ChecklistState::total(std::optional<Phase> phase) const
{
    return std::ranges::count_if(steps, [phase](const Step &step) {
        return !step.isFolded && (!phase || step.item.phase == phase);
    });
}

qsizetype ChecklistState::answered(std::optional<Phase> phase) const
{
    return std::ranges::count_if(steps, [phase](const Step &step) {
        return step.isAnswered() && (!phase || step.item.phase == phase);
    });
}

ChecklistState steer(const Incident &incident, const TeamFiles *team, const Assessment *fresh,
                     const QueryReadings &readings, const std::map<QString, Leftovers> &leftovers)
{
    FactsByGroup facts = team ? freshFacts(incident, *team, fresh) : FactsByGroup();
    for (auto &[group, its] : facts) {
        if (!leftovers.contains(group))
            continue;
        its[u"owed"] = leftovers.at(group).recordsOwed;
        its[u"in_force"] = leftovers.at(group).changesInForce;
    }
    std::vector<Circumstance> holding = circumstancesOf(incident);
    for (const auto &[group, its] : facts) {
        // Whatever the verdict, one more consumer would sit idle.
        if (const int members = its.value(u"members").toInt();
            members > 0 && !its.contains(u"shares_partitions")
            && members >= its.value(u"partitions").toInt())
            holding.push_back({codeOf(FindingCode::PartitionLimit), group, true});
    }
    const std::set<FindingCode> seen = incident.findingsSeen();
    const bool isJudged = isEveryGroupJudged(incident);

    ChecklistState checklistState;
    for (const ChecklistItem &item : incident.checklist.items) {
        const auto state = incident.items.find(item.key());
        Step &step = checklistState.steps.emplace_back(
            Step{item, state == incident.items.end() ? ItemState() : state->second});
        observe(step, facts, readings);

        // What must be cleared up follows from all that happened, not from how things stand.
        bool applies = !isJudged || item.when.isEmpty()
                       || (item.phase == Phase::Recover
                           && std::ranges::any_of(seen, [&item](FindingCode code) {
                                  return item.when.contains(codeOf(code));
                              }));
        for (const Circumstance &circumstance : holding) {
            if (!concerns(item, circumstance.group))
                continue;
            applies = applies || (!circumstance.onlyWarns && item.when.contains(circumstance.code));
            if (step.warning.isEmpty() && item.harmfulWith.contains(circumstance.code))
                step.warning = Tr::tr("%1. %2").arg(withGroup(incident, circumstance),
                                                    harmText(circumstance.code));
        }
        step.isFolded = !applies && !step.isAnswered() && step.state.assignee.isEmpty()
                        && step.state.notes.empty();
    }
    chooseNext(checklistState, incident, holding);
    return checklistState;
}

Event confirmation(const Step &step, Millis at, const QString &who)
{
    Event event{at, events::confirmed, {}, {}, who};
    if (step.live) {
        event.group = step.live->group;
        event.values = evidenceJson(step.item.check, *step.live);
    }
    event.values[u"item"] = step.item.key();
    event.values[u"warned"] = !step.warning.isEmpty();
    return event;
}

Events evidenceNews(const ChecklistState &checklistState, Millis at)
{
    Events news;
    for (const Step &step : checklistState.steps) {
        if (!step.confirmed || !step.live || step.live->look == Evidence::Unknown
            || (step.live->look == Evidence::Bad) == step.state.isBad)
            continue;
        Event &event = news.emplace_back(confirmation(step, at, {}));
        event.code = events::evidence;
    }
    return news;
}

} // namespace lagwarden
