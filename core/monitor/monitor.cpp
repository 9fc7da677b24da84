// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/monitor.h"

#include "core/base/priority.h"
#include "core/base/text.h"

#include <QTimer>

namespace lagwarden {

class MonitorWorker : public QObject
{
    Q_OBJECT

public:
    MonitorWorker(Poller poller, SweepScope sweepScope, std::stop_token stop)
        : m_poller(std::move(poller))
        , m_sweepScope(std::move(sweepScope))
        , m_stop(std::move(stop))
        , m_nextPoll(new QTimer(this))
    {
        m_nextPoll->setSingleShot(true);
        m_nextPoll->setTimerType(Qt::PreciseTimer);
        connect(m_nextPoll, &QTimer::timeout, this, &MonitorWorker::poll);
        if (PastRebuilder *rebuilder = m_poller.rebuilder())
            rebuilder->onReady = [this] {
                QMetaObject::invokeMethod(this, &MonitorWorker::pollSoon);
            };
    }

    void setSpeed(double speed)
    {
        m_speed = speed;
        m_poller.reader().setSpeed(speed);
        pollSoon();
    }

    void setSweepScope(const SweepScope &sweepScope) { m_sweepScope = sweepScope; }
    Poller &poller() { return m_poller; }
    /// It goes through the timer, so that many requests make one sweep.
    void pollSoon() { m_nextPoll->start(0ms); }

signals:
    void assessed(const lagwarden::AssessmentPtr &assessment);
    void recalled(const lagwarden::AssessmentPtr &assessment);
    void rebuilt(const QString &group, const lagwarden::ExcerptPtr &past);

private:
    /// A commit is timed to within one poll, so the first forecasts need quicker ones. Not on a
    /// cluster that is slow or large, or that someone has chosen to poll rarely.
    bool isWarmingUp(const Assessment &assessment) const
    {
        return elapsed(m_began, Instant::now()) < 16s && !assessment.failure
               && assessment.pace <= 2s && assessment.sweepDuration < 150ms
               && assessment.groups.size() <= 300;
    }

    void poll()
    {
        std::erase_if(m_published, [](const AssessmentPtr &one) { return one.use_count() == 1; });
        while (!m_stop.stop_requested()) {
            const AssessmentPtr past = m_poller.pollPast(m_sweepScope);
            if (!past)
                break;
            emit recalled(past);
        }
        if (m_stop.stop_requested())
            return;
        const AssessmentPtr assessment = m_poller.poll(m_sweepScope, m_stop);
        if (m_speed > 0)
            m_nextPoll->start(Poller::restAfter(*assessment)
                              / (m_speed > 1 || isWarmingUp(*assessment) ? 4 : 1));
        m_published.push_back(assessment);
        emit assessed(assessment);
        if (PastRebuilder *rebuilder = m_poller.rebuilder()) {
            for (auto &[group, past] : rebuilder->takeExcerpts())
                emit rebuilt(group, std::make_shared<const Excerpt>(std::move(past)));
        }
    }

    Poller m_poller;
    SweepScope m_sweepScope;
    std::stop_token m_stop;
    QTimer *m_nextPoll;
    /// Kept until the others have let go, as freeing a large one would stall the window.
    std::vector<AssessmentPtr> m_published;
    double m_speed = 1;
    Instant m_began = Instant::now();
};

Monitor::Monitor(std::unique_ptr<ClusterReader> reader, Millis interval,
                 const SweepScope &sweepScope, ProbeOptions probing, NotesUse notes,
                 QObject *parent)
    : QObject(parent)
    , m_worker(new MonitorWorker(Poller(std::move(reader), interval, std::move(probing), notes),
                                 sweepScope, m_stop.get_token()))
    , m_thread(m_worker, u"monitor"_s)
{
    m_thread.post(yieldToWindow);
    connect(m_worker, &MonitorWorker::assessed, this, &Monitor::assessed);
    connect(m_worker, &MonitorWorker::recalled, this, &Monitor::recalled);
    connect(m_worker, &MonitorWorker::rebuilt, this, &Monitor::rebuilt);
    pollNow();
}

Monitor::~Monitor()
{
    m_stop.request_stop(); // A worker in mid-sweep reads no queued calls.
}

void Monitor::setSweepScope(const SweepScope &sweepScope)
{
    QMetaObject::invokeMethod(
        m_worker, [worker = m_worker, sweepScope] { worker->setSweepScope(sweepScope); });
}

void Monitor::setImported(const std::map<QString, RateSpans> &rates)
{
    QMetaObject::invokeMethod(m_worker,
                              [worker = m_worker, rates] { worker->poller().setImported(rates); });
}

void Monitor::setAlarms(const AlarmLevels &alarms)
{
    m_thread.post([worker = m_worker, alarms] { worker->poller().setAlarms(alarms); });
}

void Monitor::dismiss(const QString &group, const QString &topic, bool isDismissed)
{
    m_thread.post([=, worker = m_worker] { worker->poller().dismiss(group, topic, isDismissed); });
    pollNow();
}

void Monitor::requestPast(const QString &group, TimeRange range)
{
    m_thread.post([=, worker = m_worker] {
        PastRebuilder *rebuilder = worker->poller().rebuilder();
        if (rebuilder && rebuilder->request(group, range))
            worker->pollSoon();
    });
}

void Monitor::setSpeed(double speed)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, speed] { worker->setSpeed(speed); });
}

void Monitor::pollNow()
{
    QMetaObject::invokeMethod(m_worker, &MonitorWorker::pollSoon);
}

void Monitor::pollAfresh(const std::function<void()> &isNext)
{
    m_thread.ask([] { return true; }, this, [isNext](bool) { isNext(); });
    pollNow();
}

} // namespace lagwarden

#include "monitor.moc"
