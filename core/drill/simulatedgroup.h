// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"
#include "core/drill/simulatedlog.h"

#include <QStringList>

#include <random>

namespace lagwarden::drill {

/// Seeded random numbers that, unlike <random>'s distributions, are the same with every library.
class Noise
{
public:
    Noise(quint64 seed, double size)
        : m_random(seed)
        , m_size(size)
    {}

    double unit() { return double(m_random() >> 11) * 0x1p-53; }
    double factor() { return 1 + m_size * (2 * unit() - 1); }

private:
    std::mt19937_64 m_random;
    double m_size;
};

/// The members of one consumer group, which read and commit.
class SimulatedGroup
{
public:
    struct Consumers
    {
        int members = 0;
        double rateEach = 0; ///< The most records a second that one can read. At 0 none commits.
        Millis commitInterval = 5s;
        GroupProtocol protocol = GroupProtocol::Classic;
        bool joins = true; ///< False for Flink's way: it commits, but the group stays Empty.
    };
    using Logs = std::function<const SimulatedLog &(const TopicPartition &)>;

    /// Returns true when the partitions must be assigned anew.
    bool setConsumers(const QStringList &topics, const Consumers &consumers);
    bool forget(const QString &topic);
    void assign(const std::function<int(const QString &)> &partitionCount, Noise &noise);
    void commit(const TopicPartition &partition, qint64 offset);

    /// Commits as an admin client does: a running reader takes no notice, and commits over it.
    void overwrite(const TopicPartition &partition, const Commit &commit);
    bool hasMembers() const { return m_consumers.joins && !m_readers.empty(); }
    Consumers consumersWhen(bool running) const;
    void setRateEach(double rate) { m_consumers.rateEach = rate; }
    /// The records a second that a quota allows all members together.
    void setAllowedRate(double rate) { m_allowedRate = rate; }
    /// Gives every member this client id, or addresses of its own that begin so.
    void setClientId(const QString &clientId) { m_clientId = clientId; }
    void setNetwork(const QString &prefix) { m_network = prefix; }
    int members() const { return m_consumers.members; }
    void setMemberSpeed(int member, double share) { m_readers.at(member).speed = share; }
    /// Makes the partition's reader fail again and again on a record a little past the commit.
    void setStuck(const TopicPartition &partition, bool isStuck);
    /// One of two members is thrown out and rejoins about this often; never at 0.
    void setChurn(Millis period) { m_churn = period; }

    /// Every batch takes `batchTime`, so the members are evicted after `limit`, and come back when
    /// they have finished. A limit of 0 ends that.
    void setOverrun(Millis limit, Millis batchTime);
    void setCoordinatorUp(bool isUp) { m_isCoordinatorUp = isUp; }
    /// Moves every commit back by this many offsets.
    void rewind(qint64 offsets);
    void advance(Millis span, const Logs &logs, Noise &noise);
    Group describe(const QString &name, Instant at) const;
    const QStringList &topics() const { return m_topics; }
    std::optional<qint64> stuckAt(const TopicPartition &partition) const;

private:
    struct Reader
    {
        Assignment assignment;
        Millis untilCommit{};
        double speed = 1;
        int rejoins = 0;
        mutable Member names; ///< Made when it is first described, as a large drill has very many.
    };

    void consume(Reader &reader, Millis span, const Logs &logs, Noise &noise);

    QStringList m_topics;
    Consumers m_consumers;
    Consumers m_lastRunning;
    std::vector<Reader> m_readers;
    FlatMap<TopicPartition, double> m_positions;
    Commits m_commits;
    std::set<TopicPartition> m_stuck;
    Offsets m_poison; ///< Where a bad record stays once a reset has fallen short of it.
    Millis m_rebalanceLeft{};
    Millis m_churn{};
    Millis m_untilChurn{};
    Millis m_pollInterval{};
    Millis m_batchTime{};
    Millis m_overrunFor{};
    double m_allowedRate = std::numeric_limits<double>::infinity();
    QString m_clientId;
    QString m_network = QStringLiteral("192.0.2.");
    bool m_isCoordinatorUp = true;
    bool m_hasJoined = false;
};

} // namespace lagwarden::drill
