// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/sealing.h"
#include "core/change/auditlog.h"
#include "core/cluster/clusterinspector.h"

namespace lagwarden {

struct RecordPlace
{
    TopicPartition partition;
    qint64 offset = 0;

    bool operator==(const RecordPlace &) const = default;
};

/// One record that a skip passed over, without its content.
struct Quarantined
{
    enum State {
        Owed,
        Unsure, ///< It was being sent when a replay was cut short, and may have arrived.
        Replayed,
        WrittenOff,
        NotSkipped, ///< Its skip was undone, or never landed. This follows from the audit log.
    };

    qint64 id = 0;
    QString change;
    QString group;
    RecordPlace origin;
    std::optional<Millis> timestamp;
    bool isPoison = false; ///< The others may have been processed.
    qint64 size = 0;
    QByteArray digest;
    bool isLocal = false;
    std::optional<RecordPlace> deadLetter;
    int rounds = 0; ///< How often it was replayed before it was quarantined this time.

    State state = Owed;
    int tries = 0;
    QString note;      ///< Why it could not be sent, or was written off.
    QString settledBy; ///< The id of a replay, or the name of who wrote it off.
    std::optional<RecordPlace> sentTo;

    QByteArray
        repairDigest; ///< Empty unless a repaired version is kept, which a replay then sends.
    QString repairedBy;

    Millis at{}; ///< This and the next three come from its skip's audit entry.
    QString who;
    QString reason;
    std::optional<Millis> stuckSince;

    bool isRepaired() const { return !repairDigest.isEmpty(); }
    bool isOwed() const { return state <= Unsure; }
    /// A replayed record's note, when a try before the last had no answer.
    static constexpr QLatin1StringView possiblyTwice{"possibly-twice"};
};

/// A record's key, value and headers as they are stored: in CBOR, which tells null from empty.
QByteArray packRecord(const Record &record);
Record unpackRecord(const QByteArray &packed);
QByteArray digestOf(const Record &record);

using QuarantineList = std::vector<Quarantined>;

/// The records that skips have passed over, on all clusters. Shared between processes, fully
/// synced, and its owner's alone. Contents are encrypted wherever there is a keychain. For use on
/// one thread.
class Quarantine
{
public:
    Quarantine();
    ~Quarantine();

    static QString path();

    Result<> open();
    /// Adds all of the entries or none. A content is stored only where its entry `isLocal`.
    Result<> add(const AuditEntry &skip, const QuarantineList &entries,
                 const std::vector<Record> &contents, bool mayBeUnencrypted = false);
    /// Encrypts the contents that were stored while there was no keychain, but not a drill's. It
    /// tries once, and needs the main thread to answer.
    void encryptStored();
    /// Stores state, tries, note, settledBy and sentTo. Stores nothing if one has been settled
    /// meanwhile, unless it is now known to have been replayed.
    Result<> update(const QuarantineList &entries);
    /// Keeps a repaired version beside an owed record, in place of any earlier one. With no record,
    /// it drops that. It is encrypted wherever the original would be.
    Result<> repair(const Quarantined &entry, const std::optional<Record> &repaired,
                    const QString &who);
    /// Deletes the entries, and overwrites their bytes in the file.
    Result<> erase(const QuarantineList &entries);

    /// Lists the records of these changes, oldest first. Reading makes no file where there is none.
    Result<QuarantineList> list(const std::vector<AuditEntry> &changes);
    /// The whole audit log, with a stand-in for each skip that it lacks: a damaged log gets moved
    /// away, and the records are owed all the same.
    Result<std::vector<AuditEntry>> withUnloggedSkips(AuditLog &audit);
    Result<qint64> revision();
    enum class Version { Original, Repaired };
    Result<Record> content(qint64 id, Version version = Version::Original);

private:
    Result<> change(const std::function<void()> &work);
    Result<> read(const std::function<void()> &work);

    Result<SealingKey> keyNamed(const QString &name);
    Result<SealingKey> currentKey();

    std::unique_ptr<Database> m_database;
    std::map<QString, SealingKey> m_keys;
    bool m_hasTriedStored = false;
};

class WritePath;

/// The records that skips have kept on this cluster, oldest first.
Result<QuarantineList> quarantinedOn(WritePath &path, const QString &clusterId);

} // namespace lagwarden
