// SPDX-License-Identifier: GPL-3.0-or-later
// Lagwarden beside its peers, on real Kafka with 1,000 groups and 10,000 partitions.
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/assessing.h"
#include "tests/support/secure/brokerproxy.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QtEndian>

namespace lagwarden::bench {
namespace {

using namespace testing;

constexpr int crowdSize = 1000;
constexpr int sweepCount = 30;
constexpr Millis vpnRoundTrip = 50ms;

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

/// For its first 30 polls or so, a poller also looks up the earlier rates of the stalled groups.
void warmUp(Watcher &watcher)
{
    watcher.sweepScope.focus = Crowd::groupName(0);
    sample(45, [&] { return timePoll(watcher); });
}

double metricIn(const QByteArray &text, const QString &name)
{
    return QRegularExpression('\n' + name + R"( (\S+))").match(text).captured(1).toDouble();
}

void awaitExporter(QNetworkAccessManager &network, const QString &exporter)
{
    for (int tries = 0; scrape(network, exporter).isEmpty(); ++tries) {
        if (tries == 0)
            say(QString("Waiting for %1 to show the groups").arg(exporter));
        if (tries == 300)
            qFatal("The exporter does not show the staged groups.");
        std::this_thread::sleep_for(1s);
    }
}

/// In turns, so that both meet the same broker.
void compareSweeps(const QString &broker, const QString &exporter)
{
    QNetworkAccessManager network;
    Watcher watcher(broker);
    warmUp(watcher);
    Samples sweeps;
    Samples scrapes;
    for (int turn = 0; turn < sweepCount; ++turn) {
        sweeps.push_back(timePoll(watcher));
        if (exporter.isEmpty())
            continue;
        std::this_thread::sleep_for(500ms);
        scrapes.push_back(millisecondsOf([&] {
            if (scrape(network, exporter).isEmpty())
                qFatal("A scrape failed.");
        }));
    }
    const double ours = report("Steady sweep, with probes and assessment", "ms", sweeps);
    if (exporter.isEmpty())
        return;
    const double theirs = report("The exporter's scrape", "ms", scrapes);
    verdict("at most 0.2", report("A sweep over a scrape", "times", {ours / theirs}) <= 0.2);
}

/// Sends all the requests at once, and reads until each has had its reply.
void replay(QTcpSocket &socket, const QByteArrayList &requests)
{
    socket.write(requests.join());
    const auto await = [&socket](qint64 bytes) {
        while (socket.bytesAvailable() < bytes) {
            if (!socket.waitForReadyRead(10'000))
                qFatal("The broker did not answer a request that was sent again.");
        }
        return bytes;
    };
    for (qsizetype left = requests.size(); left > 0; --left)
        socket.skip(await(qFromBigEndian<qint32>(socket.read(await(4)).constData())));
}

void compareWithBareRequests(const QString &broker, const QByteArrayList &requests)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, broker.section(':', -1).toUShort());
    socket.waitForConnected();
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    Watcher watcher(broker);
    warmUp(watcher);
    Samples sweeps;
    Samples reading;
    Samples assessing;
    Samples bare;
    for (int turn = 0; turn < sweepCount; ++turn) {
        sweeps.push_back(timePoll(watcher));
        reading.push_back(double(watcher.latest().sweepDuration.count()));
        assessing.push_back(double(watcher.latest().assessDuration.count()));
        std::this_thread::sleep_for(500ms);
        bare.push_back(millisecondsOf([&] { replay(socket, requests); }));
    }
    const double theirs =
        report(QString("A sweep's %1 requests, with the replies discarded").arg(requests.size()),
               "ms", bare);
    const double ours = report("The sweep, with probes and assessment", "ms", sweeps);
    report("  of which reading the cluster", "ms", reading);
    report("  and assessing", "ms", assessing);
    verdict("at most 1.5",
            report("A sweep over its bare requests", "times", {ours / theirs}) <= 1.5);
}

void measureOnTheWire(const QString &broker)
{
    BrokerProxy network(broker);
    const std::unique_ptr<ClusterReader> reader = makeReader(network.target());
    const auto sweep = [&reader] { reader->sweep({}, {}); };
    sweep();
    sweep();
    compareWithBareRequests(broker, network.record(sweep).requests);

    Watcher watcher(makeReader(network.target()));
    warmUp(watcher);
    const int before = network.requests();
    Samples near;
    Samples far;
    for (int turn = 0; turn < 2 * sweepCount; ++turn) {
        network.setRoundTrip(turn % 2 * vpnRoundTrip);
        (turn % 2 == 0 ? near : far).push_back(timePoll(watcher));
    }
    const double each = double(network.requests() - before) / (2 * sweepCount);
    verdict("at most 50, or 0.05 for each group",
            report("Requests of a sweep and its probes, on the wire", "", {each})
                <= 0.05 * crowdSize);
    report("Sweep through the proxy", "ms", near);
    const double with = report("The same with 50 ms round trips", "ms", far);
    verdict("at most 5",
            report("In all", "round trips", {with / double(vpnRoundTrip.count())}) <= 5);
}

/// Does something every 2 s for a minute, and gives the share of a core that each process took.
std::vector<double>
loadsWhile(const std::vector<qint64> &processes, const std::function<void()> &act = [] {})
{
    constexpr Millis span = 60s;
    std::vector<double> loads;
    loads.reserve(processes.size());
    for (const qint64 process : processes)
        loads.push_back(cpuSeconds(process));
    const auto began = std::chrono::steady_clock::now();
    for (Millis at = 2s; at <= span; at += 2s) {
        act();
        std::this_thread::sleep_until(began + at);
    }
    for (size_t index = 0; const qint64 process : processes) {
        loads[index] = (cpuSeconds(process) - loads[index]) / toSeconds(span) * 100;
        ++index;
    }
    return loads;
}

struct Footprint
{
    double load = 0;
    double megabytes = 0;
};

/// Of one of our commands, in its second minute.
Footprint footprintOf(const QStringList &arguments, const QString &broker, qint64 brokerProcess)
{
    const QString &name = arguments.front();
    Program program("lagwarden-cli", arguments + QStringList{"-b", broker});
    program.waitForFinished(60'000);
    const std::vector<double> loads = loadsWhile({brokerProcess, program.processId()});
    report("The broker, under " + name, "% of a core", {loads[0]});
    return {report(name, "% of a core", {loads[1]}),
            report(name + ", peak memory", "MB", {peakMegabytes(program.processId())})};
}

/// One tool at a time, each reading the cluster every 2 s. `status` sweeps and assesses, and
/// `watch` also stores history and judges alarms, which an exporter leaves to Prometheus.
void compareFootprints(const QString &broker, qint64 brokerProcess, const QString &exporter)
{
    const char *unit = "% of a core";
    report("The broker, with no tool", unit, loadsWhile({brokerProcess}));
    const Footprint ours = footprintOf({"status", "--observe", "10m"}, broker, brokerProcess);
    footprintOf({"watch"}, broker, brokerProcess);
    if (exporter.isEmpty())
        return;

    QNetworkAccessManager network;
    Samples used;
    Samples resident;
    report("The broker, under the exporter", unit, loadsWhile({brokerProcess}, [&] {
               const QByteArray text = scrape(network, exporter);
               used.push_back(metricIn(text, "process_cpu_seconds_total"));
               resident.push_back(metricIn(text, "process_resident_memory_bytes") / 1e6);
           }));
    const double theirs =
        report("The exporter", unit,
               {(used.back() - used.front()) / (2.0 * double(used.size() - 1)) * 100});
    verdict("at most 0.2",
            report("The processor time of status over its", "times", {ours.load / theirs}) <= 0.2);
    report("The exporter's resident memory", "MB", resident);
    verdict("at most a third", report("The peak memory of status over its", "times",
                                      {ours.megabytes / worstOf(resident)})
                                   <= 1.0 / 3);
}

} // namespace

void measureCluster(const QString &port, qint64 brokerProcess, const QString &exporter)
{
    const QString broker = "127.0.0.1:" + QString::number(port.toUShort());
    const Crowd crowd(broker, crowdSize);
    if (QNetworkAccessManager network; exporter.isEmpty())
        say("NOT COMPARED WITH AN EXPORTER: no URL was given");
    else
        awaitExporter(network, exporter);
    compareColdStarts(broker, crowdSize); // First, so that the broker has compiled its code after.
    compareSweeps(broker, exporter);
    measureOnTheWire(broker);
    compareFootprints(broker, brokerProcess, exporter);
}

} // namespace lagwarden::bench
