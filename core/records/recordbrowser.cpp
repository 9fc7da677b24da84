// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordbrowser.h"

#include "core/base/text.h"

namespace lagwarden {

RecordBrowser::RecordBrowser(std::unique_ptr<ClusterInspector> inspector, QObject *parent)
    : QObject(parent)
    , m_inspector(inspector.get())
    , m_thread(ownerOf(std::move(inspector)), u"records"_s)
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
    m_thread.ask([inspector = m_inspector, ask,
                  stop] { return stop.stop_requested() ? Answer() : ask(*inspector, stop); },
                 this,
                 [this, signal, stop](const Answer &answer) {
                     if (!stop.stop_requested())
                         emit(this->*signal)(answer);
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
