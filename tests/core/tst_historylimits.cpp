// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"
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

    void aGroupWithAFindingKeepsEveryPollForAnHour()
    {
        const HistoryLimits limits{.megabytesPerDay = 4};
        auto file = open();
        for (Millis at = 10s; at <= 2h; at += 10s) {
            // Its finding is gone by the restart, and its hour must outlast that too.
            if (at == 110min)
                file = open();
            QVERIFY(file->record(crowd(at, at > 30min && at < 100min), limits));
        }
        QVERIFY(QFileInfo(m_path).size() <= 4'000'000);

        const Millis hourAgo = newYear.utc + 1h;
        std::map<QString, int> polls;
        std::map<QString, Millis> reached{{"g0", hourAgo}, {"g1", hourAgo}};
        const Excerpt both = *file->excerpt({{"g0", "g1"}, hourAgo});
        for (const Sample &sample : both.samples) {
            QVERIFY(sample.begin <= reached[sample.group] && reached[sample.group] < sample.end);
            reached[sample.group] = sample.end;
            polls[sample.group] += sample.isThinned ? 0 : 1;
        }
        QCOMPARE(polls["g0"], 360);
        QVERIFY2(polls["g1"] > 10 && polls["g1"] < 120, qPrintable(QString::number(polls["g1"])));
        QCOMPARE(reached["g1"], newYear.utc + 2h);

        // Each poll has its own backlog, which a peak would not show.
        const Grid own = *file->read("g0", {hourAgo, 10s, 360});
        const Grid peaks = *file->read("g1", {hourAgo, 10s, 360});
        for (int column = 0; column < 360; ++column) {
            QCOMPARE(own.cells.at(0).at(column).backlog, 1'000'000 + 361 + column);
            QVERIFY(peaks.cells.at(0).at(column).backlog >= own.cells[0][column].backlog);
        }
    }

    void manyFindingsDoNotCostThePeaks()
    {
        const auto peaksKept = [](bool areAllNotable) {
            const auto file = std::move(*HistoryFile::open({}));
            for (Millis at = 10s; at <= 80min; at += 10s) {
                for (int number = 0; areAllNotable && number < 40; ++number)
                    file->noteRead(QString("g%1").arg(number));
                std::ignore = file->record(crowd(at, false), {.megabytesPerDay = 3});
            }
            const Excerpt kept = *file->excerpt({{"g1"}, newYear.utc});
            return newYear.utc + 80min - std::ranges::find_if(kept.samples, [](const Sample &one) {
                                             return one.end - one.begin <= 30s;
                                         })->begin;
        };
        QVERIFY(peaksKept(true) > peaksKept(false) / 2);
    }

    void aVeryLargeClusterStoresPartitionsForNotableGroupsOnly()
    {
        const HistoryLimits limits{.partitionsPerPoll = 100};
        const auto file = open();
        const auto backlogOf = [&file](const Series &series, Millis at, size_t row = 0) {
            const Grid grid = *file->read(series, {newYear.utc + at - 10s, 10s, 1});
            return grid.rows.empty() ? -1 : grid.cells.at(row).at(0).backlog;
        };
        QVERIFY(file->record(crowd(10s, true), limits));
        QCOMPARE(backlogOf("g0", 10s), 1'000'001);
        QCOMPARE(backlogOf("g1", 10s), -1);
        QCOMPARE(backlogOf(std::nullopt, 10s, 1), 50 * 1'000'001);

        file->noteRead("g1");
        QVERIFY(file->record(crowd(20s, false), limits));
        QCOMPARE(backlogOf("g1", 20s), 1'000'002);
        QCOMPARE(backlogOf("g0", 20s), 1'000'002);
        QCOMPARE(backlogOf("g2", 20s), -1);

        // What was not stored is a gap to be rebuilt, though peaks have been made across it.
        for (Millis at = 30s; at <= 6min; at += 10s)
            QVERIFY(file->record(crowd(at, false), limits));
        QCOMPARE(
            std::ranges::min(*file->watched("g1", {0ms, Millis::max()}), {}, &TimeRange::from).from,
            newYear.utc + 10s);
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
    /// Forty groups of fifty partitions, whose backlogs grow by one at each poll. Only the first
    /// may have a finding.
    static Assessment crowd(Millis at, bool hasFinding)
    {
        Assessment poll{.at = newYear + at, .pace = 10s};
        for (int number = 0; number < 40; ++number) {
            GroupLag &group = poll.groups.emplace_back(QString("g%1").arg(number));
            group.findings = {
                {hasFinding && number == 0 ? FindingCode::FallingBehind : FindingCode::Healthy}};
            for (int partition = 0; partition < 50; ++partition)
                group.partitions.push_back(
                    {.id = {"t", partition}, .backlog = 1'000'000 + at / 10s});
            addUp(group);
        }
        return poll;
    }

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
