// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/grid.h"

#include <QObject>

class QLockFile;

namespace lagwarden {

class HistoryFile;

/// The part of History that lives on its thread: it chooses the file, and outlives a bad one.
class HistoryWorker : public QObject
{
    Q_OBJECT

public:
    explicit HistoryWorker(QString directory);
    ~HistoryWorker() override;

    void record(const AssessmentPtr &assessment);
    void read(quint64 ticket, const Series &series, const TimeColumns &columns);

signals:
    void recorded();
    void gridRead(quint64 ticket, const lagwarden::GridPtr &grid);
    void failed(const lagwarden::Failure &failure);

private:
    void openFor(const QString &clusterId);
    void openInMemory();
    void giveUpFile(const Failure &failure);

    QString m_directory;
    QString m_clusterId;
    std::unique_ptr<QLockFile> m_recorderLock;
    std::unique_ptr<HistoryFile> m_file;
};

} // namespace lagwarden
