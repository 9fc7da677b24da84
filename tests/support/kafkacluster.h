// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <map>
#include <memory>

namespace lagwarden::testing {

/// Real Apache Kafka on loopback, for as long as this object lives. A failure to start is fatal.
class KafkaCluster
{
public:
    /// `firstPort` and the ten after it must be free; by default it finds some.
    explicit KafkaCluster(int nodes, const QStringList &properties = {}, int firstPort = 0);

    /// Whether `./dev` has provided the jars. In CI their absence is fatal.
    static bool isAvailable();
    /// One node, started at first use, for all tests that leave it in good health.
    static KafkaCluster &shared();
    static void stopShared();
    /// Whether the jars are of a Kafka that has KIP-848 and share groups.
    static bool isVersion4();

    QString bootstrap() const;
    QString address(int node) const;

    void start(int node);
    /// Hands its partitions and groups over first.
    void stop(int node);
    void kill(int node);
    void freeze(int node);
    void thaw(int node);

    /// Starts one of Apache's tools, by its name under org.apache.kafka.tools.
    std::unique_ptr<QProcess> startTool(const QString &tool, const QStringList &arguments) const;
    QString runTool(const QString &tool, const QStringList &arguments) const;

    void runAclTool(const QStringList &arguments) const;
    QString runConfigTool(const QStringList &arguments) const;

private:
    void launch(int node);
    void waitUntilUp(int node);

    QTemporaryDir m_directory;
    int m_nodeCount;
    int m_firstPort;
    std::map<int, std::unique_ptr<QProcess>> m_nodes;
};

/// A loopback port at which nothing listens, followed by `count` - 1 more.
int freePorts(int count = 1);

} // namespace lagwarden::testing

#define REQUIRE_KAFKA()                                                                            \
    if (!lagwarden::testing::KafkaCluster::isAvailable())                                          \
    QSKIP("NOT TESTED ON REAL KAFKA: LAGWARDEN_KAFKA_JARS is not set. Run ./dev test.")

#define REQUIRE_KAFKA_4()                                                                          \
    if (!lagwarden::testing::KafkaCluster::isVersion4())                                           \
    QSKIP("Kafka 3 has no groups of this kind.")
