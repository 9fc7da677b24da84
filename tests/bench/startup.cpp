// SPDX-License-Identifier: GPL-3.0-or-later
// Start-up time and memory of the real programs, on real Kafka with 100 groups and 1,000
// partitions.
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/suites.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

constexpr int groupCount = 100;
constexpr int partitionsEach = 10;
constexpr int runs = 7;

void stage(const QString &bootstrap)
{
    KafkaAdmin admin(bootstrap);
    for (int number = 0; number < groupCount; ++number) {
        const QString topic = QString("topic-%1").arg(number);
        admin.setPartitions(topic, partitionsEach);
        admin.appendToEach(topic, 100 + number);
        std::map<TopicPartition, qint64> offsets;
        for (int partition = 0; partition < partitionsEach; ++partition)
            offsets[{topic, partition}] = partition;
        admin.commit(QString("group-%1").arg(number), offsets);
    }
}

/// Returns the milliseconds from launch until the window has painted a backlog figure.
double launch(QProcess &window, const QString &bootstrap)
{
    static const QRegularExpression number(R"(lagwarden\.paint: backlog "\d)");
    freshHome();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "lagwarden.paint.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    window.setProcessEnvironment(environment);
    window.setReadChannel(QProcess::StandardError);
    QElapsedTimer timer;
    timer.start();
    window.start(programPath("lagwarden"), {"-b", bootstrap});
    for (QString log; !log.contains(number); log += window.readAll()) {
        if (!window.waitForReadyRead(30'000))
            qFatal("The window showed no numbers: %s", qPrintable(log));
    }
    return double(timer.elapsed());
}

void close(QProcess &window)
{
    window.kill();
    window.waitForFinished();
}

double peakMegabytes(const QProcess &process)
{
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const QRegularExpressionMatch match = QRegularExpression(R"(VmHWM:\s*(\d+) kB)").match(text);
    if (!match.hasMatch())
        qFatal("The window has gone.");
    return match.captured(1).toDouble() * 1024 / 1e6;
}

/// Prints the median and the range, and returns the worst.
double report(const char *what, const char *unit, int count, const std::function<double()> &measure)
{
    std::vector<double> values(count);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    std::printf("%-42s %6.0f %-3s (%.0f to %.0f, %d runs)\n", what, values[count / 2], unit,
                values.front(), values.back(), count);
    std::fflush(stdout);
    return values.back();
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const KafkaCluster cluster(1);
    const QString bootstrap = cluster.bootstrap();
    stage(bootstrap);
    Watcher watcher(bootstrap);
    if (watcher.poll().totals.backlog.known != groupCount * partitionsEach)
        qFatal("The cluster was not staged in full.");
    const PacedProducer producer(bootstrap, "topic-99", partitionsEach, 500);
    std::printf("%d groups, %d partitions\n", groupCount, groupCount * partitionsEach);

    QProcess window;
    const double slowest = report("Launch to first numbers on screen", "ms", runs, [&] {
        const auto closeAfter = qScopeGuard([&window] { close(window); });
        return launch(window, bootstrap);
    });
    const double memory = report("Window's peak memory over two minutes", "MB", 1, [&] {
        const auto closeAfter = qScopeGuard([&window] { close(window); });
        launch(window, bootstrap);
        window.waitForFinished(120'000);
        return peakMegabytes(window);
    });
    report("lagwarden-cli status --json, from cold", "ms", runs, [&] {
        QElapsedTimer timer;
        timer.start();
        if (runCli({"status", "-b", bootstrap, "--json"}).exitCode != 0)
            qFatal("status failed.");
        return double(timer.elapsed());
    });
    report("Steady sweep", "ms", 31, [&] { return double(watcher.poll().sweepDuration.count()); });

    const bool met = slowest < 1000 && memory < 120;
    std::printf("Under 1,000 ms in every run and under 120 MB: %s\n", met ? "met" : "MISSED");
    return met ? 0 : 1;
}
