// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkacluster.h"

#include "tests/support/childprocess.h"
#include "tests/support/cli.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QThread>

#include <csignal>

namespace lagwarden::testing {
namespace {

/// Killed when the last reference goes, or with the test program if that crashes.
class Child : public QProcess
{
public:
    explicit Child(const QStringList &arguments)
    {
        endWithTest(*this);
        start("bash", QStringList(programPath("broker.sh")) + arguments);
        waitForStarted();
    }
    ~Child() override
    {
        kill();
        waitForFinished();
    }
};

QString outputOf(QProcess &process)
{
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(process.arguments().join(' ')),
               process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

std::unique_ptr<KafkaCluster> sharedCluster;

} // namespace

int freePorts(int count)
{
    for (;;) { // Below the range that the kernel hands to outgoing connections.
        const int first = QRandomGenerator::global()->bounded(20'000, 32'000);
        int free = 0;
        while (free < count && QTcpServer().listen(QHostAddress::LocalHost, first + free))
            ++free;
        if (free == count)
            return first;
    }
}

KafkaCluster::KafkaCluster(int nodes, const QStringList &properties, int firstPort)
    : m_nodeCount(nodes)
    , m_firstPort(firstPort != 0 ? firstPort : freePorts(10 + nodes))
{
    Child format(QStringList{"format", m_directory.path(), QString::number(nodes),
                             QString::number(m_firstPort)}
                 + properties);
    outputOf(format);
    for (int node = 1; node <= nodes; ++node)
        launch(node);
    for (int node = 1; node <= nodes; ++node)
        waitUntilUp(node);
}

bool KafkaCluster::isAvailable()
{
    const bool available = !qEnvironmentVariableIsEmpty("LAGWARDEN_KAFKA_JARS");
    if (!available && !qEnvironmentVariableIsEmpty("CI"))
        qFatal("CI must test on real Kafka, but LAGWARDEN_KAFKA_JARS is not set.");
    return available;
}

bool KafkaCluster::isVersion4()
{
    return QDir(qEnvironmentVariable("LAGWARDEN_KAFKA_JARS"))
        .entryList({"kafka_2.13-3.*"})
        .isEmpty();
}

KafkaCluster &KafkaCluster::shared()
{
    if (!sharedCluster) {
        sharedCluster = std::make_unique<KafkaCluster>(
            1, QStringList{
                   "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                   "allow.everyone.if.no.acl.found=true", "log.initial.task.delay.ms=500",
                   "log.retention.check.interval.ms=1000", "log.cleaner.backoff.ms=500",
                   "auto.create.topics.enable=true"});
    }
    return *sharedCluster;
}

void KafkaCluster::stopShared()
{
    sharedCluster.reset();
}

QString KafkaCluster::address(int node) const
{
    return QString("127.0.0.1:%1").arg(m_firstPort + node - 1);
}

QString KafkaCluster::bootstrap() const
{
    QStringList addresses;
    for (int node = 1; node <= m_nodeCount; ++node)
        addresses << address(node);
    return addresses.join(',');
}

void KafkaCluster::launch(int node)
{
    QFile::remove(m_directory.filePath(QString("node%1.log").arg(node)));
    m_nodes[node] =
        std::make_unique<Child>(QStringList{"node", m_directory.path(), QString::number(node)});
}

void KafkaCluster::waitUntilUp(int node)
{
    const QDeadlineTimer deadline(180'000);
    for (;;) {
        QFile file(m_directory.filePath(QString("node%1.log").arg(node)));
        const QByteArray log = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (log.contains("Kafka Server started"))
            return;
        if (m_nodes.at(node)->waitForFinished(200) || deadline.hasExpired())
            qFatal("Kafka node %d did not start:\n%s", node, log.right(4000).constData());
    }
}

void KafkaCluster::start(int node)
{
    launch(node);
    waitUntilUp(node);
}

void KafkaCluster::stop(int node)
{
    m_nodes.at(node)->terminate();
    m_nodes.at(node)->waitForFinished(30'000);
    kill(node);
}

void KafkaCluster::kill(int node)
{
    m_nodes.erase(node);
}

void KafkaCluster::freeze(int node)
{
    ::kill(pid_t(m_nodes.at(node)->processId()), SIGSTOP);
}

void KafkaCluster::thaw(int node)
{
    ::kill(pid_t(m_nodes.at(node)->processId()), SIGCONT);
}

std::unique_ptr<QProcess> KafkaCluster::startTool(const QString &tool,
                                                  const QStringList &arguments) const
{
    return std::make_unique<Child>(
        QStringList{"tool", "org.apache.kafka.tools." + tool, "--bootstrap-server", bootstrap()}
        + arguments);
}

QString KafkaCluster::runTool(const QString &tool, const QStringList &arguments) const
{
    return outputOf(*startTool(tool, arguments));
}

QString KafkaCluster::runConfigTool(const QStringList &arguments) const
{
    Child tool(QStringList{"tool", "kafka.admin.ConfigCommand", "--bootstrap-server", bootstrap()}
               + arguments);
    return outputOf(tool);
}

void KafkaCluster::runAclTool(const QStringList &arguments) const
{
    Child tool(
        QStringList{"tool",
                    isVersion4() ? "org.apache.kafka.tools.AclCommand" : "kafka.admin.AclCommand",
                    "--bootstrap-server", bootstrap()}
        + arguments);
    outputOf(tool);
}

} // namespace lagwarden::testing
