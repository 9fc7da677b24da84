// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/grouplog.h"
#include "core/cluster/logdirs.h"
#include "core/cluster/quotas.h"
#include "core/cluster/transaction.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <functional>
#include <stop_token>

namespace lagwarden {

/// A Kafka record. Its contents are private: they are shown, and stored only by a quarantine.
struct Record
{
    /// The first bytes of a key or value, and its whole size, which is empty for Kafka's null.
    struct Bytes
    {
        QByteArray kept;
        std::optional<qint64> size;

        static Bytes of(const QByteArray &whole) { return {whole, whole.size()}; }
        bool operator==(const Bytes &) const = default;
    };

    qint64 offset = 0;
    std::optional<Millis> timestamp; ///< UTC.
    bool stampedByBroker = false;
    Bytes key;
    Bytes value;
    std::vector<std::pair<QByteArray, Bytes>> headers;
    qint64 size = 0;               ///< The uncompressed bytes of key, value and headers.
    bool hasBrokenHeaders = false; ///< The headers could not be parsed, and are missing here.
};

/// Copies a record, with each of its parts shortened to as much as is worth showing.
Record cutTo(const Record &record, qsizetype keptBytes);

struct RecordQuery
{
    TopicPartition partition;
    qint64 offset = 0;
    int maxRecords = 1;
    qsizetype keptBytes = 0; ///< Each key, value and header is cut to this many bytes.

    static constexpr qsizetype whole = 1 << 30; ///< As `keptBytes`, keeps every byte and header.
};

/// What a read_committed consumer would get.
struct RecordsReply
{
    Fault fault = Fault::Unreachable; ///< NotFound when the offset is outside the log.
    std::vector<Record> records;
    std::optional<qint64> endsAt;     ///< Set when nothing more can be read before this offset.
    std::optional<double> storedSize; ///< A lower bound on the bytes on disk for each offset.
};

/// A partition's offsets from `next` up to `end`, which a scan works through.
struct ScanRange
{
    TopicPartition partition;
    qint64 next = 0;
    qint64 end = 0;
    Fault fault = Fault::None;
    bool isHeld = false; ///< The rest lies behind an open transaction.

    bool isOpen() const { return next < end && fault == Fault::None && !isHeld; }
};

/// A long read of whole records, as a read_committed consumer would get them.
struct Scan
{
    std::vector<ScanRange> ranges;
    /// Takes each record, whose bytes last only for the call. It may move the range's end, and
    /// returns false to end the scan.
    std::function<bool(ScanRange &, const Record &)> take;
    /// It is called a few times a second, also while no record comes.
    std::function<void()> tick = [] {};
    qint64 maxBytes = INT64_MAX;
    qint64 bytes = 0;       ///< How much has been downloaded.
    bool isInOrder = false; ///< Each range is read to its end before the next, which is slower.
};

struct TimeQuery
{
    TopicPartition partition;
    int leader = 0;
    Millis time{};
};

struct TimeReply
{
    Fault fault = Fault::Unreachable;
    std::optional<Mark> first; ///< The first record stamped at or after the time asked.
};

/// A topic's setting as Kafka has it, where -1 is no limit.
struct TopicSetting
{
    qint64 value = -1;
    bool isOwn = false; ///< Set on the topic, not inherited from the broker.

    bool operator==(const TopicSetting &) const = default;
};

inline constexpr QLatin1StringView retentionMsSetting("retention.ms");
inline constexpr QLatin1StringView retentionBytesSetting("retention.bytes");

struct TopicConfig
{
    Fault fault = Fault::Unreachable;
    std::optional<Millis> retention; ///< Empty when nothing is deleted by age.
    std::optional<qint64> retentionBytes;
    qint64 segmentBytes = 0;
    bool compacts = false;
    bool deletes = true;
    /// On a compacted topic, the youngest that a tombstone can be when it is removed.
    std::optional<Millis> tombstoneRetention;
    std::map<QString, TopicSetting> settings; ///< Holds retention.ms and retention.bytes.
    QMap<QString, QString> overrides;         ///< Every setting that is set on the topic itself.
    int minInSync = 1;
};

/// What __consumer_offsets shows of one group. Times are UTC.
struct CommitHistory
{
    std::map<TopicPartition, Millis> committedAt; ///< The latest commit that was found.
    std::optional<Millis> rebalancedAt;           ///< For an empty classic group, when it emptied.
    std::vector<Millis> advances; ///< The latest times at which one of its commits moved forward.
    bool isLatest = false;        ///< No later record of the group can have been missed.
    bool isWhole = false;         ///< Nor an earlier one: nothing was left unread, or compacted.
};

struct CommitLog
{
    std::optional<Millis> retention;         ///< From offsets.retention.minutes; empty if none.
    bool isRetentionAssumed = false;         ///< It could not be read, and is Kafka's default.
    std::map<QString, CommitHistory> groups; ///< Holds only the groups that were looked for.
};

/// The ACL rights that a broker says we lack. A broker that does not say leaves this empty.
struct MissingRights
{
    bool readGroup = false;
    bool deleteGroup = false;
    QStringList readTopics;
    QStringList writeTopics;
};

/// Asks a cluster what sweeps do not, and has no way to change it. Calls block for a bounded time,
/// one at a time. Replies are in the order of the queries.
class ClusterInspector
{
    Q_DISABLE_COPY_MOVE(ClusterInspector)

public:
    ClusterInspector() = default;
    virtual ~ClusterInspector() = default;

    /// Reads the first record from each offset, as cheaply as it can. Lowers `byteBudget` by what
    /// it downloads, and leaves the rest of the queries unanswered once that is spent.
    virtual std::vector<RecordsReply> peek(const std::vector<RecordQuery> &queries,
                                           qint64 &byteBudget, const std::stop_token &stop) = 0;
    /// Reads consecutive records, and stops after `maxRunBytes`.
    virtual RecordsReply read(const RecordQuery &query, const std::stop_token &stop) = 0;
    /// Reads until every range is done or has failed, or `scan.maxBytes` are downloaded. It takes
    /// as long as that needs, in memory that does not grow.
    virtual void scan(Scan &scan, const std::stop_token &stop);
    /// Finds offsets by timestamp, which needs only Describe rights.
    virtual std::vector<TimeReply> lookUp(const std::vector<TimeQuery> &queries,
                                          const std::stop_token &stop) = 0;
    virtual std::vector<TopicConfig> configs(const QStringList &topics, int broker,
                                             const std::stop_token &stop) = 0;

    /// Reads one group (none if unnamed), its topics and `topics`, using nothing from earlier
    /// calls.
    virtual Snapshot examine(const QString &group, const std::set<QString> &topics,
                             const std::stop_token &stop) = 0;
    /// Works like examine(), for `topic` and every group, whatever the profile's filter.
    virtual Snapshot survey(const QString &topic, const std::stop_token &stop) = 0;

    /// Whether ACLs keep some groups out of the listing.
    virtual bool hidesGroups(int /*broker*/, const std::stop_token &) { return false; }
    /// Searches __consumer_offsets for the groups in their order while `byteBudget` lasts, and
    /// lowers it. Returns nothing if the cluster did not answer.
    virtual std::optional<CommitLog> commitLog(const QStringList & /*groups*/,
                                               qint64 & /*byteBudget*/, const std::stop_token &)
    {
        return CommitLog();
    }

    /// Reads __consumer_offsets backwards from its end, for the groups in their order, while
    /// `byteBudget` lasts, and lowers it. With no budget it reads no record.
    virtual std::vector<GroupLog> groupLogs(const GroupLogQuery &query, qint64 & /*byteBudget*/,
                                            const std::stop_token &)
    {
        return std::vector(size_t(query.groups.size()), GroupLog{Fault::NotFound});
    }
    virtual MissingRights missingRights(const QString & /*group*/, int /*coordinator*/,
                                        const QStringList & /*topics*/, const std::stop_token &)
    {
        return {};
    }

    /// Gives an answer for each broker of the query, in its order.
    virtual std::vector<BrokerLogDirs> logDirs(const LogDirQuery &query,
                                               const std::stop_token &stop);
    /// By broker, over all topics that we may describe. Nothing if `broker` did not answer.
    virtual std::optional<std::map<int, Leadership>> leaderships(int /*broker*/,
                                                                 const std::stop_token &)
    {
        return std::nullopt;
    }
    virtual Result<Quotas> quotas(int /*broker*/, const std::stop_token &) { return Quotas(); }
    virtual Transactions transactions(const TransactionQuery &, const std::stop_token &)
    {
        return {};
    }
    /// The client id that writes to a topic. Only a drill knows: Kafka does not tell.
    virtual QString producerOf(const QString & /*topic*/) { return {}; }

    /// True for a drill, whose calls need no thread of their own.
    virtual bool answersAtOnce() const { return false; }

    static constexpr int runFetchBytes = 524'288;
    static constexpr qint64 maxRunBytes = 8'000'000;
    /// This is above the 100 MiB that a broker accepts in one request by default.
    static constexpr int maxBatchBytes = 128'000'000;
};

} // namespace lagwarden
