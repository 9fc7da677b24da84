// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/store/grid.h"
#include "core/store/positions.h"
#include "core/store/sample.h"

#include <QPointer>

namespace lagwarden {

class HistoryWorker;

/// A cluster's history, recorded and read on a thread of its own.
class History : public QObject
{
    Q_OBJECT

public:
    /// With no directory, the history is kept in memory only.
    explicit History(const QString &directory, QObject *parent = nullptr);

    /// Queues the assessment for writing. Any later read sees it.
    void record(const AssessmentPtr &assessment);
    int waiting() const { return m_waiting; }
    /// Says that the group is on screen. Any read of its history says so too.
    void noteShown(const QString &group);
    /// Further work on a grid, which is done on the history's thread.
    using Finish = std::function<Grid(const Grid &)>;
    /// Calls `done` later on this thread, unless `context` is gone by then.
    void read(const Series &series, const TimeColumns &columns, QObject *context,
              std::function<void(const GridPtr &)> done, const Finish &finish = {});

    /// Like read(), but finds the group's last commits at or before `time`.
    void readPosition(const QString &group, Millis time, QObject *context,
                      const std::function<void(const std::optional<Position> &)> &done);

    void readExcerpt(const ExcerptQuery &query, QObject *context,
                     const std::function<void(const Excerpt &)> &done);
    void readEvents(const QString &group, QObject *context,
                    const std::function<void(const Events &)> &done);

    /// Like read(), but gives the range from the group's first gap within `range` to its last.
    void readGaps(const QString &group, TimeRange range, QObject *context,
                  const std::function<void(const std::optional<TimeRange> &)> &done);
    /// Fills the group's gaps from a rebuilt past, for all later reads but that of a position.
    void addRebuilt(const QString &group, const ExcerptPtr &past);
    /// Stores an event that a person marks. Any window may, not only the one that records.
    void add(const Event &event);

    /// Why history is kept in memory only, or is not pruned, if so.
    const std::optional<Failure> &problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    struct Reader
    {
        QPointer<QObject> context;
        std::function<void(const GridPtr &)> done;
    };

    HistoryWorker *m_worker;
    WorkerThread m_thread;
    std::map<quint64, Reader> m_readers;
    quint64 m_tickets = 0;
    int m_waiting = 0;
    std::optional<Failure> m_problem;
};

QString historyDirectory();
/// Reads the file directly, and blocks. Nothing when there is no such file or position.
std::optional<Position> storedPosition(const QString &clusterId, const QString &group, Millis time);

} // namespace lagwarden
