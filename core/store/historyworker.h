// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/grid.h"
#include "core/store/historylimits.h"
#include "core/store/positions.h"
#include "core/store/rebuilthistory.h"

#include <QObject>

class QLockFile;

namespace lagwarden {

class HistoryFile;

/// The part of History that lives on its thread. It opens the cluster's file, and records in memory
/// while that file cannot be used.
class HistoryWorker : public QObject
{
    Q_OBJECT

public:
    explicit HistoryWorker(QString directory);
    ~HistoryWorker() override;

    void record(const AssessmentPtr &assessment);
    void noteRead(const QString &group);
    Grid read(const Series &series, const TimeColumns &columns);
    void publish(quint64 ticket, Grid grid);

    std::optional<Position> position(const QString &group, Millis time);
    Excerpt excerpt(const ExcerptQuery &query);
    Events recentEvents(const QString &group);
    void add(const Event &event);
    void addRebuilt(const QString &group, const Excerpt &past);
    std::optional<TimeRange> unwatched(const QString &group, TimeRange range);

signals:
    void recorded();
    void gridRead(quint64 ticket, const lagwarden::GridPtr &grid);
    void problemChanged(const std::optional<lagwarden::Failure> &problem);

private:
    bool recordInFile(const Assessment &assessment);
    void recordInMemory(const Assessment &assessment);
    bool isFileFresh();
    bool isFreshOnlyInMemory(const QString &group);
    std::vector<TimeRange> watched(const QString &group, TimeRange range);
    void openFile();
    void giveUpFile(const Failure &failure);
    void setProblem(const std::optional<Failure> &problem);

    QString m_directory;
    QString m_clusterId;
    std::unique_ptr<QLockFile> m_recorderLock;
    std::unique_ptr<HistoryFile> m_file;
    std::unique_ptr<HistoryFile> m_memory; ///< What could not go into the file.
    RebuiltHistory m_rebuilt;
    /// Kept until the others have let go, as freeing a large one would stall the window.
    std::vector<GridPtr> m_published;
    std::optional<Failure> m_problem;
    Millis m_now{};
    Millis m_retryAt{};
    Millis m_freshAfter{}; ///< A last sample before this UTC time is stale.
};

} // namespace lagwarden
