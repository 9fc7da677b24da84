// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/readings.h"
#include "core/cluster/snapshot.h"

namespace lagwarden {

constexpr qsizetype maxResetPartitions = 100'000;

/// Where a reset is to put a group.
struct ResetTarget
{
    enum Mode {
        Earliest,
        Latest,
        Offset,
        Shift,
        Current,
        Time,
        Skip,  ///< Past one bad record, with a copy of all that is passed over.
        Split, ///< To the end, once a second group has been given the old range.
        PastPosition,
        File,
        OtherGroup,
        Edited,
        LastCommits, ///< To the commits that were seen before the broker forgot them.
        Undo,
        Finish,
    };

    Mode mode = Earliest;
    qint64 number = 0; ///< The offset or the shift. For a skip, the bad record; -1 for the first.
    Millis time{};     ///< UTC. For a skip, since when it is stuck; 0 if that is not known.
    QString source;    ///< A file, another group, a dead-letter topic, or an earlier change's id.
    bool rewindOnly = false;
    bool keepsLocally = false; ///< A skip keeps copies on this computer.
    /// The preview found no keychain for the local copies, and said so.
    bool isUnencrypted = false;

    bool isFollowUp() const { return mode == Undo || mode == Finish; }
    /// These offsets were the group's own, so a missing group is no typing mistake.
    bool mayRecreateGroup() const { return mode == LastCommits; }
};

enum class Direction {
    Same,
    Skip,
    Rewind,
    First,     ///< The partition had no commit.
    Remove,    ///< It will have none.
    LeftAlone, ///< Not written, as the plan only rewinds, or only hands a backlog over.
};

struct Move
{
    TopicPartition id;
    Commit from;
    Commit to;
    qint64 start = 0;
    qint64 end = 0;
    Direction direction = Direction::Same; ///< The direction as seen from `from`.
    Direction approved = Direction::Same;  ///< The direction that people approved.
    std::optional<qint64> asked;           ///< What was wanted, where that lay outside the log.
    bool keptOutside = false;              ///< It is put back outside the log, where it was.
    bool nothingThatLate = false;          ///< No record is stamped at or after the time asked.
    std::optional<Millis> landing;         ///< The time of the record that will be read first.

    bool isWritten() const { return direction != Direction::LeftAlone; }
    /// Whether it would now move in another direction than was approved.
    bool hasTurned() const
    {
        return direction != approved && direction != Direction::Same
               && (approved != Direction::Skip || isWritten());
    }
    /// Offsets that have left the log, or never were in it, count as neither skipped nor replayed.
    qint64 skipped() const;
    qint64 replayed() const;
};

/// The exact offsets to which one group will be moved. Once made, its targets never change.
struct ResetPlan
{
    QString clusterId;
    QString group;
    ResetTarget target;
    Millis plannedAt{};
    std::map<QString, QString> topicIds;
    std::set<QString> wholeTopics; ///< The plan has every partition of these.
    std::vector<Move> moves;       ///< Sorted by topic, then partition.
    bool isCheckpointed = false;   ///< The group's job seems to keep its own offsets.
    bool orderMatters = false;
    GroupProtocol protocol = GroupProtocol::Unknown; ///< As of the latest reading.

    /// What a split passes over is handed to its catch-up group, and is not skipped.
    bool isSplit() const { return target.mode == ResetTarget::Split; }
    bool isSkip() const { return target.mode == ResetTarget::Skip; }

    struct Tally
    {
        qint64 records = 0;
        qsizetype partitions = 0;
    };
    Tally skips() const;
    Tally replays() const;
    qsizetype count(Direction direction) const;
    std::vector<TopicPartition>
    partitionsWhere(const std::function<bool(const Move &)> &test) const;
    std::set<QString> topics() const;
    Offsets targets() const;
    /// Whether this is an undo that cannot restore every offset exactly.
    bool isInexact() const;

    /// A hash of when it was made, and of its cluster, group, topic ids, partitions and targets.
    QByteArray identity() const;
    /// Like identity(), with the approved directions. Commits are left out, as they move in review.
    QByteArray fingerprint() const;

    /// Takes the commits and log ranges of this moment, wherever they could be read.
    void reread(const Snapshot &snapshot);
    /// Approves each partition's present direction. Approvals given so far no longer fit.
    void acceptTurns();
};

/// Tells by the topic's id or, on a broker that gives none, by a log that has shrunk.
bool isRecreated(const ResetPlan &plan, const Move &move, const Snapshot &snapshot);

Direction directionOf(const Move &move, const ResetTarget &target);

bool isStreamsInternal(const QString &group, const QString &topic);

} // namespace lagwarden
