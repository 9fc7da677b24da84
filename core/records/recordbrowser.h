// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/records/keysample.h"

#include <QObject>

#include <memory>

namespace lagwarden {

/// Reads records for a person to look at, on a thread of its own. A request replaces the one
/// before it, whose answer is then never given.
class RecordBrowser : public QObject
{
    Q_OBJECT

public:
    /// `inspector` is null where the profile forbids reading records.
    explicit RecordBrowser(std::unique_ptr<ClusterInspector> inspector, QObject *parent = nullptr);
    ~RecordBrowser() override;

    bool isAllowed() const { return m_inspector != nullptr; }
    void read(const TopicPartition &partition, qint64 offset);
    void sample(const TopicPartition &partition, qint64 from, qint64 to);
    void cancel();

    static constexpr int pageLength = 200;
    static constexpr qsizetype keptBytes = 32'768;

signals:
    void wasRead(const lagwarden::RecordsReply &reply);
    void wasSampled(const lagwarden::KeySample &sample);

private:
    template<typename Answer, typename Ask>
    void request(void (RecordBrowser::*signal)(const Answer &), const Ask &ask);

    ClusterInspector *m_inspector; ///< The worker thread owns it, and alone may call it.
    WorkerThread m_thread;
    std::stop_source m_stop;
};

} // namespace lagwarden
