// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/base/workerthread.h"
#include "core/incident/incidentstore.h"
#include "core/runbook/teamfiles.h"

#include <QTimer>

namespace lagwarden {

/// The incidents, this computer's and its colleagues', and the team's files, read and written on a
/// thread of their own. What is added shows only once it is on disk, or is known not to be.
class IncidentService : public QObject
{
    Q_OBJECT

public:
    explicit IncidentService(QObject *parent = nullptr);

    /// Lists the incidents of all clusters, newest first.
    const std::vector<IncidentPtr> &incidents() const { return m_view.incidents; }
    IncidentPtr find(const QString &id) const;
    const TeamFilesPtr &team() const { return m_team; }
    bool hasReadTeam() const { return m_hasReadTeam; }

    /// Files that cannot be read or written, and mistakes in the team's.
    std::vector<Notice> notices() const;
    qsizetype unsaved() const { return m_view.unsaved; }

    /// Returns the new incident's id.
    QString declare(const IncidentDetails &details, const IncidentPlace &place, Millis at);
    void add(const QString &id, const Events &events);
    /// `done` is told whether it was saved.
    void add(const QString &id, const Excerpt &excerpt, QObject *context,
             const std::function<void(bool)> &done);

    /// Exports an incident's file. To import one, copy it to newIncidentPath().
    void copy(const QString &from, const QString &to, QObject *context,
              const std::function<void(const Result<> &)> &done);

    /// Makes the events that bring an incident's checklist and runbook facts up to the team's
    /// files.
    Events teamNews(const Incident &incident, Millis at) const;

    /// Looks at the files now, rather than within two seconds.
    void refresh();

signals:
    void changed();
    /// Something that was done here is now in the team's store.
    void shared();

private:
    struct Writer;

    Writer *m_writer; ///< It belongs to the thread below, and is used only there.
    WorkerThread m_thread;
    WorkerThread m_copier; ///< A long copy must not keep an answer waiting.
    QTimer m_timer;
    int m_looks = 0;
    bool m_hasReadTeam = false;
    IncidentStore::View m_view;
    TeamFilesPtr m_team = std::make_shared<const TeamFiles>();
};

QString newIncidentPath(Millis at);

} // namespace lagwarden
