// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/history.h"

#include "core/base/home.h"
#include "core/base/priority.h"
#include "core/base/text.h"
#include "core/store/historyfile.h"
#include "core/store/historyworker.h"

#include <QFile>

namespace lagwarden {

History::History(const QString &directory, QObject *parent)
    : QObject(parent)
    , m_worker(new HistoryWorker(directory))
    , m_thread(m_worker, u"history"_s)
{
    m_thread.post(yieldToWindow);
    connect(m_worker, &HistoryWorker::recorded, this, [this] { --m_waiting; });
    connect(m_worker, &HistoryWorker::problemChanged, this,
            [this](const std::optional<Failure> &problem) {
                m_problem = problem;
                emit problemChanged();
            });
    connect(m_worker, &HistoryWorker::gridRead, this, [this](quint64 ticket, const GridPtr &grid) {
        const auto reader = m_readers.extract(ticket);
        if (reader.mapped().context)
            reader.mapped().done(grid);
    });
}

void History::record(const AssessmentPtr &assessment)
{
    ++m_waiting;
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, assessment] {
        worker->record(assessment);
        emit worker->recorded();
    });
}

void History::noteShown(const QString &group)
{
    m_thread.post([worker = m_worker, group] { worker->noteRead(group); });
}

void History::read(const Series &series, const TimeColumns &columns, QObject *context,
                   std::function<void(const GridPtr &)> done, const Finish &finish)
{
    const quint64 ticket = ++m_tickets;
    m_readers[ticket] = {context, std::move(done)};
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, ticket, series, columns, finish] {
        Grid grid = worker->read(series, columns);
        worker->publish(ticket, finish ? finish(grid) : std::move(grid));
    });
}

void History::readPosition(const QString &group, Millis time, QObject *context,
                           const std::function<void(const std::optional<Position> &)> &done)
{
    m_thread.ask([worker = m_worker, group, time] { return worker->position(group, time); },
                 context, done);
}

void History::readExcerpt(const ExcerptQuery &query, QObject *context,
                          const std::function<void(const Excerpt &)> &done)
{
    m_thread.ask([worker = m_worker, query] { return worker->excerpt(query); }, context, done);
}

void History::readEvents(const QString &group, QObject *context,
                         const std::function<void(const Events &)> &done)
{
    m_thread.ask([worker = m_worker, group] { return worker->recentEvents(group); }, context, done);
}

void History::readGaps(const QString &group, TimeRange range, QObject *context,
                       const std::function<void(const std::optional<TimeRange> &)> &done)
{
    m_thread.ask([=, worker = m_worker] { return worker->unwatched(group, range); }, context, done);
}

void History::addRebuilt(const QString &group, const ExcerptPtr &past)
{
    m_thread.post([=, worker = m_worker] { worker->addRebuilt(group, *past); });
}

void History::add(const Event &event)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, event] { worker->add(event); });
}

QString historyDirectory()
{
    return dataDirectory() + u"/history"_s;
}

std::optional<Position> storedPosition(const QString &clusterId, const QString &group, Millis time)
{
    const QString path = HistoryFile::stemFor(historyDirectory(), clusterId) + u".sqlite"_s;
    if (!QFile::exists(path))
        return std::nullopt;
    const Result<std::unique_ptr<HistoryFile>> file = HistoryFile::open(path);
    if (!file)
        return std::nullopt;
    const Result<std::optional<Position>> found = (*file)->position(group, time);
    return found ? *found : std::nullopt;
}

} // namespace lagwarden
