// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/teamchanges.h"

#include "core/team/teamexchange.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <ranges>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString changeRecordKind = u"change"_s;
const QString outcomeRecordKind = u"outcome"_s;

constexpr std::array sharedTexts{
    std::pair("kind", &AuditEntry::kind),        std::pair("cluster_id", &AuditEntry::clusterId),
    std::pair("cluster", &AuditEntry::cluster),  std::pair("servers", &AuditEntry::servers),
    std::pair("subject", &AuditEntry::subject),  std::pair("who", &AuditEntry::who),
    std::pair("login", &AuditEntry::login),      std::pair("reason", &AuditEntry::reason),
    std::pair("check", &AuditEntry::check),      std::pair("reviewer", &AuditEntry::reviewer),
    std::pair("plan_key", &AuditEntry::planKey), std::pair("follows", &AuditEntry::follows)};

/// A command's arguments may hold a secret. An undo takes its command from the runbook anyway.
QJsonObject withoutArguments(QJsonObject plan)
{
    QJsonObject terms = plan.value(u"terms").toObject();
    if (const QJsonArray words = terms.value(u"command").toArray(); !words.isEmpty()) {
        terms[u"command"] = QJsonArray{words.first(), u"…"_s};
        terms[u"consent"] = QString();
        plan[u"terms"] = terms;
    }
    return plan;
}

TeamRecord changeRecord(const AuditEntry &entry, const QString &computer)
{
    TeamRecord record{changeRecordKind,
                      entry.id,
                      entry.at,
                      {{u"answers"_s, entry.answers}, {u"plan"_s, withoutArguments(entry.plan)}}};
    for (const auto &[key, field] : sharedTexts)
        record.body[QLatin1StringView(key)] = entry.*field;
    if (entry.movesOffsets()) { // The backup of any other change is its plan.
        record.backup = entry.backup;
        record.body[u"backup"] = TeamExchange::backupName(computer, entry.backup);
    }
    return record;
}

AuditEntry entryIn(const TeamRecord &record, const QString &folder)
{
    static const QRegularExpression backupName(uR"(\Acomputer-[\w-]+/backups/[\w-]+\.csv\z)"_s);
    AuditEntry entry{.id = record.subject,
                     .at = record.at,
                     .answers = record.body[u"answers"].toObject(),
                     .plan = record.body[u"plan"].toObject(),
                     .isOwn = false};
    for (const auto &[key, field] : sharedTexts)
        entry.*field = record.body[QLatin1StringView(key)].toString();
    if (const QString backup = record.body[u"backup"].toString();
        backupName.match(backup).hasMatch())
        entry.backup = folder + u'/' + backup;
    return entry;
}

/// Only the computer that made the change numbers its events.
TeamRecord outcomeRecord(const QString &id, const AuditEvent &event,
                         std::optional<qint64> step = {})
{
    TeamRecord record{outcomeRecordKind,
                      id,
                      event.at,
                      {{u"outcome"_s, codeOf(event.outcome)},
                       {u"detail"_s, event.detail},
                       {u"recovered"_s, event.recovered},
                       {u"login"_s, event.who}}};
    if (step)
        record.body[u"step"] = *step;
    return record;
}

AuditEvent auditEventIn(const TeamRecord &record)
{
    return {.outcome = outcomeOf(record.body[u"outcome"].toString()),
            .detail = record.body[u"detail"].toObject(),
            .recovered = record.body[u"recovered"].toBool(),
            .at = record.at,
            .who = record.body[u"login"].toString()};
}

/// It tells events apart, and puts them in an order that is the same on every computer.
auto keyOfEvent(const AuditEvent &event)
{
    return std::tuple(event.at, event.who, event.outcome, event.recovered,
                      QJsonDocument(event.detail).toJson(QJsonDocument::Compact));
}

bool isAmong(const AuditEvent &event, const std::vector<AuditEvent> &events)
{
    return std::ranges::count(events, keyOfEvent(event), keyOfEvent) > 0;
}

/// This computer asks the cluster itself about its own changes, as its guards go by their outcome.
void addOthersEvents(AuditEntry &entry, std::vector<AuditEvent> additions)
{
    std::ranges::sort(additions, {}, keyOfEvent);
    const bool takesResults = !entry.isOwn && entry.isUnsettled();
    for (const AuditEvent &event : additions) {
        const auto isClosing = [](const AuditEvent &one) {
            return one.outcome >= Outcome::Dismissed;
        };
        if (isClosing(event))
            entry.events.push_back(event);
        else if (takesResults && event.recovered)
            entry.events.insert(std::ranges::find_if(entry.events, isClosing), event);
    }
}

/// Sorts by time, but a clock that is behind cannot put a change before the one that it follows.
void sortChanges(std::vector<AuditEntry> &entries)
{
    std::map<QString, const AuditEntry *> byId;
    std::map<QString, Millis> times;
    for (Millis ownLatest{}; const AuditEntry &entry : entries) {
        byId[entry.id] = &entry;
        // This computer's changes stay in the order of its log, even if its clock was set back.
        ownLatest = entry.isOwn ? std::max(ownLatest + 1ms, entry.at) : ownLatest;
        times[entry.id] = entry.isOwn ? ownLatest : entry.at;
    }
    constexpr int longestChain = 100;
    std::vector<std::tuple<Millis, int, QString, size_t>> keys;
    keys.reserve(entries.size());
    for (const AuditEntry &entry : entries) {
        std::pair place(times.at(entry.id), 0);
        const AuditEntry *earlier = &entry;
        for (int steps = 1; steps <= longestChain && byId.contains(earlier->follows); ++steps) {
            earlier = byId.at(earlier->follows);
            place = std::max(place, {times.at(earlier->id), steps});
        }
        keys.emplace_back(place.first, place.second, entry.id, keys.size());
    }
    std::ranges::sort(keys);
    std::vector<AuditEntry> sorted;
    sorted.reserve(entries.size());
    for (const auto &key : keys)
        sorted.push_back(std::move(entries[std::get<size_t>(key)]));
    entries = std::move(sorted);
}

} // namespace

bool TeamChanges::isOn()
{
    return m_store.refresh() && m_store.isOn();
}

void TeamChanges::readRecords()
{
    static const QRegularExpression changeId(uR"(\A[0-9a-f]{8}\z)"_s);
    m_store.refresh();
    if (std::exchange(m_computer, m_store.computer()) != m_store.computer()) {
        m_cursor = 0;
        m_shared.clear();
        ++m_revision;
    }
    for (const TeamRecord &record :
         m_store.read({changeRecordKind, outcomeRecordKind}, m_cursor, m_since)) {
        if (!changeId.match(record.subject).hasMatch())
            continue;
        ++m_revision;
        Shared &shared = m_shared[record.subject];
        if (record.kind == changeRecordKind) {
            if (!shared.entry || record.id < shared.entryRecord) {
                shared.entry = entryIn(record, m_store.folder());
                shared.entryRecord = record.id;
            }
        } else if (const AuditEvent event = auditEventIn(record); !record.body.contains(u"step")) {
            shared.additions.push_back(event);
        } else if (const auto [known, isNew] =
                       shared.steps.try_emplace(record.body[u"step"].toInteger(), event);
                   !isNew && keyOfEvent(event) < keyOfEvent(known->second)) {
            known->second = event;
        }
    }
}

qint64 TeamChanges::revision()
{
    readRecords();
    return m_revision;
}

void TeamChanges::exchange(const OwnChanges &own)
{
    readRecords();
    if (!m_store.isOn()
        || m_since > 0ms) // With a part of the records, it cannot tell what is lacking.
        return;
    TeamRecords lacking;
    for (const AuditEntry &entry : own.entries) {
        const auto shared = m_shared.find(entry.id);
        const bool isKnown = shared != m_shared.end() && shared->second.entry;
        if (!entry.traits().outlivesProgram() || (!isKnown && entry.at < m_store.horizon()))
            continue;
        if (!isKnown)
            lacking.push_back(changeRecord(entry, m_computer));
        for (qint64 step = 0; step < std::ssize(entry.events); ++step) {
            if (!isKnown || !shared->second.steps.contains(step))
                lacking.push_back(outcomeRecord(entry.id, entry.events[size_t(step)], step));
        }
    }
    for (const auto &[id, events] : own.onOthers) {
        for (const AuditEvent &event : events) {
            if (m_shared.contains(id) && !isAmong(event, m_shared.at(id).additions))
                lacking.push_back(outcomeRecord(id, event));
        }
    }
    if (!lacking.empty() && m_store.add(lacking))
        readRecords();
}

std::vector<AuditEntry> TeamChanges::mergedWith(const OwnChanges &own) const
{
    std::vector<AuditEntry> entries = own.entries;
    if (m_shared.empty())
        return entries;
    entries.reserve(entries.size() + m_shared.size());
    for (const auto &[id, shared] : m_shared) {
        if (const auto place = own.places.find(id); place != own.places.end()) {
            addOthersEvents(entries[place->second], shared.additions);
            continue;
        }
        if (!shared.entry)
            continue;
        AuditEntry &entry = entries.emplace_back(*shared.entry);
        std::ranges::copy(shared.steps | std::views::values, std::back_inserter(entry.events));
        std::vector<AuditEvent> additions = shared.additions;
        if (const auto added = own.onOthers.find(id); added != own.onOthers.end())
            std::ranges::copy_if(added->second, std::back_inserter(additions),
                                 [&known = shared.additions](const AuditEvent &event) {
                                     return !isAmong(event, known);
                                 });
        addOthersEvents(entry, std::move(additions));
    }
    sortChanges(entries);
    return entries;
}

} // namespace lagwarden
