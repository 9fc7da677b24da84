// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/connectionlist.h"
#include "tests/kafka/scale/chaos.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/suites.h"

#include <QDeadlineTimer>
#include <QTimer>

using namespace lagwarden;
using namespace lagwarden::testing;

/// A connection as the window has it, with history, probes and alarms, under chaos.
class Soak : public QObject
{
    Q_OBJECT

    std::unique_ptr<Chaos> m_chaos;
    std::vector<AssessmentPtr> m_polls; ///< Since the last harm began.
    std::atomic<int> m_pollCount = 0;
    std::atomic<int> m_wrongCount = 0;

    void check(const Assessment &assessment)
    {
        ++m_pollCount;
        if (const QString wrong = Chaos::wrongIn(assessment); !wrong.isEmpty()) {
            qWarning("WRONG: %s", qPrintable(wrong));
            ++m_wrongCount;
        }
    }

    /// Of the polls that begin from now on, the number of the first that lacks nothing.
    int pollsToRecover()
    {
        const Millis recovered = Instant::now().steady;
        size_t next = 0;
        for (int polls = 1; polls < 10; ++next) {
            if (!QTest::qWaitFor([&] { return m_polls.size() > next; }, 60'000))
                qFatal("Polling has hung.");
            const Assessment &poll = *m_polls[next];
            if (poll.at.steady - poll.sweepDuration < recovered)
                continue;
            const QString lacking = m_chaos->lackingIn(poll);
            if (lacking.isEmpty())
                return polls;
            qInfo("  poll %d: %s", polls++, qPrintable(lacking));
        }
        return INT_MAX;
    }

    static qsizetype threadCount()
    {
        return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

    void soak(Millis span)
    {
        const PacedProducer producer(m_chaos->bootstrap(), "live", 3, 30, 100);
        const PacedConsumers consumers(m_chaos->bootstrap(), {"live", {"live"}, 25});
        // So that calls are in flight whenever something breaks.
        const std::jthread hammer([this](const std::stop_token &stop) {
            for (Watcher watcher(m_chaos->makeReader()); !stop.stop_requested();
                 std::this_thread::sleep_for(200ms))
                check(watcher.poll());
        });
        ConnectionList connections([this](const Target &) { return m_chaos->makeReader(); });
        ClusterConnection *connection = connections.open(m_chaos->target());
        connection->setFocus("live");
        connect(connection, &ClusterConnection::polled, this, [this](const AssessmentPtr &poll) {
            check(*poll);
            m_polls.push_back(poll);
        });
        QVERIFY(pollsToRecover() < INT_MAX);

        int harms = 0;
        int slowest = 0;
        for (const QDeadlineTimer end(span); !end.hasExpired();) {
            for (const Chaos::Harm &harm : m_chaos->nextRound()) {
                m_polls.clear();
                Target second = m_chaos->target();
                second.profile.name = "second";
                ClusterConnection *passing = connections.open(second);
                QTimer::singleShot(++harms % 7 * 1s, passing,
                                   [&connections, passing] { connections.close(passing); });
                qInfo("%s", harm.name);
                harm.run();
                m_chaos->awaitRecovery();
                slowest = std::max(slowest, pollsToRecover());
            }
        }
        qInfo("%d harms, %d polls; right again by poll %d", harms, m_pollCount.load(), slowest);
        QVERIFY(slowest <= 3);
    }

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void noWrongNumberAndRightWithinThreePolls()
    {
        const qsizetype threadsBefore = threadCount();
        m_chaos = std::make_unique<Chaos>();
        KafkaAdmin(m_chaos->bootstrap()).setPartitions("live", 3, 3);
        soak(qEnvironmentVariable("LAGWARDEN_SOAK_MINUTES", "30").toInt() * 1min + 1s);
        QVERIFY(WorkerThread::waitForRetired(60s));
        m_chaos.reset();
        QCOMPARE(m_wrongCount.load(), 0);
        QVERIFY(threadCount() <= threadsBefore + 2); // Qt and the sanitizers keep some.
    }
};

LAGWARDEN_LONG_SUITE(Soak);
#include "tst_soak.moc"
