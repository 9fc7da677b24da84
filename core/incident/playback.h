// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/incident/incidentfile.h"

namespace lagwarden {

/// Reads a recording or an incident on a thread of its own, and never changes it.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(const QString &path, QObject *parent = nullptr);

    /// Null until it has been read.
    const IncidentPtr &incident() const { return m_incident; }
    /// The time from the first sample to the last thing that happened.
    IncidentFile::Span span() const { return m_span; }
    const std::optional<Failure> &failure() const { return m_failure; }

    void readGrid(const QString &group, const TimeColumns &columns, Millis until, QObject *context,
                  const std::function<void(const GridPtr &)> &done);
    /// Gives no sample for a time that lies in a gap.
    void readSample(const QString &group, Millis time, QObject *context,
                    const std::function<void(const std::optional<Sample> &)> &done);

signals:
    void loaded();
    void failed();

private:
    void fail(const Failure &failure);

    std::unique_ptr<IncidentFile> *m_file; ///< It is used only on the thread below.
    WorkerThread m_thread;
    IncidentPtr m_incident;
    IncidentFile::Span m_span;
    std::optional<Failure> m_failure;
};

} // namespace lagwarden
