// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordbrowser.h"

#include "core/base/text.h"

#include <mutex>

namespace lagwarden {

/// The worker leaves its news here, so that a quick search cannot flood the window with signals.
struct RecordBrowser::Mailbox
{
    void change(const std::function<void(SearchNews &)> &edit)
    {
        const std::scoped_lock lock(mutex);
        edit(news);
    }

    SearchNews collect()
    {
        const std::scoped_lock lock(mutex);
        return {news.progress, std::exchange(news.records, {}), news.causes, news.topics};
    }

    std::mutex mutex;
    SearchNews news{SearchProgress{.offsets = 1, .offsetsLeft = 1}};
};

RecordBrowser::RecordBrowser(std::unique_ptr<ClusterInspector> inspector, SchemaSettings schemas,
                             QObject *parent)
    : QObject(parent)
    , m_tools(new Tools{std::move(inspector), Decoder(std::move(schemas))})
    , m_thread(ownerOf(std::unique_ptr<Tools>(m_tools)), u"records"_s)
{}

RecordBrowser::~RecordBrowser()
{
    m_stop.request_stop();
}

void RecordBrowser::cancel()
{
    ++m_number;
    m_collector.stop();
    m_collector.disconnect(this);
    std::exchange(m_stop, {}).request_stop();
}

void RecordBrowser::runSearch(const SearchJob &job)
{
    const auto mailbox = std::make_shared<Mailbox>();
    ask(
        [job, mailbox](ClusterInspector &inspector, Decoder &decoder, const std::stop_token &stop) {
            return std::optional(job(inspector, decoder, *mailbox, stop));
        },
        this,
        [this, mailbox](const std::optional<Result<SearchProgress>> &outcome) {
            m_collector.stop();
            SearchNews news = mailbox->collect();
            if (outcome)
                news.progress = *outcome;
            else
                news.progress->state = SearchProgress::Stopped;
            emit searched(news);
        });
    connect(&m_collector, &QTimer::timeout, this,
            [this, mailbox] { emit searched(mailbox->collect()); });
    m_collector.start(200ms);
}

void RecordBrowser::search(const SearchRequest &request)
{
    runSearch([request](ClusterInspector &inspector, Decoder &decoder, Mailbox &mailbox,
                        const std::stop_token &stop) {
        const SearchListener listener{
            [&](const Record &, const auto &show) {
                mailbox.change(
                    [shown = show()](SearchNews &news) { news.records.push_back(shown); });
            },
            [&](const SearchProgress &progress) {
                mailbox.change([&](SearchNews &news) { news.progress = progress; });
            }};
        return searchRecords(inspector, decoder, request, listener, stop);
    });
}

void RecordBrowser::countDeadLetters(const SearchRequest &request, const QStringList &sources)
{
    runSearch([request, sources](ClusterInspector &inspector, Decoder &decoder, Mailbox &mailbox,
                                 const std::stop_token &stop) {
        SearchRequest asked = request;
        if (asked.range.topics.empty()) {
            const std::set<QString> found = findDeadLetterTopics(sources, inspector, stop);
            if (found.empty() && !stop.stop_requested())
                return Result<SearchProgress>(
                    Failure{Tr::tr("No dead-letter topic with a usual name was found."),
                            Tr::tr("Type its name.")});
            for (const QString &topic : found)
                asked.range.topics[topic];
        }
        mailbox.change([&asked](SearchNews &news) {
            for (const auto &[topic, numbers] : asked.range.topics)
                news.topics << topic;
        });
        DeadLetterTally tally;
        const auto tell = [&](const SearchProgress &progress) {
            mailbox.change([&](SearchNews &news) {
                news.progress = progress;
                news.causes = tally.causes();
            });
        };
        Result<SearchProgress> outcome =
            searchRecords(inspector, decoder, asked,
                          {std::bind_front(&DeadLetterTally::add, &tally), tell}, stop);
        tell({});
        return outcome;
    });
}

} // namespace lagwarden
