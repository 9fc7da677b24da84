// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/historyworker.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/store/historyfile.h"

#include <QDir>
#include <QLockFile>

namespace lagwarden {

HistoryWorker::HistoryWorker(QString directory)
    : m_directory(std::move(directory))
{}

HistoryWorker::~HistoryWorker() = default;

void HistoryWorker::record(const AssessmentPtr &assessment)
{
    if (assessment->failure)
        return;
    if (!m_file || assessment->clusterId != m_clusterId)
        openFor(assessment->clusterId);
    // While another window records this cluster, this one only reads; it takes over afterwards.
    if (m_recorderLock && !m_recorderLock->isLocked() && !m_recorderLock->tryLock(0)
        && m_recorderLock->error() == QLockFile::LockFailedError) {
        return;
    }
    if (!m_file)
        return;
    if (const Result<> recorded = m_file->record(*assessment); !recorded)
        giveUpFile(recorded.failure());
}

void HistoryWorker::read(quint64 ticket, const Series &series, const TimeColumns &columns)
{
    Result<Grid> grid = m_file ? m_file->read(series, columns) : GridBuilder(columns).take();
    if (!grid) {
        giveUpFile(grid.failure());
        grid = GridBuilder(columns).take();
    }
    grid->series = series;
    emit gridRead(ticket, std::make_shared<const Grid>(std::move(*grid)));
}

void HistoryWorker::openFor(const QString &clusterId)
{
    m_clusterId = clusterId;
    if (m_directory.isEmpty()) {
        openInMemory();
        return;
    }
    QDir().mkpath(m_directory);
    const QString stem = m_directory + u'/' + fileStemFor(clusterId);
    Result<std::unique_ptr<HistoryFile>> file = HistoryFile::open(stem + u".sqlite"_s);
    if (!file) {
        giveUpFile(file.failure());
        return;
    }
    m_file = std::move(*file);
    m_recorderLock = std::make_unique<QLockFile>(stem + u".lock"_s);
    m_recorderLock->setStaleLockTime(0); // Held for days; stale only when its process is gone.
}

void HistoryWorker::openInMemory()
{
    m_file.reset();
    m_recorderLock.reset();
    if (Result<std::unique_ptr<HistoryFile>> file = HistoryFile::open({}))
        m_file = std::move(*file);
    else
        emit failed(file.failure());
}

void HistoryWorker::giveUpFile(const Failure &failure)
{
    emit failed(failure);
    openInMemory();
}

} // namespace lagwarden
