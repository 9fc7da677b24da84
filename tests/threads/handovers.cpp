// SPDX-License-Identifier: GPL-3.0-or-later
// Qt hands work between threads under locks that ThreadSanitizer cannot see, as Qt is not built
// with it. The linker leads our calls of those Qt functions through here, which tells it of each
// hand-over and of nothing more: what a thread does after one is still checked.
#include <QCoreApplication>
#include <QFutureInterface>
#include <QThread>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>
#include <unistd.h>

#define ACTIVATE "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv"
// clang-format off: CMake reads each name whole from this file.
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE"
// clang-format on
#define WAIT "_ZN7QThread4waitE14QDeadlineTimer"
#define FINISH "_ZN20QFutureInterfaceBase14reportFinishedEv"
#define RESULTS "_ZN20QFutureInterfaceBase18reportResultsReadyEii"

namespace lagwarden::testing {

void tsanRelease(const void *token) __asm__("__tsan_release");
void tsanAcquire(const void *token) __asm__("__tsan_acquire");

void ignoreAccesses(const char *file, int line) __asm__("AnnotateIgnoreReadsBegin");
void heedAccesses(const char *file, int line) __asm__("AnnotateIgnoreReadsEnd");

void qtActivate(QObject *, const QMetaObject *, int, void **) __asm__("__real_" ACTIVATE);
bool qtInvoke(QObject *, void *, Qt::ConnectionType, qsizetype, void **, void *,
              void *) __asm__("__real_" INVOKE);
bool qtWait(QThread *, QDeadlineTimer) __asm__("__real_" WAIT);
void qtFinish(QFutureInterfaceBase *) __asm__("__real_" FINISH);
void qtResults(QFutureInterfaceBase *, int, int) __asm__("__real_" RESULTS);

void activate(QObject *sender, const QMetaObject *type, int signal,
              void **arguments) __asm__("__wrap_" ACTIVATE);
bool invoke(QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
            qsizetype count, void **arguments, void *names, void *types) __asm__("__wrap_" INVOKE);
void finish(QFutureInterfaceBase *future) __asm__("__wrap_" FINISH);
bool join(QThread *thread, QDeadlineTimer deadline) __asm__("__wrap_" WAIT);
void results(QFutureInterfaceBase *future, int begin, int end) __asm__("__wrap_" RESULTS);

namespace {

// Relaxed throughout, so that it orders nothing in the sanitizer's eyes.
std::atomic<int> handoversUnderWay;
thread_local int ownHandovers;

QThread *mainThread()
{
    static QThread *const thread = QThread::currentThread();
    return thread;
}

/// Qt copies the arguments inside its call, so the release comes after it, and receivers wait.
class Handover
{
    Q_DISABLE_COPY_MOVE(Handover)

public:
    explicit Handover(const QThread *receiver)
        : m_receiver(receiver == QThread::currentThread() ? nullptr : receiver)
    {
        count(1);
    }

    ~Handover()
    {
        if (m_receiver)
            tsanRelease(m_receiver);
        count(-1);
    }

private:
    void count(int change) const
    {
        if (!m_receiver)
            return;
        ownHandovers += change;
        handoversUnderWay.fetch_add(change, std::memory_order_relaxed);
    }

    const QThread *m_receiver;
};

/// Apart from the thread itself, which stands for what is handed to it.
const void *endOf(const QThread *thread)
{
    return reinterpret_cast<const char *>(thread) + sizeof(void *);
}

bool takeOver(void **arguments)
{
    // Qt frees this slot after joining a thread of its own, which the sanitizer cannot see. The
    // event is not ours until its type says that it is a hand-over.
    ignoreAccesses("", 0);
    if (thread_local bool isWatched = false; !std::exchange(isWatched, true))
        QObject::connect(QThread::currentThread(), &QThread::finished,
                         [] { tsanRelease(endOf(QThread::currentThread())); });
    const QEvent::Type type = static_cast<const QEvent *>(arguments[1])->type();
    heedAccesses("", 0);
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut) {
        while (ownHandovers == 0 && handoversUnderWay.load(std::memory_order_relaxed) > 0)
            std::this_thread::yield();
        tsanAcquire(QThread::currentThread());
    }
    return false;
}

void maskChildSignal(int how)
{
    sigset_t signal;
    sigemptyset(&signal);
    sigaddset(&signal, SIGCHLD);
    pthread_sigmask(how, &signal, nullptr);
}

/// Beside the sanitizer, QProcess learns of a child's end by a signal. The sanitizer holds a signal
/// back from a thread that waits inside Qt, so it must go to one that waits outside.
void receiveChildSignalsApart()
{
    maskChildSignal(SIG_BLOCK);
    pthread_atfork(nullptr, nullptr, [] { maskChildSignal(SIG_UNBLOCK); });
    std::thread([] {
        maskChildSignal(SIG_UNBLOCK);
        for (;;)
            pause();
    }).detach();
}

void listen()
{
    receiveChildSignalsApart();
    qputenv("QT_NO_GLIB", "1"); // One library fewer whose locks cannot be seen.
    mainThread();
    QInternal::registerCallback(QInternal::EventNotifyCallback, takeOver);
}
Q_CONSTRUCTOR_FUNCTION(listen)

} // namespace

/// Workers' signals and promises all go to the main thread. Any other route would be reported.
void activate(QObject *sender, const QMetaObject *type, int signal, void **arguments)
{
    const Handover handover(mainThread());
    qtActivate(sender, type, signal, arguments);
}

void finish(QFutureInterfaceBase *future)
{
    const Handover handover(mainThread());
    qtFinish(future);
}

void results(QFutureInterfaceBase *future, int begin, int end)
{
    const Handover handover(mainThread());
    qtResults(future, begin, end);
}

bool invoke(QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
            qsizetype count, void **arguments, void *names, void *types)
{
    // A call that blocks is made of a queued one and a wait that the sanitizer can see.
    if (type == Qt::BlockingQueuedConnection) {
        const auto task = std::make_shared<std::packaged_task<void()>>([=] {
            slot->call(receiver, arguments);
            slot->destroyIfLastRef();
        });
        const std::future<void> done = task->get_future();
        QMetaObject::invokeMethod(receiver, [task] { (*task)(); }, Qt::QueuedConnection);
        done.wait();
        return true;
    }
    const Handover handover(receiver->thread());
    return qtInvoke(receiver, slot, type, count, arguments, names, types);
}

bool join(QThread *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = qtWait(thread, deadline);
    if (hasEnded)
        tsanAcquire(endOf(thread));
    return hasEnded;
}

} // namespace lagwarden::testing
