// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/scale/chaos.h"

#include <QCoreApplication>
#include <QTest>

namespace lagwarden::testing {
namespace {

constexpr int steadyGroups = 60;

class MistimedReader final : public ClusterReader
{
public:
    MistimedReader(std::unique_ptr<ClusterReader> real, std::shared_ptr<std::atomic<Millis>> error)
        : m_real(std::move(real))
        , m_error(std::move(error))
    {}

    Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) override
    {
        Snapshot snapshot = m_real->sweep(sweepScope, stop);
        const Millis error = *m_error;
        snapshot.at.utc += error;
        for (auto &[name, group] : snapshot.groups)
            group.commitsAt.utc += error;
        for (auto &[name, topic] : snapshot.topics) {
            for (PartitionLog &log : topic.partitions) {
                for (std::optional<Reading> *reading : {&log.start, &log.end, &log.stable}) {
                    if (*reading)
                        (*reading)->at.utc += error;
                }
            }
        }
        return snapshot;
    }
    std::unique_ptr<ClusterInspector> makeInspector() const override
    {
        return m_real->makeInspector();
    }
    std::unique_ptr<ClusterWriter> makeWriter() const override { return m_real->makeWriter(); }

private:
    std::unique_ptr<ClusterReader> m_real;
    std::shared_ptr<std::atomic<Millis>> m_error;
};

} // namespace

Chaos::Chaos()
    : m_brokers(steadyGroups)
    , m_network(m_brokers.cluster.bootstrap())
    , m_partitionsByGroup{{"fragile", ThreeBrokers::partitions}}
{
    for (int group = 0; group < steadyGroups; ++group)
        m_partitionsByGroup[QString("group-%1").arg(group)] = ThreeBrokers::partitions;
    fillChurn(2);
}

std::unique_ptr<ClusterReader> Chaos::makeReader() const
{
    return std::make_unique<MistimedReader>(lagwarden::makeReader(target()), m_clockError);
}

std::vector<Chaos::Harm> Chaos::nextRound()
{
    KafkaCluster &cluster = m_brokers.cluster;
    const auto withNode = [this, &cluster](auto harm, auto undo) {
        return [=, this, &cluster] {
            const int node = anyNode();
            (cluster.*harm)(node);
            linger(4s);
            (cluster.*undo)(node);
        };
    };
    const auto inSilence = [this](const std::function<void()> &meanwhile) {
        m_network.setSilent(true);
        meanwhile();
        linger(14s); // A dead connection shows only by a call's time-out.
        m_network.setSilent(false);
    };
    std::vector<Harm> round{
        {"broker killed", withNode(&KafkaCluster::kill, &KafkaCluster::start)},
        {"broker restarted", withNode(&KafkaCluster::stop, &KafkaCluster::start)},
        {"broker frozen", withNode(&KafkaCluster::freeze, &KafkaCluster::thaw)},
        {"leaders and coordinators moved away and back",
         [=, this] {
             withNode(&KafkaCluster::stop, &KafkaCluster::start)();
             awaitRecovery();
             electPreferredLeaders();
         }},
        {"topic deleted and recreated", [this] { recreateChurn(); }},
        {"topic grown", [this] { fillChurn(m_partitionsByGroup.at("churner") + 2); }},
        {"groups came and went", [this] { replaceVisitor(); }},
        {"connections dropped",
         [this] {
             for (int drop = 0; drop < 12; ++drop, QTest::qWait(m_random.bounded(900)))
                 m_network.drop();
         }},
        {"connections silent", [=] { inSilence([] {}); }},
        {"topic recreated unseen", [=, this] { inSilence([this] { recreateChurn(); }); }},
        {"network slow, and dropped in mid-call",
         [this] {
             m_network.setRoundTrip(900ms);
             linger(6s);
             m_network.drop();
             m_network.setRoundTrip(0ms);
         }},
        {"clock set forward", [this] { *m_clockError = m_clockError->load() + 26h; }},
        {"clock set back", [this] { *m_clockError = m_clockError->load() - 26h; }},
        {"process suspended", [this] { suspendOurselves(); }},
    };
    for (int last = int(round.size()) - 1; last > 0; --last)
        std::swap(round[last], round[m_random.bounded(last + 1)]);
    return round;
}

void Chaos::linger(Millis min)
{
    QTest::qWait(int(min.count()) + m_random.bounded(10'000));
}

void Chaos::electPreferredLeaders()
{
    m_brokers.cluster
        .startTool("LeaderElectionCommand",
                   {"--election-type", "preferred", "--all-topic-partitions"})
        ->waitForFinished(60'000);
}

/// Its offsets differ each time, so that an old commit beside a new end is a wrong number.
void Chaos::fillChurn(int partitions)
{
    KafkaAdmin admin(bootstrap());
    admin.setPartitions("churn", partitions, 3);
    Offsets offsets;
    for (int partition = m_partitionsByGroup["churner"]; partition < partitions; ++partition) {
        const int records = m_random.bounded(20, 500);
        admin.append({"churn", partition}, records);
        offsets[{"churn", partition}] = records - 10;
    }
    admin.commit("churner", offsets);
    m_partitionsByGroup["churner"] = partitions;
}

void Chaos::recreateChurn()
{
    KafkaAdmin(bootstrap()).deleteTopic("churn");
    m_partitionsByGroup["churner"] = 0;
    QTest::qWait(m_random.bounded(1000, 4000));
    fillChurn(m_random.bounded(1, 5));
}

void Chaos::replaceVisitor()
{
    KafkaAdmin admin(bootstrap());
    m_visitor.reset();
    const QString leaving = QString("visitor-%1").arg(m_visitors);
    admin.deleteGroup(leaving);
    m_partitionsByGroup.erase(leaving);

    const QString coming = QString("visitor-%1").arg(++m_visitors);
    admin.commit(coming, admin.committed("group-0"));
    m_partitionsByGroup[coming] = ThreeBrokers::partitions;
    const bool isNewKind = m_visitors % 2 == 0 && KafkaCluster::isVersion4();
    m_visitor = std::make_unique<PacedConsumers>(
        bootstrap(),
        ConsumerPlan{
            coming, {"replicated"}, 0, isNewKind ? ConsumerPlan::Kip848 : ConsumerPlan::Classic},
        2);
}

/// As when a laptop's lid is closed.
void Chaos::suspendOurselves()
{
    QProcess::execute("bash", {"-c", "kill -STOP $0; sleep $1; kill -CONT $0",
                               QString::number(QCoreApplication::applicationPid()),
                               QString::number(m_random.bounded(5, 20))});
}

void Chaos::awaitRecovery()
{
    KafkaAdmin admin(bootstrap());
    admin.awaitLeaders("replicated", ThreeBrokers::partitions);
    admin.awaitLeaders("single", ThreeBrokers::partitions);
    admin.awaitLeaders("churn", m_partitionsByGroup.at("churner"));
    for (int group = 0; group < 10;
         ++group) // One for each partition of the offsets topic, and more.
        admin.commit(QString("group-%1").arg(group), {{{"replicated", 0}, 40}});
}

QString Chaos::wrongIn(const Assessment &assessment)
{
    for (const GroupLag &group : assessment.groups) {
        if (group.name == "live")
            continue;
        if (group.totals.backlog.value() == 0)
            return group.name + " has a false zero";
        const bool isSteady = group.name == "fragile" || group.name.startsWith("group-");
        if (isSteady && (group.condition == Condition::NoCommits || group.totals.lost != 0))
            return group.name + " is said to have lost its commits or records";
        for (const PartitionLag &row : group.partitions) {
            if (row.backlog.value_or(10) != 10)
                return QString("%1 is %2 behind on %3")
                    .arg(group.name)
                    .arg(*row.backlog)
                    .arg(row.id.partition);
            if (isSteady && row.in.perSecond.value_or(0) + row.out.perSecond.value_or(0) != 0)
                return group.name + " has a rate, though nothing moves";
        }
    }
    return {};
}

QString Chaos::lackingIn(const Assessment &assessment) const
{
    if (assessment.failure || !assessment.listingComplete)
        return assessment.failure ? assessment.failure->what : "the listing is incomplete";
    for (const auto &[name, partitions] : m_partitionsByGroup) {
        const GroupLag *group = assessment.find(name);
        if (!group || !group->totals.backlog.complete()
            || group->totals.backlog.sum != 10LL * partitions)
            return name + " is not read in full";
    }
    for (const GroupLag &group : assessment.groups) {
        // A group that went with records unread stays on show, from its last commits.
        const bool isGone = group.state == GroupState::Dead && !group.partitions.empty()
                            && std::ranges::all_of(group.partitions, &PartitionLag::isCommitGone);
        if (group.name != "live" && !m_partitionsByGroup.contains(group.name) && !isGone)
            return group.name + " is not seen to be gone";
    }
    return {};
}

} // namespace lagwarden::testing
