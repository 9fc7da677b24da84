// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillreader.h"
#include "core/monitor/monitor.h"
#include "tests/support/assessing.h"
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

class ScriptedReader : public ClusterReader
{
public:
    explicit ScriptedReader(std::function<Snapshot(const std::stop_token &)> script)
        : m_script(std::move(script))
    {}
    Snapshot sweep(const SweepScope &, const std::stop_token &stop) override
    {
        return m_script(stop);
    }
    std::unique_ptr<ClusterInspector> makeInspector() const override
    {
        return drill::DrillReader({}).makeInspector();
    }
    std::unique_ptr<ClusterWriter> makeWriter() const override { return nullptr; }

private:
    std::function<Snapshot(const std::stop_token &)> m_script;
};

} // namespace

class Monitoring : public QObject
{
    Q_OBJECT

private slots:
    void aDrillsPastReachesThePresentHoweverSlowlyItIsPlayed()
    {
        Instant now;
        drill::DrillReader reader({.opensAt = 1min}, [&now] { return now; });
        Instant last;
        for (; const std::optional<Snapshot> past = reader.sweepPast({}); now = now + 2s)
            last = past->at;
        QVERIFY(now.steady > 30s);
        QVERIFY(now.steady - last.steady <= ClusterReader::pastPace);
    }

    void slowSweepsStretchThePaceAndOneAloneDoesNot()
    {
        Millis duration{};
        Poller poller(std::make_unique<ScriptedReader>(
                          [&](auto &) { return Snapshot{.duration = duration}; }),
                      2s);
        for (const auto &[took, pace] : {std::pair<Millis, Millis>(50ms, 2s),
                                         {4s, 2s},
                                         {50ms, 2s},
                                         {3s, 2s},
                                         {3s, 9s},
                                         {50ms, 2s}}) {
            duration = took;
            const AssessmentPtr assessment = poller.poll({});
            QCOMPARE(assessment->pace.count(), pace.count());
            QVERIFY(Poller::restAfter(*assessment) > 0ms);
        }
    }

    void theTimeSpentAssessingComesOutOfTheRest()
    {
        QCOMPARE(Poller::restAfter({.sweepDuration = 100ms, .assessDuration = 400ms, .pace = 2s}),
                 1500ms);
    }

    void pollsAgainAndAgainOffTheCallersThread()
    {
        std::atomic<QThread *> polledOn = nullptr;
        {
            const Monitor monitor(std::make_unique<ScriptedReader>([&](auto &) {
                                      polledOn = QThread::currentThread();
                                      return snapshotOf(Instant::now(), {{0, 1, 4}});
                                  }),
                                  1ms, {});
            const QSignalSpy assessed(&monitor, &Monitor::assessed);
            QTRY_VERIFY(assessed.size() >= 3);
            QCOMPARE(assessed[2][0].value<AssessmentPtr>()->totals.backlog.value(), 3);
            QVERIFY(polledOn != QThread::currentThread());
        }
        QVERIFY(WorkerThread::waitForRetired(30s));
    }

    void closingNeverWaitsForASweep()
    {
        QSemaphore entered;
        QSemaphore released;
        std::atomic<bool> sawStop = false;
        {
            const Monitor monitor(
                std::make_unique<ScriptedReader>([&](const std::stop_token &stop) {
                    entered.release();
                    released.acquire();
                    sawStop = stop.stop_requested();
                    return Snapshot();
                }),
                2s, {});
            entered.acquire();
        }
        QVERIFY(!WorkerThread::waitForRetired(0ms));
        released.release();
        QVERIFY(WorkerThread::waitForRetired(30s));
        QVERIFY(sawStop);
    }

    void drillsOpenInTroubleWithHistoryAndRecover()
    {
        for (const QString name : {"producer-surge", "no-consumers"}) {
            Instant now = newYear;
            Poller poller(std::make_unique<drill::DrillReader>(*drill::loadScenario(name),
                                                               [&now] { return now; }),
                          2s);
            int past = 0;
            while (const AssessmentPtr assessment = poller.pollPast({})) {
                QVERIFY(assessment->at.utc < now.utc);
                ++past;
            }
            QVERIFY(past > 100);
            QVERIFY(poller.poll({})->groups.front().trouble());
            for (; now.steady < newYear.steady + 2h; now = now + 5s)
                poller.poll({});
            QCOMPARE(poller.poll({})->groups.front().severity(), Severity::Normal);
        }
    }
};

LAGWARDEN_SUITE(Monitoring);
#include "tst_monitor.moc"
