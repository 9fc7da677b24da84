// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/records/deadletters.h"
#include "core/records/keysample.h"
#include "core/records/search.h"

#include <QPointer>
#include <QTimer>

#include <memory>

namespace lagwarden {

/// What a search has to tell since it last did.
struct SearchNews
{
    Result<SearchProgress> progress;
    std::vector<ShownRecord> records;
    std::vector<DeadLetterCause> causes; ///< These are all of them, and replace the last.
    QStringList topics;                  ///< These dead-letter topics are being read.
};

/// Reads and decodes records for a person to look at, on a thread of its own. A request replaces
/// the one before it, whose answer is then never given.
class RecordBrowser : public QObject
{
    Q_OBJECT

public:
    /// `inspector` is null where the profile forbids reading records, and nothing may be asked.
    RecordBrowser(std::unique_ptr<ClusterInspector> inspector, SchemaSettings schemas,
                  QObject *parent = nullptr);
    ~RecordBrowser() override;

    bool isAllowed() const { return m_tools->inspector != nullptr; }

    /// Runs `job(ClusterInspector &, Decoder &, const std::stop_token &)` on the thread, and then
    /// `done` here, unless `context` is gone.
    template<typename Job, typename Done>
    void ask(const Job &job, QObject *context, const Done &done)
    {
        cancel();
        const std::stop_token stop = m_stop.get_token();
        m_thread.ask(
            [tools = m_tools, job, stop] {
                tools->decoder.begin(stop);
                using Answer = decltype(job(*tools->inspector, tools->decoder, stop));
                return stop.stop_requested() ? Answer()
                                             : job(*tools->inspector, tools->decoder, stop);
            },
            context,
            [done, number = m_number, self = QPointer(this)](const auto &answer) {
                if (self && self->m_number == number)
                    done(answer);
            });
    }

    /// Tells its news a few times a second, and last with a state other than Running.
    void search(const SearchRequest &request);
    /// Works like search(), and counts what it finds by cause. If the range names no topic, it
    /// looks for the dead-letter topics of `sources`.
    void countDeadLetters(const SearchRequest &request, const QStringList &sources);
    /// Ends a search, which still tells how far it came.
    void stop() { m_stop.request_stop(); }
    void cancel();

    static constexpr int pageLength = 200;

signals:
    void searched(const lagwarden::SearchNews &news);

private:
    struct Tools
    {
        std::unique_ptr<ClusterInspector> inspector;
        Decoder decoder;
    };
    struct Mailbox;
    using SearchJob = std::function<Result<SearchProgress>(ClusterInspector &, Decoder &, Mailbox &,
                                                           const std::stop_token &)>;

    void runSearch(const SearchJob &job);

    Tools *m_tools; ///< The worker thread owns them, and alone may call them.
    WorkerThread m_thread;
    std::stop_source m_stop;
    quint64 m_number = 0; ///< It counts the requests, so that a late answer is known as such.
    QTimer m_collector;
};

} // namespace lagwarden
