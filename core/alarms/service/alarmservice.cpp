// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/alarmservice.h"

#include "core/access/keychain.h"
#include "core/alarms/service/alarmworker.h"
#include "core/base/priority.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QThread>

namespace lagwarden {
namespace {

/// A reading moves at every poll, which is no change of the alarm.
Alarm withoutReading(Alarm alarm)
{
    alarm.reading.reset();
    return alarm;
}

} // namespace

AlarmService::AlarmService(QObject *parent)
    : QObject(parent)
    , m_worker(new AlarmWorker)
    , m_thread(m_worker, u"alarms"_s)
{
    m_thread.post(yieldToWindow);
    connect(m_worker, &AlarmWorker::reported, this, &AlarmService::takeHealth);
    connect(&m_timer, &QTimer::timeout, this, &AlarmService::refresh);
    m_timer.start(1s);
    refresh();
}

void AlarmService::refresh()
{
    m_thread.post([worker = m_worker] { worker->look(); });
}

void AlarmService::takeHealth(const AlarmHealth &health)
{
    const AlarmHealth before = std::exchange(m_health, health);
    AlarmMessages news;
    for (const AlarmMessage &alarm : health.deliveryAlarms) {
        if (std::ranges::count(before.deliveryAlarms, alarm.key(), &AlarmMessage::key) == 0)
            news.push_back(alarm);
    }
    for (const AlarmMessage &alarm : before.deliveryAlarms) {
        if (std::ranges::count(health.deliveryAlarms, alarm.key(), &AlarmMessage::key) == 0)
            news.push_back(endMessage(alarm, Instant::now().utc));
    }
    if (!news.empty())
        emit deliveryChanged(news);
    if (!news.empty() || before.problems != health.problems
        || before.hasRefusals() != health.hasRefusals())
        emit changed();
    readKeychain();
}

/// Only the main thread may use the keychain. A locked one asks its user, so retries are rare.
void AlarmService::readKeychain()
{
    const Millis now = Instant::now().steady;
    QStringList due;
    for (const QString &entry : std::as_const(m_health.missingEntries)) {
        if (!m_keychainReadAt.contains(entry) || now - m_keychainReadAt[entry] >= 10min) {
            m_keychainReadAt[entry] = now;
            due << entry;
        }
    }
    Dispatcher::KeychainCopies copies;
    for (const QString &entry : std::as_const(due))
        copies[entry] = keychain::read(entry);
    if (!copies.empty())
        m_thread.post([worker = m_worker, copies] { worker->addKeychainEntries(copies); });
}

void AlarmService::giveUpRefused()
{
    m_thread.post([worker = m_worker] { worker->giveUpRefused(); });
}

void AlarmService::open(const AlarmPlace &place)
{
    m_views[place] = {++m_serials};
    m_thread.post(
        [worker = m_worker, place, watcher = m_watcher] { worker->open(place, watcher); });
}

void AlarmService::close(const AlarmPlace &place)
{
    m_views.erase(place);
    m_thread.post([worker = m_worker, place] { worker->close(place); });
}

void AlarmService::ask(const AlarmPlace &place,
                       const std::function<AlarmOutcome(AlarmWorker &)> &job, int View::*counter)
{
    if (!m_views.contains(place))
        return;
    ++m_waiting;
    if (counter)
        ++(m_views.at(place).*counter);
    m_thread.ask(
        [worker = m_worker, job] { return job(*worker); }, this,
        [this, place, counter, serial = m_views.at(place).serial](const AlarmOutcome &outcome) {
            --m_waiting;
            const auto view = m_views.find(place);
            if (view == m_views.end() || view->second.serial != serial)
                return;
            if (counter)
                --(view->second.*counter);
            const bool isSame = std::ranges::equal(view->second.alarms, outcome.alarms, {},
                                                   withoutReading, withoutReading)
                                && view->second.muted == outcome.muted;
            view->second.alarms = outcome.alarms;
            view->second.muted = outcome.muted;
            if (!outcome.news.empty())
                emit happened(place, outcome.news, outcome.messages);
            if (!isSame)
                emit changed();
            if (!outcome.calls.empty())
                emit called(outcome.calls);
        });
}

void AlarmService::judge(const AlarmPlace &place, const AssessmentPtr &assessment,
                         const TeamFilesPtr &team)
{
    ask(
        place, [=](AlarmWorker &worker) { return worker.judge(place, assessment, team); },
        &View::polls);
}

void AlarmService::tick(const AlarmPlace &place, Instant now)
{
    ask(place, [=](AlarmWorker &worker) { return worker.tick(place, now); }, &View::ticks);
}

int AlarmService::pollsWaiting(const AlarmPlace &place) const
{
    return m_views.contains(place) ? m_views.at(place).polls : 0;
}

int AlarmService::ticksWaiting(const AlarmPlace &place) const
{
    return m_views.contains(place) ? m_views.at(place).ticks : 0;
}

void AlarmService::obey(const AlarmPlace &place, const std::vector<AlarmAction> &orders, Millis now)
{
    ask(place, [=](AlarmWorker &worker) { return worker.obey(place, orders, now); });
}

const std::vector<Alarm> &AlarmService::alarms(const AlarmPlace &place) const
{
    static const std::vector<Alarm> none;
    const auto view = m_views.find(place);
    return view == m_views.end() ? none : view->second.alarms;
}

bool AlarmService::isMuted(const AlarmPlace &place, const QString &group) const
{
    const auto view = m_views.find(place);
    return view != m_views.end() && view->second.muted.contains(group);
}

qsizetype AlarmService::finishSending(Millis patience)
{
    const auto isFlushed = std::make_shared<bool>(false);
    m_thread.ask([worker = m_worker] { return worker->retire(), true; }, this,
                 [isFlushed](bool) { *isFlushed = true; });
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::msleep(5)) {
        QCoreApplication::processEvents();
        if (*isFlushed && m_health.unsent() == 0)
            break;
    }
    return m_health.unsent();
}

} // namespace lagwarden
