// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordbrowser.h"

#include "core/base/text.h"

#include <QFutureWatcher>
#include <QPromise>

namespace lagwarden {

namespace {

class InspectorOwner : public QObject
{
public:
    explicit InspectorOwner(std::unique_ptr<ClusterInspector> inspector)
        : m_inspector(std::move(inspector))
    {}

private:
    std::unique_ptr<ClusterInspector> m_inspector;
};

} // namespace

RecordBrowser::RecordBrowser(std::unique_ptr<ClusterInspector> inspector, QObject *parent)
    : QObject(parent)
    , m_inspector(inspector.get())
    , m_worker(new InspectorOwner(std::move(inspector)))
    , m_thread(m_worker, u"records"_s)
{}

RecordBrowser::~RecordBrowser()
{
    m_stop.request_stop();
}

void RecordBrowser::cancel()
{
    std::exchange(m_stop, {}).request_stop();
}

template<typename Answer, typename Ask>
void RecordBrowser::request(void (RecordBrowser::*signal)(const Answer &), const Ask &ask)
{
    cancel();
    const std::stop_token stop = m_stop.get_token();
    const auto promise = std::make_shared<QPromise<Answer>>();
    auto *watcher = new QFutureWatcher<Answer>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, signal, stop] {
        if (!stop.stop_requested())
            emit(this->*signal)(watcher->result());
        watcher->deleteLater();
    });
    promise->start();
    watcher->setFuture(promise->future());
    QMetaObject::invokeMethod(m_worker, [inspector = m_inspector, ask, promise, stop] {
        if (!stop.stop_requested())
            promise->addResult(ask(*inspector, stop));
        promise->finish();
    });
}

void RecordBrowser::read(const TopicPartition &partition, qint64 offset)
{
    request(&RecordBrowser::wasRead,
            [partition, offset](ClusterInspector &inspector, const std::stop_token &stop) {
                return inspector.read({partition, offset, pageLength, keptBytes}, stop);
            });
}

void RecordBrowser::sample(const TopicPartition &partition, qint64 from, qint64 to)
{
    request(&RecordBrowser::wasSampled,
            [partition, from, to](ClusterInspector &inspector, const std::stop_token &stop) {
                return sampleKeys(inspector, partition, from, to, stop);
            });
}

} // namespace lagwarden
