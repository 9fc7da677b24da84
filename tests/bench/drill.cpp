// SPDX-License-Identifier: GPL-3.0-or-later
// The real window at 1080p on very large simulated clusters. The simulation shares the process,
// so its time and memory count against the window.
#include "core/drill/drillreader.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "ui/dashboard/dashboard.h"
#include "ui/groups/grouplist.h"
#include "ui/shell/clusterview.h"
#include "ui/shell/mainwindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <atomic>

namespace lagwarden::bench {
namespace {

QString serviceName(int number)
{
    return QString("service-%1-consumer").arg(number);
}

/// The first group has a fiftieth of the partitions, and it and one in fifty fall behind.
drill::Scenario largeCluster(int groups, int partitions)
{
    const auto stage = [=](drill::SimulatedCluster &cluster) {
        for (int number = 0, left = partitions; number < groups; ++number) {
            const int size = number == 0 ? partitions / 50 : left / (groups - number);
            const QString topic = QString("service-%1-events").arg(number);
            left -= size;
            cluster.setPartitions(topic, size);
            cluster.setProduceRate(topic, 20.0 * size);
            cluster.setConsumers(serviceName(number), {topic},
                                 {4, (number % 50 == 0 ? 4.0 : 10.0) * size});
        }
    };
    return {.noise = 0.1, .steps = {{0s, stage}}};
}

class LargeDrill
{
public:
    /// With `isStepped`, its time passes only by step().
    LargeDrill(int groups, int partitions, Millis interval, bool isStepped)
        : m_connections([=, this](const Target &) {
            return std::make_unique<drill::DrillReader>(largeCluster(groups, partitions),
                                                        isStepped ? m_clock : Instant::now);
        })
        , m_connection(*m_connections.open({{.name = "large", .interval = interval}, "large"}))
    {
        if (isStepped)
            m_connection.setSpeed(1); // Its time then follows its polls, not the real clock.
        window.setGeometry(0, 0, 1920, 1080);
        window.show();
        if (!QTest::qWaitFor([this] { return bool(m_connection.latest()); }, 60'000)
            || m_connection.latest()->totals.backlog.expected != partitions)
            qFatal("The drill was not staged in full.");
        window.chooseGroup(serviceName(0));
    }

    /// Makes one poll, and waits until it is stored and judged. Returns how soon it was on screen.
    double step(Millis span)
    {
        *m_passed = m_passed->load() + span;
        const double time = millisecondsOf([this] {
            m_connection.pollNow();
            while (m_connection.latest()->at.steady < m_clock().steady)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::processEvents();
        });
        while (m_connection.history().waiting() > 0 || m_connections.alarms().waiting() > 0)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return time;
    }

private:
    std::shared_ptr<std::atomic<Millis>> m_passed = std::make_shared<std::atomic<Millis>>();
    Clock m_clock = [began = Instant::now(), passed = m_passed] { return began + passed->load(); };
    ConnectionList m_connections;
    ClusterConnection &m_connection;

public:
    MainWindow window{m_connections};
};

/// The longest wait of a 1 ms timer in each second, while something is done every 50 ms.
Samples stallsWhile(const std::function<void(int)> &act)
{
    constexpr int seconds = 15;
    Samples longest(seconds);
    QElapsedTimer clock;
    clock.start();
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&, last = qint64()]() mutable {
        const qint64 now = clock.nsecsElapsed();
        double &gap = longest[std::min<qint64>(seconds - 1, clock.elapsed() / 1000)];
        gap = std::max(gap, double(now - std::exchange(last, now)) / 1e6);
    });
    beat.start(1ms);
    QTimer driver;
    QObject::connect(&driver, &QTimer::timeout, [&act, turn = 0]() mutable { act(turn++); });
    driver.start(50ms);
    QEventLoop loop;
    QTimer::singleShot(seconds * 1s, &loop, &QEventLoop::quit);
    loop.exec();
    return longest;
}

} // namespace

void measureStalls()
{
    LargeDrill drill(50'000, 1'000'000, 2s, false);
    MainWindow &window = drill.window;
    ClusterView &view = *window.findChild<ClusterView *>();
    QListView &list = *window.findChild<QListView *>("groups");
    QLineEdit &filter = *view.groupList()->findChild<QLineEdit *>();
    QTest::qWait(30'000);

    const auto scroll = [](QAbstractScrollArea &area, int turn) {
        QScrollBar &bar = *area.verticalScrollBar();
        bar.setValue(bar.maximum() * (turn % 97) / 96);
    };
    const auto scrollTable = [&](const Series &series, int turn) {
        if (turn == 0)
            view.choose(series);
        else if (turn == 1)
            view.dashboard()->showTab(1);
        for (QTableView *table : window.findChildren<QTableView *>()) {
            if (table->isVisible() && turn > 1)
                scroll(*table, turn);
        }
    };
    const std::vector<std::pair<QString, std::function<void(int)>>> actions{
        {"scrolling the groups", [&](int turn) { scroll(list, turn); }},
        {"typing a filter",
         [&](int turn) {
             const QString text = "service-12";
             if (turn % 20 < 10)
                 QTest::keyClicks(&filter, text.at(turn % 10));
             else
                 QTest::keyClick(&filter, Qt::Key_Backspace);
         }},
        {"switching groups",
         [&](int turn) {
             filter.clear();
             if (turn % 4 == 0)
                 view.choose(turn % 12 == 0 ? Series() : serviceName(turn % 12 == 4 ? 0 : turn));
         }},
        {"scrolling 20,000 partitions", [&](int turn) { scrollTable(serviceName(0), turn); }},
        {"scrolling the table of groups", [&](int turn) { scrollTable({}, turn); }}};
    double longest = 0;
    for (const auto &[name, act] : actions) {
        const Samples stalls = stallsWhile(act);
        report("Longest stall in a second, " + name, "ms", stalls);
        longest = std::max(longest, worstOf(stalls));
    }
    report("Peak memory", "MB", {peakMegabytes()});
    verdict("every stall under 50 ms", longest < 50);
}

void runDrillOf(int groups)
{
    LargeDrill drill(groups, groups * 20, 1h, true);
    const auto poll = [&drill] { return drill.step(2s); };
    sample(40, poll);
    const double before = cpuSeconds();
    const Samples polls = sample(30, poll);
    say(QString("%1 %2 %3")
            .arg(std::reduce(polls.begin(), polls.end()) / 30)
            .arg(peakMegabytes())
            .arg((cpuSeconds() - before) * 1000 / 30));
}

void measureDrill()
{
    const auto run = [](int groups) {
        const Samples figures = figuresFrom({"drill-of", QString::number(groups)});
        const QString size = QString("%1 groups, %2 partitions: ").arg(groups).arg(groups * 20);
        report(size + "a poll", "ms", {figures.at(0)});
        report(size + "processor, with history and alarms", "ms", {figures.at(2)});
        report(size + "peak memory", "MB", {figures.at(1)});
        return figures;
    };
    const Samples small = run(500);
    const Samples middle = run(5000);
    compareSizes(small, middle);
    const Samples large = run(50'000);
    compareSizes(middle, large);
    verdict("a poll of a million partitions within 2 s", large.at(0) <= 2000);
    verdict("under 1.5 GB", large.at(1) < 1500);
}

void measureWeek()
{
    constexpr Millis interval = 1min;
    constexpr Millis week = 7 * 24h;
    LargeDrill drill(100, 1000, interval, true);
    Samples lateMemory;
    for (Millis at = interval; at <= week; at += interval) {
        drill.step(interval);
        if (at % 24h == 0s)
            report(QString("100 groups, 1,000 partitions: after %1 days").arg(at / 24h), "MB",
                   {residentMegabytes()});
        if (at % 1h == 0s && at >= week / 2)
            lateMemory.push_back(residentMegabytes());
    }
    verdict("under 5%", report("Growth over the second half of the week", "%",
                               {(worstOf(lateMemory) / lateMemory.front() - 1) * 100})
                            < 5);
}

void measureDay()
{
    constexpr Millis interval = 30s;
    LargeDrill drill(1000, 10'000, interval, true);
    for (Millis at = interval; at <= 24h; at += interval) {
        drill.step(interval);
        if (at % 6h == 0s)
            report(QString("1,000 groups, 10,000 partitions: after %1 h").arg(at / 1h), "MB",
                   {residentMegabytes()});
    }
    verdict("under 250 MB",
            report("Peak memory over the simulated day", "MB", {peakMegabytes()}) < 250);
}

} // namespace lagwarden::bench
