// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QObject>

class QThread;

namespace lagwarden {

/// Runs a worker object on its own QThread. Destruction never blocks: the thread ends by itself
/// and deletes the worker there, because closing a Kafka handle has no fixed time bound.
/// Use from the main thread only.
class WorkerThread
{
    Q_DISABLE_COPY_MOVE(WorkerThread)

public:
    WorkerThread(QObject *worker, const QString &name);
    ~WorkerThread();

    /// Waits for the threads of destroyed instances. False when some are still running.
    static bool waitForRetired(Millis patience);

private:
    QObject *m_worker;
    QThread *m_thread;
};

} // namespace lagwarden
