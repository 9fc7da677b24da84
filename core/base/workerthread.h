// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QObject>

#include <QFutureWatcher>
#include <QPromise>

class QThread;

namespace lagwarden {

/// A worker whose only job is to keep a plain object, and to destroy it on the worker's thread.
template<typename T>
QObject *ownerOf(std::unique_ptr<T> object)
{
    struct Owner : QObject
    {
        std::unique_ptr<T> owned;
    };
    auto *owner = new Owner;
    owner->owned = std::move(object);
    return owner;
}

/// Runs a worker object on its own QThread. Destruction never blocks: the thread ends by itself
/// and deletes the worker there, because closing a Kafka handle has no fixed time bound.
/// Use from the main thread only.
class WorkerThread
{
    Q_DISABLE_COPY_MOVE(WorkerThread)

public:
    WorkerThread(QObject *worker, const QString &name);
    ~WorkerThread();

    /// Runs `job` on the thread, then `done` with its result on this one, unless `context` is gone.
    template<typename Job, typename Done>
    void ask(const Job &job, QObject *context, const Done &done)
    {
        using Answer = std::invoke_result_t<Job>;
        const auto promise = std::make_shared<QPromise<void>>();
        const auto answer = std::make_shared<std::optional<Answer>>();
        auto *watcher = new QFutureWatcher<void>(context);
        QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, answer, done] {
            watcher->deleteLater();
            if (*answer)
                done(**answer);
        });
        promise->start();
        watcher->setFuture(promise->future());
        QMetaObject::invokeMethod(m_worker, [job, promise, answer] {
            answer->emplace(job());
            promise->finish();
        });
    }

    void post(const std::function<void()> &job) { QMetaObject::invokeMethod(m_worker, job); }

    /// Waits for the threads of destroyed instances. False when some are still running.
    static bool waitForRetired(Millis patience);

private:
    QObject *m_worker;
    QThread *m_thread;
};

} // namespace lagwarden
