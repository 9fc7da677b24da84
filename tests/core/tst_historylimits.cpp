// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/base/settings.h"
#include "core/store/history.h"
#include "core/store/historyfile.h"
#include "tests/support/snapshots.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QFileInfo>

using namespace lagwarden;
using namespace lagwarden::testing;

class KeptHistory : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = freshHome();
        m_path = HistoryFile::stemFor(m_home, "test") + ".sqlite";
    }

    void sizeLimitGivesUpDetailButNoPeak()
    {
        const HistoryLimits limits{.megabytesPerDay = 2};
        const auto file = open();
        qint64 largest = 0;
        for (Millis at = 10s; at <= 6h; at += 10s) {
            QVERIFY(file->record(wide(at, at == 47min ? 9'000'000 : 1'000'000), limits));
            largest = std::max(largest, QFileInfo(m_path).size());
        }
        QVERIFY2(largest > 1'700'000 && largest <= 2'000'000, qPrintable(QString::number(largest)));
        const Grid grid = *file->read("g", {newYear.utc, 1h, 6});
        for (size_t hour = 0; hour < 6; ++hour)
            QCOMPARE(grid.cells.at(0).at(hour).backlog, hour == 0 ? 9'000'000 : 1'000'000);
        QVERIFY(!file->excerpt({{"g"}, newYear.utc + 6h - 2min})->samples.at(0).isThinned);
        QVERIFY(*file->position("g", newYear.utc + 15min));
    }

    void lowerLimitsShrinkTheFile()
    {
        const auto file = open();
        for (Millis at = 2min; at <= 50h; at += 2min)
            QVERIFY(file->record(wide(at, 1000, 2min)));
        QCOMPARE(file->read("g", {newYear.utc, 1h, 1})->firstSample, newYear.utc);

        QVERIFY(file->record(wide(51h, 1000, 2min), {.days = 1}));
        const Millis first = *file->read("g", {newYear.utc, 1h, 1})->firstSample - newYear.utc;
        QVERIFY(first > 27h - 10min && first <= 27h);
        QVERIFY(!*file->position("g", newYear.utc + 26h));

        QVERIFY(QFileInfo(m_path).size() > 1'500'000);
        QVERIFY(file->record(wide(52h, 1000, 2min), {.days = 1, .megabytesPerDay = 1}));
        QVERIFY(QFileInfo(m_path).size() <= 1'000'000);
    }

    void mistypedLimitIsReportedAndPrunesNothing()
    {
        settings::setValue("history/days", "a month");
        History history(m_home);
        for (const Millis at : {0h, 1h, 20 * 24h})
            history.record(std::make_shared<Assessment>(wide(at, 5)));
        QTRY_COMPARE(history.waiting(), 0);
        QVERIFY(history.problem()->what.contains("history/days"));
        QVERIFY(open()->read("g", {newYear.utc, 1h, 1})->firstSample <= newYear.utc);
    }

    void fullDiskLosesNothingStoredAndWatchingGoesOn()
    {
        History history(m_home);
        const auto record = [&history](Millis at, qint64 backlog) {
            history.record(std::make_shared<Assessment>(wide(at, backlog)));
            return QTest::qWaitFor([&history] { return history.waiting() == 0; });
        };
        QVERIFY(record(10s, 1));
        QVERIFY((FullDisk(), record(20s, 2)));
        QVERIFY(history.problem()->text().contains("History is not being saved"));
        QVERIFY(history.problem()->text().contains("free space"));
        GridPtr live;
        history.read("g", {newYear.utc + 10s, 10s, 1}, this,
                     [&live](const GridPtr &grid) { live = grid; });
        QTRY_VERIFY(live);
        QCOMPARE(live->cells.at(0).at(0).backlog, 2);

        QVERIFY(record(90s, 3));
        QVERIFY(!history.problem());
        const Grid stored = *open()->read("g", {newYear.utc, 10s, 9});
        QVERIFY(stored.cells[0][0].backlog == 1 && stored.cells[0][8].backlog == 3);
    }

    void eventsComeBackAfterARestartWithTheGap()
    {
        for (const Millis at : {10s, 70s})
            QVERIFY(
                open()->record(Assessor().assess(snapshotOf(newYear + at, {{50, 10, 90}}), 2s)));
        QStringList told;
        const Events events = *open()->recentEvents("g");
        for (const Event &event : events)
            told << QString("%1 %2").arg((event.at - newYear.utc) / 1s).arg(event.code);
        QCOMPARE(told.join(','), "10 members,10 findings,70 members,70 findings,70 gap");
        QCOMPARE(events[1].values["findings"][0]["code"].toString(), "data-loss");
        QCOMPARE(events[1].values["findings"][0]["offsets"].toInt(), 40);
    }

    void versionThreeOpens()
    {
        QVERIFY(restoreFixture("history-v3.sql", m_path));
        const Excerpt excerpt = *open()->excerpt({{"billing"}, newYear.utc});
        QCOMPARE(excerpt.samples.at(0).frame.total.backlog, 500);
        QCOMPARE(excerpt.samples.at(0).frame.total.age, 5);
        QVERIFY(excerpt.samples.at(0).groupSample
                == GroupSample({6, 412.5, 5, 1200, std::nullopt, 10'000, 0, 40, true, false}));
        QCOMPARE(excerpt.events.at(0).values["text"].toString(), "v2");
    }

private:
    /// 200 partitions, each with this backlog.
    static Assessment wide(Millis at, qint64 backlog, Millis pace = 10s)
    {
        const Staged each{0, 1'000'000'000, 1'000'000'000 + backlog};
        return Assessor().assess(snapshotOf(newYear + at, std::vector(200, each)), pace);
    }

    std::unique_ptr<HistoryFile> open() const { return std::move(*HistoryFile::open(m_path)); }

    QString m_home;
    QString m_path;
};

LAGWARDEN_SUITE(KeptHistory);
#include "tst_historylimits.moc"
