// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/auditlog.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/change/teamchanges.h"
#include "core/store/database.h"

#include <QDir>
#include <QJsonDocument>

namespace lagwarden {
namespace {

/// The text columns of `changes`, in their order after at_ms, answers and plan.
constexpr std::array textColumns{&AuditEntry::id,      &AuditEntry::kind,    &AuditEntry::clusterId,
                                 &AuditEntry::cluster, &AuditEntry::servers, &AuditEntry::drill,
                                 &AuditEntry::subject, &AuditEntry::who,     &AuditEntry::login,
                                 &AuditEntry::reason,  &AuditEntry::check,   &AuditEntry::reviewer,
                                 &AuditEntry::planKey, &AuditEntry::backup,  &AuditEntry::follows};

Database::Format auditFormat()
{
    QStringList first{
        u"CREATE TABLE changes(at_ms INTEGER NOT NULL, answers TEXT NOT NULL, plan TEXT NOT NULL,"
        " id TEXT NOT NULL UNIQUE, kind TEXT, cluster_id TEXT, cluster TEXT, servers TEXT,"
        " drill TEXT, subject TEXT, who TEXT, login TEXT, reason TEXT, checked TEXT,"
        " reviewer TEXT, plan_key TEXT, backup TEXT, follows TEXT)"_s,
        u"CREATE TABLE events(change TEXT NOT NULL, at_ms INTEGER NOT NULL, who TEXT,"
        " outcome TEXT NOT NULL, recovered INTEGER NOT NULL, detail TEXT NOT NULL)"_s};
    for (const QString &table : {u"changes"_s, u"events"_s}) {
        for (const QString &act : {u"UPDATE"_s, u"DELETE"_s}) {
            first << u"CREATE TRIGGER no_%1_of_%2 BEFORE %1 ON %2 BEGIN"
                     " SELECT RAISE(ABORT, 'the audit log is append-only'); END"_s.arg(act, table);
        }
    }
    return {.applicationId = 0x4c574155, // "LWAU"
            .migrations = {first},
            .syncsFully = true};
}

QString storedJson(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject loadedJson(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

AuditEntry entryFrom(const QSqlQuery &row)
{
    AuditEntry entry{.at = Millis(row.value(0).toLongLong()),
                     .answers = loadedJson(row.value(1)),
                     .plan = loadedJson(row.value(2))};
    for (int column = 3; const auto field : textColumns)
        entry.*field = row.value(column++).toString();
    return entry;
}

AuditEvent eventFrom(const QSqlQuery &row)
{
    return {.outcome = outcomeOf(row.value(3).toString()),
            .detail = loadedJson(row.value(5)),
            .recovered = row.value(4).toBool(),
            .at = Millis(row.value(1).toLongLong()),
            .who = row.value(2).toString()};
}

/// `entries` are oldest first.
void linkFollowUps(std::vector<AuditEntry> &entries)
{
    std::map<QString, size_t> places;
    for (size_t place = 0; place < entries.size(); ++place)
        places[entries[place].id] = place;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const bool isComplete = entry->outcome() == Outcome::Applied
                                || (!entry->followedBy.isEmpty() && !entry->isUndone);
        AuditEntry *first =
            places.contains(entry->follows) ? &entries[places.at(entry->follows)] : nullptr;
        // Only an earlier change can be followed, so a chain of undos always ends.
        if (isComplete && first && first < &*entry && first->followedBy.isEmpty()) {
            first->followedBy = entry->id;
            first->isUndone = !entry->finishesAnother();
        }
    }
    // A try at finishing a change is over when that change is.
    for (AuditEntry &entry : entries) {
        const AuditEntry *first =
            places.contains(entry.follows) ? &entries[places.at(entry.follows)] : nullptr;
        if (first && first < &entry && entry.finishesAnother() && first->followedBy != entry.id) {
            entry.followedBy = first->followedBy;
            entry.isUndone = first->isUndone;
        }
    }
}

bool isLocked()
{
    const QFileInfo file(AuditLog::path());
    return file.exists() && !(file.isWritable() && QFileInfo(file.path()).isWritable());
}

} // namespace

AuditLog::AuditLog(Millis teamSince)
    : m_team(std::make_unique<TeamChanges>(teamSince))
{}

AuditLog::~AuditLog() = default;

QString AuditLog::path()
{
    return dataDirectory() + u"/audit.sqlite"_s;
}

Result<> AuditLog::openToRead()
{
    if (!isLocked())
        return open();
    // Its owner may have added to it since, which a locked file that stays open would not show.
    Result<std::unique_ptr<Database>> database =
        Database::open(path(), auditFormat(), Database::Access::Locked);
    m_database = database ? std::move(*database) : nullptr;
    m_isLocked = true;
    return database ? Result<>() : database.failure();
}

Result<> AuditLog::open()
{
    if (isLocked())
        return Failure{Tr::tr("The audit log %1 is read-only, so no change can be recorded.")
                           .arg(QDir::toNativeSeparators(path())),
                       Tr::tr("Make it and its folder writable.")};
    // A file that was moved away would take the entries with it.
    if (m_database && !std::exchange(m_isLocked, false) && QFile::exists(path()))
        return {};
    m_database.reset();
    m_own = {};
    m_eventsRead = 0;
    QDir().mkpath(dataDirectory());
    Result<std::unique_ptr<Database>> database = Database::open(path(), auditFormat());
    if (!database)
        return database.failure();
    m_database = std::move(*database);
    return {};
}

Result<> AuditLog::begin(const AuditEntry &entry)
{
    if (Result<> opened = open(); !opened)
        return opened;
    QVariantList values{qint64(entry.at.count()), storedJson(entry.answers),
                        storedJson(entry.plan)};
    for (const auto field : textColumns)
        values << entry.*field;
    Result<> logged = m_database->transaction([&] {
        m_database->run(
            u"INSERT INTO changes VALUES(?%1)"_s.arg(u", ?"_s.repeated(values.size() - 1)), values);
    });
    share();
    return logged;
}

Result<> AuditLog::append(const QString &id, const AuditEvent &event)
{
    if (Result<> opened = open(); !opened)
        return opened;
    Result<> logged = m_database->transaction([&] {
        m_database->run(u"INSERT INTO events VALUES(?, ?, ?, ?, ?, ?)"_s,
                        {id, qint64(event.at.count()), event.who, codeOf(event.outcome),
                         event.recovered, storedJson(event.detail)});
    });
    share();
    return logged;
}

void AuditLog::share()
{
    if (m_team->isOn() && readOwn())
        m_team->exchange(m_own);
}

Result<> AuditLog::readOwn()
{
    // Rows never change and are numbered from 1, so only the new ones are read.
    const auto read = [this] {
        for (QSqlQuery &row =
                 m_database->run(u"SELECT * FROM changes WHERE rowid > ? ORDER BY rowid"_s,
                                 {qint64(m_own.entries.size())});
             row.next();) {
            m_own.entries.push_back(entryFrom(row));
            m_own.places[m_own.entries.back().id] = m_own.entries.size() - 1;
        }
        for (QSqlQuery &row = m_database->run(
                 u"SELECT * FROM events WHERE rowid > ? ORDER BY rowid"_s, {m_eventsRead});
             row.next(); ++m_eventsRead) {
            const QString id = row.value(0).toString();
            const auto place = m_own.places.find(id);
            (place == m_own.places.end() ? m_own.onOthers[id] : m_own.entries[place->second].events)
                .push_back(eventFrom(row));
        }
    };
    const bool exists = QFile::exists(path());
    Result<> outcome = exists ? openToRead() : Result<>();
    if (outcome && exists)
        outcome = m_database->transaction(read, false);
    if (!outcome || !exists) {
        m_own = {};
        m_eventsRead = 0;
    }
    return outcome;
}

Result<std::vector<AuditEntry>> AuditLog::entries()
{
    if (const Result<> read = readOwn(); !read)
        return read.failure();
    m_team->exchange(m_own);
    std::vector<AuditEntry> entries = m_team->mergedWith(m_own);
    linkFollowUps(entries);
    std::ranges::reverse(entries);
    return entries;
}

Result<AuditEntry> AuditLog::find(const QString &id)
{
    const Result<std::vector<AuditEntry>> all = entries();
    if (!all)
        return all.failure();
    const auto found = std::ranges::find(*all, id.trimmed().toLower(), &AuditEntry::id);
    if (found == all->end()) {
        return Failure{Tr::tr("The audit log has no change \"%1\".").arg(printable(id)),
                       Tr::tr("lagwarden-cli audit lists them.")};
    }
    return *found;
}

Result<qint64> AuditLog::revision()
{
    qint64 revision = m_team->revision();
    if (!QFile::exists(path()))
        return revision;
    Result<> outcome = openToRead();
    const auto read = [&] {
        revision += m_database
                        ->scalar(u"SELECT (SELECT ifnull(max(rowid), 0) FROM changes)"
                                 " + (SELECT ifnull(max(rowid), 0) FROM events)"_s)
                        .toLongLong();
    };
    if (outcome)
        outcome = m_database->transaction(read, false);
    if (!outcome)
        return outcome.failure();
    return revision;
}

} // namespace lagwarden
