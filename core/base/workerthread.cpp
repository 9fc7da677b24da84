// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/workerthread.h"

#include <QDeadlineTimer>
#include <QThread>

namespace lagwarden {
namespace {

std::vector<QThread *> &retired()
{
    static std::vector<QThread *> threads;
    return threads;
}

} // namespace

WorkerThread::WorkerThread(QObject *worker, const QString &name)
    : m_worker(worker)
    , m_thread(new QThread)
{
    m_thread->setObjectName(name);
    worker->moveToThread(m_thread);
    QObject::connect(m_thread, &QThread::finished, worker, &QObject::deleteLater);
    m_thread->start();
}

WorkerThread::~WorkerThread()
{
    // Its owner's QObject would otherwise disconnect later, from a worker in mid-destruction.
    m_worker->disconnect();
    // Queued, so that work already handed over, such as the last samples, is done first.
    QMetaObject::invokeMethod(m_worker, [thread = m_thread] { thread->quit(); });
    retired().push_back(m_thread);
    waitForRetired(0ms);
}

bool WorkerThread::waitForRetired(Millis patience)
{
    const QDeadlineTimer deadline(patience);
    std::erase_if(retired(), [&deadline](QThread *thread) {
        const bool ended = thread->wait(deadline);
        if (ended)
            delete thread;
        return ended;
    });
    return retired().empty();
}

} // namespace lagwarden
