// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/recordwriter.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

const QString apacheTool = "consumer.group.ConsumerGroupCommand";
const QString longTopic = "parity.authorisations.version2"; // Apache quotes a name this long.

/// From Apache's `GROUP TOPIC PARTITION NEW-OFFSET` table.
QString apacheTargets(const QString &output)
{
    Offsets offsets;
    // Kafka 3.9's tool prints all its rows on one line.
    for (const auto &row : QRegularExpression(R"((\S+) +(\d+) +(-?\d+)\s)").globalMatch(output))
        offsets[{row.captured(1), row.captured(2).toInt()}] = row.captured(3).toLongLong();
    return spell(offsets);
}

} // namespace

/// Topic "par" has a record a minute up to ten minutes ago. Its partitions are: plain, trimmed with
/// an expired commit, committed past its end, never committed, empty, and out of order under an
/// open transaction.
class ResetParity : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        m_first = Instant::now().utc / 1min * 1min - 110min;
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("par", 6);
        admin.setPartitions(longTopic, 1);
        admin.append({longTopic, 0}, 9);
        RecordWriter writer(m_bootstrap);
        for (const int partition : {0, 1, 2, 3})
            writer.write({"par", partition}, 100,
                         [this](int index) { return RecordWriter::Draft{m_first + index * 1min}; });
        writer.write({"par", 5}, 100, [this](int index) {
            return RecordWriter::Draft{m_first + (index * 37 % 100) * 1min};
        });
        m_transaction = std::make_unique<RecordWriter>(m_bootstrap, "parity-open");
        m_transaction->beginTransaction();
        m_transaction->write({"par", 5}, 7,
                             [this](int) { return RecordWriter::Draft{m_first + 105min}; });
        admin.deleteRecordsBefore({"par", 1}, 40);
        admin.commit("parity", m_commits);
        m_home = freshHome();
    }

    void cleanupTestCase()
    {
        if (m_transaction)
            m_transaction->endTransaction(false);
    }

    void targetsEqualApaches_data()
    {
        QTest::addColumn<QString>("arguments");
        const auto at = [this](Millis time, Millis zone, const QString &suffix) {
            return "--topic par --to-datetime " + spellDateTime(m_first + time + zone).chopped(1)
                   + suffix;
        };
        QVERIFY(writeFile(m_home + "/three.csv", "par,0,7\npar,1,7\npar,2,700\npar,3,0\n\""
                                                     + longTopic.toUtf8() + "\",0,2\n\n"));
        QVERIFY(
            writeFile(m_home + "/four.csv", "parity,par,0,7\nother,par,1,50\nparity,par,3,8\n"));
        const std::initializer_list<std::pair<const char *, QString>> rows{
            {"earliest, whole topic", "--topic par --to-earliest"},
            {"latest, all committed", "--all-topics --to-latest"},
            {"offset, clamped both ways",
             "--topic par:1,3,4 --topic " + longTopic + " --to-offset 25"},
            {"negative offset", "--topic par --to-offset -5"},
            {"shift back", "--all-topics --shift-by -20"},
            {"shift on", "--all-topics --shift-by 60"},
            {"current", "--topic par --to-current"},
            {"a record's own time, no zone", at(50min, 0h, "")},
            {"between records, Z", at(50min + 1ms, 0h, "Z")},
            {"zone in hours", at(60min, 2h, "+02")},
            {"zone with minutes", at(60min, 5h + 30min, "+05:30")},
            {"before the first record", at(-10min, 0h, "Z")},
            {"inside the open transaction", at(102min, 0h, "Z")},
            {"after the last record", at(200min, 0h, "Z")},
            {"duration", "--topic par --by-duration PT7M"},
            {"duration in days", "--topic par --by-duration P1DT2H"},
            {"file of three columns", "--from-file " + m_home + "/three.csv"},
            {"file of four columns", "--from-file " + m_home + "/four.csv"}};
        for (const auto &[name, arguments] : rows)
            QTest::newRow(name) << arguments;
    }

    void targetsEqualApaches()
    {
        QFETCH(QString, arguments);
        const QStringList words =
            QStringList{"--group", "parity", "--reset-offsets", "--dry-run"} + arguments.split(' ');
        const CliRun run = ours(words);
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(!run.targets().empty());
        QCOMPARE(spell(run.targets()), apacheTargets(apache(words)));
    }

    void neitherShiftsAPartitionWithoutACommit()
    {
        const QStringList words{"--group", "parity", "--reset-offsets", "--dry-run",
                                "--topic", "par",    "--shift-by",      "1"};
        QCOMPARE(ours(words).exitCode, 3);
        const auto theirs = KafkaCluster::shared().startTool(apacheTool, words);
        QVERIFY(theirs->waitForFinished(120'000));
        QVERIFY(theirs->readAllStandardError().contains("Cannot shift offset"));
    }

    void aZonesMinutesCountWithoutAColonToo()
    {
        const QString time = spellDateTime(m_first + 20min + 5h + 30min).chopped(1) + "+0530";
        const QStringList words{"--group", "parity", "--reset-offsets", "--dry-run",
                                "--topic", "par:0",  "--to-datetime",   time};
        QCOMPARE(spell(ours(words).targets()), "par:0=20");
        QCOMPARE(apacheTargets(apache(words)), "par:0=50"); // It reads +05.
    }

    void theEquivalentCommandGivesOurTargets()
    {
        const CliRun run = ours({"--group", "parity", "--topic", "par:0,3", "--topic", longTopic,
                                 "--by-duration", "1h"});
        const QStringList words = QProcess::splitCommand(run.json()["command"].toString());
        QCOMPARE(words.mid(0, 3),
                 QStringList({"kafka-consumer-groups.sh", "--bootstrap-server", m_bootstrap}));
        QCOMPARE(apacheTargets(apache(words.mid(3))), spell(run.targets()));
    }

    void apachesExportLoadsHereAndOurBackupThere()
    {
        KafkaAdmin admin(m_bootstrap);
        const Offsets before{{{"par", 0}, 30}, {{"par", 4}, 0}, {{longTopic, 0}, 3}};
        admin.commit("exchange", before);
        const QString exported =
            apache({"--group", "exchange", "--reset-offsets", "--all-topics", "--to-datetime",
                    spellDateTime(m_first + 70min), "--export", "--dry-run"});
        QVERIFY2(exported.contains("is empty"), qPrintable(exported));
        QVERIFY(writeFile(m_home + "/export.csv", exported.toUtf8()));
        const CliRun run = runCli(QStringList{"reset", "-b", m_bootstrap, "--group", "exchange",
                                              "--from-file", m_home + "/export.csv"}
                                  + soloOn("exchange"));
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(spell(admin.committed("exchange")), "par:0=70 par:4=0 " + longTopic + ":0=0");

        apache({"--group", "exchange", "--reset-offsets", "--from-file",
                run.json()["backup"].toString(), "--execute"});
        QCOMPARE(spell(admin.committed("exchange")), spell(before));
    }

    void dryRunsChangedNothing()
    {
        QCOMPARE(spell(KafkaAdmin(m_bootstrap).committed("parity")), spell(m_commits));
    }

private:
    CliRun ours(const QStringList &words) const
    {
        return runCli(QStringList{"reset", "-b", m_bootstrap, "--json"} + words);
    }
    static QString apache(const QStringList &words)
    {
        return KafkaCluster::shared().runTool(apacheTool, words);
    }

    const Offsets m_commits{{{"par", 0}, 50}, {{"par", 1}, 10}, {{"par", 2}, 150},
                            {{"par", 4}, 0},  {{"par", 5}, 60}, {{longTopic, 0}, 4}};
    QString m_bootstrap;
    QString m_home;
    Millis m_first{};
    std::unique_ptr<RecordWriter> m_transaction;
};

LAGWARDEN_SUITE(ResetParity);
#include "core/remedy/offsets/apachecommand.h"
#include "tst_resetparity.moc"
