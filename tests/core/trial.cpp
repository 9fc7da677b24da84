// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/core/trial.h"

#include "tests/support/rehearsal.h"

#include <cmath>

namespace lagwarden::testing {

namespace {

using enum FindingCode;
using Health = drill::SimulatedCluster::BrokerHealth;

constexpr std::array staged{DataLoss,        OffsetJump,     OutOfRange,      BrokerTrouble,
                            RebalanceStorm,  NoConsumers,    Unassigned,      UnreadTopic,
                            NeverCommitted,  CommitsStopped, OpenTransaction, Stalled,
                            StuckPartition,  HotPartition,   SlowMember,      ConsumerSlowdown,
                            ProducerSurge,   PartitionLimit, FallingBehind,   RetentionRisk,
                            CommitsExpiring, Recovering};

class Trial
{
public:
    explicit Trial(quint64 seed)
        : m_dice(seed, 0)
        , m_fault(m_dice.unit() < 0.25 ? Healthy : staged.at(whole(0, int(staged.size()) - 1)))
        , m_noise(between(0, 0.4))
        , m_drill({.seed = seed, .noise = m_noise})
    {
        const bool needsMembers = m_fault != Healthy && m_fault != ProducerSurge
                                  && m_fault != ConsumerSlowdown && m_fault != StuckPartition;
        m_partitions = m_fault == Healthy ? whole(1, 48) : whole(4, 48);
        m_consumers.members = m_fault == PartitionLimit
                                  ? m_partitions + whole(0, 4)
                                  : whole(std::min(2, m_partitions), std::max(1, m_partitions - 1));
        m_consumers.commitInterval = fromSeconds(spread(1, 600));
        m_consumers.protocol =
            m_dice.unit() < 0.3 ? GroupProtocol::Consumer : GroupProtocol::Classic;
        m_consumers.joins = m_fault != CommitsStopped && (needsMembers || m_dice.unit() > 0.2);
        m_rate = spread(m_fault == Healthy ? 0.01 : 5, 2000) * m_partitions;
        m_utilisation = between(0.3, m_fault == Healthy ? 0.9 : 0.8);
        m_consumers.rateEach = busiestLoad(m_consumers.members) / m_utilisation;
        m_span = std::max<Millis>(60s, 5 * m_consumers.commitInterval);
    }

    TrialResult run()
    {
        TrialResult result{.staged = m_fault};
        const auto noteAlarm = [&result](const GroupLag &group) {
            if (group.trouble() && !result.raisedWhileHealthy)
                result.raisedWhileHealthy = group.trouble()->code;
        };
        if (m_fault == PartitionLimit || m_fault == FallingBehind)
            m_consumers.rateEach = busiestLoad(m_consumers.members) * between(0.2, 0.85);
        if (m_fault == NeverCommitted)
            m_consumers.rateEach = 0;
        m_drill.stage(m_partitions, m_rate, m_consumers);
        m_drill.skip(2 * m_span);
        // A slowdown or a jump shows only against what went before. The rest may be met midway.
        if (m_fault != PartitionLimit && m_fault != FallingBehind
            && (m_fault == ConsumerSlowdown || m_fault == OffsetJump || m_fault == CommitsStopped
                || m_dice.unit() < 0.7))
            m_drill.watch(m_span, noteAlarm);
        breakIt();
        const GroupLag &group = m_drill.watch(
            m_span,
            m_fault == Healthy ? std::function<void(const GroupLag &)>(noteAlarm) : nullptr);
        result.found = group.findings.at(0).code;
        result.setting =
            QString("%1 partitions, %2 members%3, %4/s, %5 busy, noise %6, commits every %7 s: %8")
                .arg(m_partitions)
                .arg(m_consumers.members)
                .arg(m_consumers.joins ? "" : " (not joined)")
                .arg(m_rate, 0, 'f', 1)
                .arg(m_utilisation, 0, 'f', 2)
                .arg(m_noise, 0, 'f', 2)
                .arg(toSeconds(m_consumers.commitInterval), 0, 'f', 1)
                .arg(group.findings.at(0).evidence);
        return result;
    }

private:
    double between(double low, double high) { return std::lerp(low, high, m_dice.unit()); }
    double spread(double low, double high) { return low * std::pow(high / low, m_dice.unit()); }
    int whole(int low, int high) { return low + int(m_dice.unit() * (high - low + 1)); }
    double busiestLoad(int members) const
    {
        return m_rate / m_partitions * std::ceil(double(m_partitions) / members);
    }

    void setMembers(int members)
    {
        drill::SimulatedCluster::Consumers consumers = m_consumers;
        consumers.members = members;
        m_drill.cluster().setConsumers("g", {"t"}, consumers);
    }

    void breakIt()
    {
        drill::SimulatedCluster &cluster = m_drill.cluster();
        drill::SimulatedGroup &group = cluster.group("g");
        const TopicPartition one{"t", whole(0, m_partitions - 1)};
        const double shortfall = between(0.2, 0.8); // What can be read, over what arrives.
        switch (m_fault) {
        case DataLoss:
            group.setRateEach(0);
            cluster.setRetention("t", m_span / 2);
            break;
        case OffsetJump:
            setMembers(0);
            m_drill.watch(m_span);
            cluster.commitAllAtEnd("g");
            m_drill.watch(4s);
            setMembers(m_consumers.members);
            break;
        case OutOfRange:
            setMembers(0);
            cluster.commitAtEnd("g", one, 1'000'000'000);
            break;
        case BrokerTrouble:
            cluster.setBrokerHealth(whole(1, 3), m_dice.unit() < 0.5 ? Health::Down : Health::Slow);
            break;
        case RebalanceStorm:
            group.setChurn(fromSeconds(between(6, 15)));
            break;
        case NoConsumers:
            setMembers(0);
            break;
        case Unassigned:
            cluster.setPartitions("t", m_partitions + whole(1, 4));
            cluster.setProduceRate("t", m_rate);
            break;
        case UnreadTopic:
            cluster.setPartitions("other", m_partitions);
            cluster.setConsumers("g", {"other"}, m_consumers);
            break;
        case CommitsExpiring:
            cluster.commitRetention = m_span + fromSeconds(between(300, 1500));
            setMembers(0);
            break;
        case CommitsStopped:
        case Stalled:
            group.setRateEach(0);
            break;
        case OpenTransaction:
            cluster.setTransactionOpen(one, true);
            break;
        case StuckPartition:
            group.setStuck(one, true);
            break;
        case HotPartition:
            cluster.setProduceRate(one, m_consumers.rateEach / shortfall + m_rate / m_partitions);
            break;
        case SlowMember: // The first member has the most partitions.
            group.setMemberSpeed(0, m_utilisation * shortfall * 0.8);
            break;
        case ConsumerSlowdown:
            group.setRateEach(m_rate / m_consumers.members * shortfall);
            break;
        case ProducerSurge:
            cluster.setProduceRate("t", m_rate / m_utilisation / shortfall);
            break;
        case RetentionRisk:
            group.setRateEach(m_rate / m_consumers.members * 0.2);
            cluster.setRetention("t", m_span + 3 * m_consumers.commitInterval / 2
                                          + fromSeconds(between(60, 200)));
            break;
        case Recovering:
            setMembers(0);
            m_drill.skip(fromSeconds(toSeconds(m_span) * between(1.5, 4) * (1 / m_utilisation - 1))
                         + 2 * m_span);
            setMembers(m_consumers.members);
            break;
        default:
            break;
        }
    }

    drill::Noise m_dice;
    FindingCode m_fault;
    double m_noise;
    Rehearsal m_drill;
    int m_partitions = 0;
    double m_rate = 0;
    double m_utilisation = 0;
    drill::SimulatedCluster::Consumers m_consumers;
    Millis m_span{};
};

} // namespace

TrialResult runTrial(quint64 seed)
{
    return Trial(seed).run();
}

} // namespace lagwarden::testing
