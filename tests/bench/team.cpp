// SPDX-License-Identifier: GPL-3.0-or-later
// What a year of a team's files adds to the launch of the real window, and how soon news arrives.
#include "core/workspace/connectionlist.h"
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/laptop.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QRandomGenerator>

namespace lagwarden::bench {

namespace {

/// Five computers, 200 incidents of 40 entries, and 2,000 resets of 12 partitions.
void writeYear(const QString &folder, const QString &clusterId)
{
    const Millis now = Instant::now().utc;
    for (int computer = 0; computer < 5; ++computer) {
        testing::Laptop laptop(QString::number(computer), folder);
        // It has shared for all of that year.
        testing::runSql(laptop.storePath(), {"UPDATE sharing SET since_ms = 0"});
        for (int number = computer; number < 2000; number += 5) {
            const Millis at = now - (2000 - number) * 262min;
            AuditEntry entry = testing::resetEntry(QString("%1").arg(number, 8, 16, QChar('0')), at,
                                                   laptop.who, 12);
            entry.clusterId = clusterId;
            entry.subject = Crowd::groupName(number % 100);
            if (!laptop.audit().begin(entry)
                || !laptop.audit().append(entry.id, {.outcome = Outcome::Applied, .at = at}))
                qFatal("The audit log cannot be written.");
            if (number % 50 >= 5)
                continue;
            const QString id = laptop.declare("Late", at, clusterId);
            for (int step = 1; step < 40; ++step)
                laptop.enter(id, {.at = at + step * 1min,
                                  .code = events::note,
                                  .values = {{"text", QString(80, 'x')}}});
            laptop.enter(id, {.at = at + 1h,
                              .code = events::resolved,
                              .values = {{"end", qint64((at + 1h).count())}}});
        }
        laptop.sync();
    }
}

void awaitInWindow(const std::function<bool()> &isThere)
{
    QTimer wake;
    wake.start(2ms);
    for (const QDeadlineTimer deadline(2min); !isThere();) {
        if (deadline.hasExpired())
            qFatal("It has not arrived.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

void measureTeam()
{
    const testing::KafkaCluster cluster(1);
    const Crowd crowd(cluster.bootstrap(), 100);
    const Target target = testing::targetAt(cluster.bootstrap());
    const QString folder = testing::sharedFolder();
    writeYear(folder, makeReader(target)->sweep({}, {}).clusterId);
    qint64 bytes = 0;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        bytes += file.nextFileInfo().size();
    report("The team folder", "MB", {double(bytes) / 1e6});

    const auto launchIn = [&](const QString &home) {
        std::optional<Program> window;
        return millisecondsOf([&] {
            window.emplace("lagwarden", QStringList{"-b", cluster.bootstrap()}, home)
                .awaitNumbers();
        });
    };
    const auto loadAll = [&target] {
        ConnectionList connections;
        return millisecondsOf([&] {
            const ClusterConnection *connection = connections.open(target);
            awaitInWindow([&] {
                return connections.incidentService().incidents().size() == 200
                       && connection->changeService().entries().size() == 2000;
            });
        });
    };
    const QString alone = testing::homeOf("alone", {});
    const QString member = testing::homeOf("member", folder);
    report("Until a computer that joins has the whole year", "ms", {loadAll()});
    WorkerThread::waitForRetired(30s);
    report("Until the whole year is at hand after a later launch", "ms", sample(5, [&] {
               WorkerThread::waitForRetired(30s);
               return loadAll();
           }));
    WorkerThread::waitForRetired(30s);

    Samples without;
    Samples with;
    Samples joining;
    for (int run = 0; run < 9; ++run) {
        without.push_back(launchIn(alone));
        with.push_back(launchIn(member));
        joining.push_back(launchIn(testing::homeOf("newcomer", folder)));
    }
    const double usual = report("Launch to first numbers, with no team", "ms", without);
    verdict("under 200 ms more",
            report("With a year of the team's files", "ms", with) - usual < 200);
    verdict("under 200 ms more",
            report("The first time that they are read", "ms", joining) - usual < 200);

    for (const auto &[home, what] :
         {std::pair(alone, "The window left alone, with no team"), {member, "With the team"}}) {
        Program window("lagwarden", {"-b", cluster.bootstrap()}, home);
        window.waitForFinished(15'000);
        const double before = cpuSeconds(window.processId());
        window.waitForFinished(30'000);
        report(what, "% of a core", {(cpuSeconds(window.processId()) - before) / 30 * 100});
        report("Its peak memory", "MB", {peakMegabytes(window.processId())});
    }

    // The colleague's lines are written ahead, and then arrive one at a time.
    testing::Laptop colleague("colleague", testing::sharedFolder());
    const QString id = colleague.declare("Now");
    for (int note = 0; note < 20; ++note)
        colleague.note(id, QString::number(note));
    colleague.sync();
    qputenv("LAGWARDEN_HOME", member.toLocal8Bit());
    ConnectionList connections;
    connections.open(target);
    QDir().mkpath(folder + "/computer-colleague");
    QFile arriving(folder + "/computer-colleague/000001.jsonl");
    if (!arriving.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        qFatal("A file of the team cannot be written.");
    Samples delays;
    for (const QByteArray &line :
         testing::contentOf(colleague.ownFolder() + "/000001.jsonl").trimmed().split('\n')) {
        const QDeadlineTimer pause(QRandomGenerator::global()->bounded(1000, 2000));
        awaitInWindow([&pause] { return pause.hasExpired(); });
        arriving.write(line + '\n');
        delays.push_back(millisecondsOf([&] {
            awaitInWindow([&] {
                const IncidentPtr incident = connections.incidentService().find(id);
                return incident && incident->journal.size() > delays.size();
            });
        }));
    }
    report("From a line's arrival until the incident has it", "ms", delays);
    verdict("under 3,000 ms every time", worstOf(delays) < 3000);
}

} // namespace lagwarden::bench
