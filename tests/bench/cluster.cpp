// SPDX-License-Identifier: GPL-3.0-or-later
// Lagwarden beside its peers, on real Kafka with 1,000 groups and 10,000 partitions.
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/secure/brokerproxy.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>

namespace lagwarden::bench {
namespace {

using namespace testing;

constexpr int crowdSize = 1000;
constexpr int sweepCount = 30;
constexpr Millis vpnRoundTrip = 20ms;

/// Empty unless it is a whole scrape of the staged cluster.
QByteArray scrape(QNetworkAccessManager &network, const QString &url)
{
    QNetworkRequest request{QUrl(url)};
    request.setRawHeader("Accept-Encoding", "identity"); // Compressing would count against it.
    request.setTransferTimeout(60'000);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    const QByteArray text = reply->error() ? QByteArray() : reply->readAll();
    return text.contains(Crowd::groupName(crowdSize - 1).toUtf8()) ? text : QByteArray();
}

double timePoll(Watcher &watcher)
{
    std::this_thread::sleep_for(500ms);
    const double time = millisecondsOf([&] { watcher.poll(); });
    if (watcher.latest().totals.backlog.known != crowdSize * Crowd::partitionsEach)
        qFatal("A sweep did not read every partition.");
    return time;
}

void warmUp(Watcher &watcher)
{
    watcher.sweepScope.focus = Crowd::groupName(0);
    sample(10, [&] { return timePoll(watcher); });
}

double timeApacheTool(const QString &broker)
{
    QProcess tool;
    const double time = millisecondsOf([&] {
        // With the flags of kafka-run-class.sh.
        tool.start("java",
                   {"-Xmx256M", "-server", "-XX:+UseG1GC", "-XX:MaxGCPauseMillis=20",
                    "-XX:InitiatingHeapOccupancyPercent=35", "-XX:+ExplicitGCInvokesConcurrent",
                    "-XX:MaxInlineLevel=15", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp",
                    qEnvironmentVariable("LAGWARDEN_KAFKA_JARS") + "/*",
                    "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand",
                    "--bootstrap-server", broker, "--describe", "--all-groups"});
        tool.waitForFinished(600'000);
    });
    if (tool.readAllStandardOutput().count(" topic-")
        != qsizetype(crowdSize) * Crowd::partitionsEach)
        qFatal("Apache's tool did not describe every partition: %s",
               tool.readAllStandardError().data());
    return time;
}

double timeStatus(const QString &broker)
{
    CliRun run;
    const double time = millisecondsOf([&] { run = runCli({"status", "-b", broker, "--no-age"}); });
    if (run.exitCode != 0 || run.out.count("group-") < crowdSize)
        qFatal("status did not show every group: %s", qPrintable(run.err));
    return time;
}

/// In turns. The first is not counted: the broker is still compiling its code for these requests.
void compareColdStarts(const QString &broker)
{
    Samples tool;
    Samples status;
    for (int turn = 0; turn < 6; ++turn) {
        if (turn == 1)
            tool = status = {};
        tool.push_back(timeApacheTool(broker));
        for (int run = 0; run < 5; ++run)
            status.push_back(timeStatus(broker));
    }
    const double theirs = report("kafka-consumer-groups --describe --all-groups", "ms", tool);
    const double ours = report("lagwarden-cli status --no-age, from cold", "ms", status);
    verdict("at least 10 times as fast", report("Faster by", "times", {theirs / ours}) >= 10);
}

/// In turns, so that both meet the same broker. Gives the most memory that the exporter reported.
std::optional<double> compareSweeps(const QString &broker, const QString &exporter)
{
    QNetworkAccessManager network;
    for (int tries = 0; !exporter.isEmpty() && scrape(network, exporter).isEmpty(); ++tries) {
        if (tries == 0)
            say(QString("Waiting for %1 to show the groups at %2").arg(exporter, broker));
        if (tries == 300)
            qFatal("The exporter does not show the staged groups.");
        std::this_thread::sleep_for(1s);
    }
    Watcher watcher(broker);
    warmUp(watcher);
    Samples sweeps;
    Samples scrapes;
    Samples memory;
    for (int turn = 0; turn < sweepCount; ++turn) {
        sweeps.push_back(timePoll(watcher));
        if (exporter.isEmpty())
            continue;
        std::this_thread::sleep_for(500ms);
        QByteArray text;
        scrapes.push_back(millisecondsOf([&] { text = scrape(network, exporter); }));
        if (text.isEmpty())
            qFatal("A scrape failed.");
        static const QRegularExpression resident(R"(\nprocess_resident_memory_bytes (\S+))");
        if (const QRegularExpressionMatch match = resident.match(text); match.hasMatch())
            memory.push_back(match.captured(1).toDouble() / 1e6);
    }
    const double ours = report("Steady sweep, with probes and analysis", "ms", sweeps);
    if (exporter.isEmpty()) {
        say("  NOT COMPARED: no exporter's URL was given");
        return std::nullopt;
    }
    const double theirs = report("The exporter's scrape", "ms", scrapes);
    verdict("no slower", report("A sweep over a scrape", "times", {ours / theirs}) <= 1);
    if (memory.empty())
        return std::nullopt;
    return report("The exporter's resident memory", "MB", memory);
}

void measureOnTheWire(const QString &broker)
{
    BrokerProxy network(broker);
    Watcher watcher(makeReader(network.target()));
    warmUp(watcher);
    const int before = network.requests();
    Samples near;
    Samples far;
    for (int turn = 0; turn < 2 * sweepCount; ++turn) {
        network.setRoundTrip(turn % 2 * vpnRoundTrip);
        (turn % 2 == 0 ? near : far).push_back(timePoll(watcher));
    }
    const double each = double(network.requests() - before) / (2 * sweepCount) / crowdSize;
    verdict("at most 1.3",
            report("Requests for each group and sweep, on the wire", "", {each}) <= 1.3);
    const double without = report("Sweep through the proxy", "ms", near);
    const double with = report("The same with 20 ms round trips", "ms", far);
    verdict("at most 15",
            report("Longer by", "round trips", {(with - without) / double(vpnRoundTrip.count())})
                <= 15);
}

void measureFootprint(const QString &broker, std::optional<double> exporterMemory)
{
    constexpr int settling = 60;
    constexpr int measured = 60;
    const QStringList cluster{"-b", broker, "--interval", "5s"};
    const Program headless("lagwarden-cli", QStringList("watch") + cluster);
    Program window("lagwarden", cluster);
    window.awaitNumbers();
    window.waitForFinished(settling * 1000);
    const double before = cpuSeconds(window.processId());
    window.waitForFinished(measured * 1000);
    const double cpu = (cpuSeconds(window.processId()) - before) / measured * 100;

    const double watching =
        report("lagwarden-cli watch, peak memory", "MB", {peakMegabytes(headless.processId())});
    if (exporterMemory)
        verdict("below the exporter's", watching < *exporterMemory);
    verdict("under 250 MB",
            report("Window, peak memory", "MB", {peakMegabytes(window.processId())}) < 250);
    verdict("under 10%", report("Window at a 5 s interval, processor", "% of a core", {cpu}) < 10);
}

} // namespace

void measureCluster(const QString &port, const QString &exporter)
{
    const QString broker = "127.0.0.1:" + QString::number(port.toUShort());
    const Crowd crowd(broker, crowdSize);
    const std::optional<double> exporterMemory = compareSweeps(broker, exporter);
    compareColdStarts(broker);
    measureOnTheWire(broker);
    measureFootprint(broker, exporterMemory);
}

} // namespace lagwarden::bench
