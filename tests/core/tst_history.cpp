// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/store/framecodec.h"
#include "core/store/history.h"
#include "core/store/historyfile.h"
#include "tests/support/snapshots.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

class Store : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = freshHome();
        m_path = m_home + '/' + fileStemFor("test") + ".sqlite";
    }

    void samplesComeBackAfterARestartWithTheirGaps()
    {
        const QString name = "x'); DROP TABLE samples; --";
        for (const Millis opened : {0s, 20s}) {
            const auto file = open();
            for (const Millis at : {opened + 2s, opened + 4s})
                QVERIFY(file->record(sample(at, {{0, 0, at / 1s}, {0, std::nullopt, 9}}, name)));
        }
        const Grid grid = *open()->read(name, {newYear.utc, 2s, 12});
        QCOMPARE(grid.rows.size(), 2);
        QCOMPARE(spell(grid.cells[0]), "2 4 - - - - - - - - 22 24");
        QCOMPARE(spell(grid.cells[1]), "- - - - - - - - - - - -");
        QVERIFY(grid.totals[0].isPartial(Metric::Backlog));
        const Grid overview = *open()->read(std::nullopt, {newYear.utc, 12s, 2});
        QCOMPARE(overview.rows.at(0).name, name);
        QCOMPARE(spell(overview.cells[0]), "4 24");
    }

    void addedPartitionGetsARowFromThenOn()
    {
        const auto file = open();
        QVERIFY(file->record(sample(2s, {{0, 0, 1}})));
        QVERIFY(file->record(sample(4s, {{0, 0, 2}, {0, 0, 7}})));
        const Grid grid = *file->read("g", {newYear.utc, 2s, 2});
        QCOMPARE(spell(grid.cells.at(0)), "1 2");
        QCOMPARE(spell(grid.cells.at(1)), "- 7");
    }

    void oldSamplesAreThinnedButKeepPeaksAndGaps()
    {
        const auto file = open({});
        for (Millis at = 10s; at <= 14h; at += 10s) {
            const bool isWatching = at <= 62min || at > 88min;
            const bool isPeak = at == 47min || at == 12h + 7min || at == 14h - 1min;
            if (isWatching)
                QVERIFY(file->record(sample(at, {{0, 0, isPeak ? 900 : 1}}, "g", 10s)));
        }
        QCOMPARE(spell(file->read("g", {newYear.utc + 40min, 10min, 6})->totals), "900 1 1 - 1 1");
        QCOMPARE(spell(file->read("g", {newYear.utc + 12h + 5min, 80s, 3})->totals), "1 900 1");
        QCOMPARE(spell(file->read("g", {newYear.utc + 14h - 80s, 10s, 3})->totals), "1 900 1");
        QCOMPARE(spell(file->read("g", {newYear.utc, 2h, 7})->totals), "900 1 1 1 1 1 900");
        // Ten-second columns from the first hour now hold five-minute peaks.
        QCOMPARE(spell(file->read("g", {newYear.utc + 48min, 10s, 2})->totals), "900 900");

        QVERIFY(file->record(sample(8 * 24h, {{0, 0, 1}})));
        QVERIFY(file->read("g", {newYear.utc, 2h, 7})->rows.empty());
    }

    void anyFrameSurvivesEncodingAndNoDamageCrashes()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            Frame frame;
            for (int row = random.bounded(1, 9); row > 0; --row) {
                frame.rows.push_back({QString("t%1").arg(row / 3), 9 - row});
                Cell &cell = frame.cells.emplace_back();
                cell.flags = quint8(random.bounded(8));
                cell.age = float(random.bounded(1'000'000));
                if (random.bounded(4) > 0)
                    cell.backlog = double(random.generate64() >> random.bounded(12, 64));
                if (random.bounded(4) > 0)
                    cell.in = float(random.bounded(40'000)) / 4;
            }
            Frame copy{.rows = *decodeRows(encodeRows(frame.rows))};
            QVERIFY(copy.rows == frame.rows);
            const QByteArray blob = encodeCells(frame);
            QVERIFY(decodeCells(blob, copy));
            QCOMPARE(spell(copy.cells), spell(frame.cells));
            QCOMPARE(spell(copy.cells, Metric::In), spell(frame.cells, Metric::In));
            QCOMPARE(copy.cells.back().flags, frame.cells.back().flags);
            QCOMPARE(spell(copy.cells, Metric::Age), spell(frame.cells, Metric::Age));
            // Only a cut just before the ages leaves a whole frame.
            QVERIFY(!decodeCells(blob.left(random.bounded(int(blob.size()))), copy)
                    || std::ranges::all_of(copy.cells,
                                           [](const Cell &cell) { return std::isnan(cell.age); }));
        }
    }

    void unusableFileIsLeftAloneAndPlotsGoOn_data()
    {
        QTest::addColumn<QStringList>("statements");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << QStringList{"PRAGMA application_id = 1280788553",
                                              "PRAGMA user_version = 99", "CREATE TABLE t(x)"}
                               << "newer Lagwarden";
        QTest::newRow("foreign") << QStringList{"CREATE TABLE t(x)"} << "not a Lagwarden file";
        QTest::newRow("damaged") << QStringList() << "not a database";
    }

    void unusableFileIsLeftAloneAndPlotsGoOn()
    {
        QFETCH(QStringList, statements);
        QFETCH(QString, message);
        if (statements.isEmpty())
            QVERIFY(writeFile(m_path, QByteArray(5000, 'x')));
        else
            QVERIFY(runSql(m_path, statements));
        const QByteArray before = contentOf(m_path);
        History history(m_home);
        history.record(std::make_shared<Assessment>(sample(2s, {{0, 0, 5}})));
        QCOMPARE(read(history), "5 - -");
        QVERIFY2(history.problem()->what.contains(message), qPrintable(history.problem()->what));
        QCOMPARE(contentOf(m_path), before);
    }

    void fileIsTriedAgainOnceItCanBeUsed()
    {
        QVERIFY(writeFile(m_path, "damaged"));
        History history(m_home);
        history.record(std::make_shared<Assessment>(sample(-60s, {{0, 0, 4}})));
        QTRY_VERIFY(history.problem());
        QVERIFY(QFile::remove(m_path));
        history.record(std::make_shared<Assessment>(sample(2s, {{0, 0, 5}})));
        QTRY_VERIFY(!history.problem());
        QCOMPARE(spell(open()->read("g", {newYear.utc, 2s, 1})->totals), "5");
    }

    void secondWindowPlotsWhatTheRecorderDoesNotWatch()
    {
        History first(m_home);
        first.record(std::make_shared<Assessment>(sample(2s, {{0, 0, 5}}, "other")));
        read(first);
        History second(m_home);
        second.record(std::make_shared<Assessment>(sample(4s, {{0, 0, 6}})));
        QCOMPARE(read(second), "- 6 -");
    }

    void secondWindowPlotsWhatTheRecorderHasCeasedToWatch()
    {
        History first(m_home);
        first.record(std::make_shared<Assessment>(sample(2s, {{0, 0, 5}})));
        first.record(std::make_shared<Assessment>(sample(60s, {{0, 0, 5}}, "other")));
        read(first);
        History second(m_home);
        second.record(std::make_shared<Assessment>(sample(60s, {{0, 0, 6}})));
        QVERIFY(read(second, 20s).endsWith("- 6"));
    }

    void rowsThatComeAndGoCannotOutgrowTheGrid()
    {
        GridBuilder builder({0s, 1s, 720});
        for (int row = 0; row < 10'000; ++row) {
            const Frame frame{.rows = {{"t", row}}, .cells = {{.backlog = double(row)}}};
            builder.setRows(frame.rows);
            builder.add(frame, row * 72ms, (row + 1) * 72ms);
        }
        const Grid grid = builder.take();
        QCOMPARE(grid.columns.step, 8s);
        QCOMPARE(grid.cells.at(0).size(), 90);
        QCOMPARE(grid.cells.at(1000).at(9).backlog, 1000);
    }

    void secondWindowReadsAndThenTakesOver()
    {
        const auto record = [](History &history, Millis at, qint64 backlog) {
            history.record(std::make_shared<Assessment>(sample(at, {{0, 0, backlog}})));
        };
        auto first = std::make_unique<History>(m_home);
        record(*first, 2s, 5);
        QCOMPARE(read(*first), "5 - -");
        History second(m_home);
        record(second, 4s, 6);
        QCOMPARE(read(second), "5 - -");
        first.reset();
        QVERIFY(WorkerThread::waitForRetired(30s));
        record(second, 6s, 7);
        QCOMPARE(read(second), "5 - 7");
    }

private:
    static Assessment sample(Millis at, const std::vector<Staged> &partitions,
                             const QString &name = "g", Millis pace = 2s)
    {
        return Assessor().assess(snapshotOf(newYear + at, partitions, name), pace);
    }

    static QString spell(const std::vector<Cell> &cells, Metric metric = Metric::Backlog)
    {
        QStringList values;
        for (const Cell &cell : cells)
            values << (std::isnan(cell.value(metric))
                           ? "-"
                           : QString::number(cell.value(metric), 'g', 17));
        return values.join(' ');
    }

    QString read(History &history, Millis step = 2s)
    {
        GridPtr grid;
        history.read("g", {newYear.utc, step, 3}, this,
                     [&grid](const GridPtr &result) { grid = result; });
        return QTest::qWaitFor([&grid] { return bool(grid); }, 30'000) ? spell(grid->totals)
                                                                       : "no answer";
    }

    std::unique_ptr<HistoryFile> open() const { return open(m_path); }
    static std::unique_ptr<HistoryFile> open(const QString &path)
    {
        return std::move(*HistoryFile::open(path));
    }

    QString m_home;
    QString m_path;
};

LAGWARDEN_SUITE(Store);
#include "tst_history.moc"
