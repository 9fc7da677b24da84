// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "tests/kafka/threebrokers.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/secure/brokerproxy.h"

#include <QRandomGenerator>

namespace lagwarden::testing {

/// Breaks three real brokers and the way to them. Every group but `live` is kept exactly 10 behind
/// on every partition, so that any other number is known to be wrong.
class Chaos
{
public:
    /// Does harm, and returns when it has been undone.
    struct Harm
    {
        const char *name;
        std::function<void()> run;
    };

    Chaos();

    /// Each kind once, in a seeded order.
    std::vector<Harm> nextRound();
    /// Returns when clients that share no code with the product can read everything again.
    void awaitRecovery();
    /// Empty if nothing is wrong. A number may be missing.
    static QString wrongIn(const Assessment &assessment);
    /// Empty if it has every group and partition that there now is, and no other.
    QString lackingIn(const Assessment &assessment) const;

    const Target &target() const { return m_network.target(); }
    QString bootstrap() const { return m_brokers.cluster.bootstrap(); }
    /// A real reader, whose time of day can be made to jump.
    std::unique_ptr<ClusterReader> makeReader() const;

private:
    void linger(Millis min);
    int anyNode() { return 1 + m_random.bounded(3); }
    void electPreferredLeaders();
    void fillChurn(int partitions);
    void recreateChurn();
    void replaceVisitor();
    void suspendOurselves();

    QRandomGenerator m_random{9};
    ThreeBrokers m_brokers;
    BrokerProxy m_network;
    std::shared_ptr<std::atomic<Millis>> m_clockError = std::make_shared<std::atomic<Millis>>();
    std::map<QString, int> m_partitionsByGroup;
    int m_visitors = 0;
    std::unique_ptr<PacedConsumers> m_visitor;
};

} // namespace lagwarden::testing
