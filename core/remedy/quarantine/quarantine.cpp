// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/quarantine.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/store/database.h"

#include <QDir>

namespace lagwarden {
namespace {

const QStringList storedStates{u"owed"_s, u"unsure"_s, u"replayed"_s, u"written-off"_s};

Database::Format quarantineFormat()
{
    return {
        .applicationId = 0x4c575155, // "LWQU"
        .migrations =
            {{u"CREATE TABLE records(id INTEGER PRIMARY KEY AUTOINCREMENT, change TEXT NOT NULL,"
              " topic TEXT NOT NULL, part INTEGER NOT NULL, off INTEGER NOT NULL, timestamp_ms "
              "INTEGER,"
              " poison INTEGER NOT NULL, size INTEGER NOT NULL, digest BLOB NOT NULL, local "
              "INTEGER NOT NULL,"
              " dead_topic TEXT, dead_part INTEGER, dead_off INTEGER, rounds INTEGER NOT NULL,"
              " state TEXT NOT NULL DEFAULT 'owed', tries INTEGER NOT NULL DEFAULT 0, note TEXT,"
              " settled_by TEXT, sent_topic TEXT, sent_part INTEGER, sent_off INTEGER)"_s,
              u"CREATE INDEX records_of_change ON records(change)"_s,
              u"CREATE TABLE contents(id INTEGER PRIMARY KEY, content BLOB NOT NULL)"_s,
              u"CREATE TABLE skips(change TEXT PRIMARY KEY, at_ms INTEGER NOT NULL, cluster_id "
              u"TEXT,"
              " cluster TEXT, servers TEXT, drill TEXT, subject TEXT, who TEXT, reason TEXT)"_s,
              u"CREATE TABLE revision(number INTEGER NOT NULL)"_s,
              u"INSERT INTO revision VALUES(0)"_s},
             {u"ALTER TABLE contents ADD COLUMN key_name TEXT"_s,
              u"CREATE TABLE keys(name TEXT NOT NULL)"_s},
             {u"CREATE TABLE repairs(id INTEGER PRIMARY KEY, content BLOB NOT NULL, key_name TEXT,"
              " repair_digest BLOB NOT NULL, repaired_by TEXT)"_s}},
        .syncsFully = true};
}

QVariantList columnsOf(const std::optional<RecordPlace> &place)
{
    return place ? QVariantList{place->partition.topic, place->partition.partition, place->offset}
                 : QVariantList(3);
}

std::optional<RecordPlace> placeAt(const QSqlQuery &row, int column)
{
    if (row.isNull(column))
        return std::nullopt;
    return RecordPlace{{row.value(column).toString(), row.value(column + 1).toInt()},
                       row.value(column + 2).toLongLong()};
}

/// The offset from which the group will read a skip's records after all. An undo cannot go back to
/// what retention has deleted.
std::optional<qint64> unskippedFrom(const AuditEntry &skip, const std::vector<AuditEntry> &changes)
{
    if (isInEffect(skip, changes))
        return std::nullopt;
    const auto undo = std::ranges::find(changes, skip.followedBy, &AuditEntry::id);
    if (!skip.isUndone || undo == changes.end())
        return 0;
    const Result<ResetPlan> plan = planFromJson(undo->plan, undo->id);
    return plan ? plan->moves.front().to.offset : std::nullopt;
}

Quarantined quarantinedFrom(const QSqlQuery &row, const AuditEntry &skip, Millis stuckSince,
                            std::optional<qint64> unskipped)
{
    const bool isVoid = unskipped && row.value(4).toLongLong() >= *unskipped;
    const auto state =
        Quarantined::State(std::max<qsizetype>(0, storedStates.indexOf(row.value(14).toString())));
    return {.id = row.value(0).toLongLong(),
            .change = skip.id,
            .group = skip.subject,
            .origin = *placeAt(row, 2),
            .timestamp =
                row.isNull(5) ? std::nullopt : std::optional(Millis(row.value(5).toLongLong())),
            .isPoison = row.value(6).toBool(),
            .size = row.value(7).toLongLong(),
            .digest = row.value(8).toByteArray(),
            .isLocal = row.value(9).toBool(),
            .deadLetter = placeAt(row, 10),
            .rounds = row.value(13).toInt(),
            .state = isVoid && state <= Quarantined::Unsure ? Quarantined::NotSkipped : state,
            .tries = row.value(15).toInt(),
            .note = row.value(16).toString(),
            .settledBy = row.value(17).toString(),
            .sentTo = placeAt(row, 18),
            .repairDigest = row.value(21).toByteArray(),
            .repairedBy = row.value(22).toString(),
            .at = skip.at,
            .who = skip.who,
            .reason = skip.reason,
            .stuckSince = stuckSince > 0ms ? std::optional(stuckSince) : std::nullopt};
}

} // namespace

Quarantine::Quarantine() = default;
Quarantine::~Quarantine() = default;

QString Quarantine::path()
{
    return dataDirectory() + u"/quarantine.sqlite"_s;
}

Result<> Quarantine::open()
{
    if (m_database && QFile::exists(path()))
        return {};
    m_database.reset();
    QDir().mkpath(dataDirectory());
    // SQLite gives its journal the file's permissions. A write-ahead log would keep erased records.
    std::ignore = QFile(path()).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    auto database = Database::open(path(), quarantineFormat(), Database::Access::OneFile);
    if (!database)
        return database.failure();
    m_database = std::move(*database);
    m_database->scalar(u"PRAGMA secure_delete = ON"_s);
    return {};
}

Result<> Quarantine::change(const std::function<void()> &work)
{
    if (Result<> opened = open(); !opened)
        return opened;
    return m_database->transaction([&] {
        work();
        m_database->run(u"UPDATE revision SET number = number + 1"_s);
    });
}

Result<> Quarantine::read(const std::function<void()> &work)
{
    if (!QFile::exists(path()))
        return {};
    const Result<> opened = open();
    return opened ? m_database->transaction(work, false) : opened;
}

Result<> Quarantine::add(const AuditEntry &skip, const QuarantineList &entries,
                         const std::vector<Record> &contents, bool mayBeUnencrypted)
{
    const bool needsKey =
        skip.traits().outlivesProgram() && std::ranges::any_of(entries, &Quarantined::isLocal);
    const Result<SealingKey> key = needsKey ? currentKey() : Failure();
    if (needsKey && !key && !mayBeUnencrypted)
        return key.failure();
    std::vector<QByteArray> stored(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].isLocal)
            continue;
        const QByteArray plain = packRecord(contents.at(i));
        const Result<QByteArray> sealed = key ? key->seal(plain) : plain;
        if (!sealed)
            return sealed.failure();
        stored[i] = *sealed;
    }
    return change([&] {
        m_database->run(u"INSERT INTO skips VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                        {skip.id, qint64(skip.at.count()), skip.clusterId, skip.cluster,
                         skip.servers, skip.drill, skip.subject, skip.who, skip.reason});
        for (size_t i = 0; const Quarantined &entry : entries) {
            m_database->run(
                u"INSERT INTO records(change, topic, part, off, timestamp_ms, poison, size, "
                u"digest, local,"
                " dead_topic, dead_part, dead_off, rounds) VALUES(?%1)"_s.arg(
                    u", ?"_s.repeated(12)),
                QVariantList{entry.change} + columnsOf(entry.origin)
                    + QVariantList{entry.timestamp ? qint64(entry.timestamp->count()) : QVariant(),
                                   entry.isPoison, entry.size, entry.digest, entry.isLocal}
                    + columnsOf(entry.deadLetter) + QVariantList{entry.rounds});
            if (entry.isLocal)
                m_database->run(u"INSERT INTO contents VALUES(last_insert_rowid(), ?, ?)"_s,
                                {stored[i], key ? key->name() : QVariant()});
            ++i;
        }
    });
}

Result<> Quarantine::update(const QuarantineList &entries)
{
    const auto isSettled = [this](const Quarantined &entry) {
        return entry.state != Quarantined::Replayed
               && m_database
                      ->scalar(
                          u"SELECT 1 FROM records WHERE id = ? AND state IN ('owed', 'unsure')"_s,
                          {entry.id})
                      .isNull();
    };
    auto settled = entries.end();
    Result<> changed = change([&] {
        settled = std::ranges::find_if(entries, isSettled);
        if (settled != entries.end())
            return;
        for (const Quarantined &entry : entries) {
            m_database->run(
                u"UPDATE records SET state = ?, tries = ?, note = ?, settled_by = ?,"
                " sent_topic = ?, sent_part = ?, sent_off = ? WHERE id = ?"_s,
                QVariantList{storedStates.at(entry.state), entry.tries, entry.note, entry.settledBy}
                    + columnsOf(entry.sentTo) + QVariantList{entry.id});
        }
    });
    if (changed && settled != entries.end())
        return Failure{Tr::tr("Record %1 is no longer owed.").arg(settled->id)};
    return changed;
}

Result<> Quarantine::erase(const QuarantineList &entries)
{
    return change([&] {
        for (const Quarantined &entry : entries) {
            for (const QString &table : {u"records"_s, u"contents"_s, u"repairs"_s})
                m_database->run(u"DELETE FROM %1 WHERE id = ?"_s.arg(table), {entry.id});
        }
    });
}

Result<QuarantineList> Quarantine::list(const std::vector<AuditEntry> &changes)
{
    QuarantineList found;
    const Result<> outcome = read([&] {
        for (const AuditEntry &skip : changes) {
            if (skip.kind != u"skip")
                continue;
            const Millis stuckSince = targetFromJson(skip.plan).value_or(ResetTarget()).time;
            const std::optional<qint64> unskipped = unskippedFrom(skip, changes);
            for (QSqlQuery &row =
                     m_database->run(u"SELECT records.*, repair_digest, repaired_by FROM records"
                                     " LEFT JOIN repairs USING(id) WHERE change = ?"_s,
                                     {skip.id});
                 row.next();)
                found.push_back(quarantinedFrom(row, skip, stuckSince, unskipped));
        }
    });
    if (!outcome)
        return outcome.failure();
    std::ranges::sort(found, {}, &Quarantined::id);
    return found;
}

Result<std::vector<AuditEntry>> Quarantine::withUnloggedSkips(AuditLog &audit)
{
    // Before the log, which has each skip first.
    std::map<QString, AuditEntry> skips;
    const Result<> outcome = read([&] {
        for (QSqlQuery &row = m_database->run(u"SELECT * FROM skips"_s); row.next();) {
            const auto text = [&row](int column) { return row.value(column).toString(); };
            skips[text(0)] = {.id = text(0),
                              .at = Millis(row.value(1).toLongLong()),
                              .kind = u"skip"_s,
                              .clusterId = text(2),
                              .cluster = text(3),
                              .servers = text(4),
                              .drill = text(5),
                              .subject = text(6),
                              .who = text(7),
                              .reason = text(8)};
        }
    });
    Result<std::vector<AuditEntry>> entries = outcome ? audit.entries() : outcome.failure();
    if (!entries)
        return entries;
    for (const AuditEntry &entry : *entries)
        skips.erase(entry.id);
    for (auto &[id, skip] : skips)
        entries->push_back(std::move(skip));
    return entries;
}

Result<qint64> Quarantine::revision()
{
    qint64 number = 0;
    const Result<> outcome =
        read([&] { number = m_database->scalar(u"SELECT number FROM revision"_s).toLongLong(); });
    return outcome ? Result(number) : outcome.failure();
}

Result<QuarantineList> quarantinedOn(WritePath &path, const QString &clusterId)
{
    auto &quarantine = path.store<Quarantine>();
    quarantine.encryptStored();
    Result<std::vector<AuditEntry>> changes = quarantine.withUnloggedSkips(path.audit());
    if (!changes)
        return changes.failure();
    std::erase_if(*changes,
                  [&](const AuditEntry &entry) { return !path.isHere(entry, clusterId); });
    return quarantine.list(*changes);
}

} // namespace lagwarden
