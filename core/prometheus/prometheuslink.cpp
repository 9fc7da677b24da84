// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/prometheus/prometheuslink.h"

#include "core/base/text.h"

namespace lagwarden {
namespace {

constexpr size_t maxPastsKept = 12;
constexpr size_t maxGroupsUnasked = 10;
constexpr Millis importedSpan = 24h;

} // namespace

PrometheusLink::PrometheusLink(const PrometheusSource &source, Millis launch)
    : m_launch(launch)
{
    if (source.url.isEmpty())
        return;
    m_client = new PrometheusClient(source);
    m_thread.emplace(m_client, u"prometheus"_s);
}

void PrometheusLink::follow(const AssessmentPtr &assessment)
{
    if (!m_thread || assessment->failure)
        return;
    m_live = assessment;
    // Later on, what has been watched is the better baseline.
    const size_t max = assessment->at.utc - m_launch < 1h ? maxGroupsUnasked : 0;
    for (size_t rank = 0; rank < std::min(max, assessment->groups.size()); ++rank) {
        const GroupLag &group = assessment->groups[rank];
        const auto import = m_imports.find(group.name);
        if (group.trouble() && (import == m_imports.end() || import->second.failure))
            pastOf(group.name);
    }
    startNext();
}

ImportedPastPtr PrometheusLink::pastOf(const Series &series)
{
    const GroupLag *group = m_live && series ? m_live->find(*series) : nullptr;
    if (!m_live || (series && (!group || group->topics.empty())))
        return nullptr;
    Import &import = m_imports[series];
    import.wantedAt = Instant::now().steady;
    if (!import.past && import.wantedAt >= import.retryAt
        && m_live->at.utc - m_launch < importedSpan) {
        std::erase(m_wanted, series);
        m_wanted.push_front(series);
        m_wanted.resize(std::min(m_wanted.size(), maxPastsKept));
        startNext();
    }
    return import.past;
}

void PrometheusLink::keepReading(const QString &group, const Runbook *runbook)
{
    if (!m_thread || !runbook || runbook->queries.empty()) {
        m_queries.erase(group);
        return;
    }
    Queries &queries = m_queries[group];
    if (!std::ranges::equal(queries.readings, runbook->queries, {}, &QueryReading::query)) {
        queries = {};
        for (const RunbookQuery &query : runbook->queries)
            queries.readings.push_back({group, query});
    }
    queries.wantedAt = Instant::now().steady;
    startNext();
}

QueryReadings PrometheusLink::readings(const QStringList &groups) const
{
    QueryReadings all;
    for (const QString &group : groups) {
        if (const auto its = m_queries.find(group); its != m_queries.end())
            all.insert(all.end(), its->second.readings.begin(), its->second.readings.end());
    }
    return all;
}

std::optional<Failure> PrometheusLink::problem(const Series &series) const
{
    const auto import = m_imports.find(series);
    if (import == m_imports.end())
        return std::nullopt;
    if (const ImportedPastPtr &past = import->second.past; past && past->parts.empty())
        return Failure{Tr::tr("Prometheus has no lag of this from before launch."),
                       Tr::tr("It is looked for under kafka_exporter's and KMinion's names.")};
    return import->second.failure;
}

void PrometheusLink::startNext()
{
    if (m_isBusy || !m_thread)
        return;
    const Millis now = Instant::now().steady;
    std::erase_if(m_queries,
                  [now](const auto &entry) { return now - entry.second.wantedAt > 15min; });
    const auto due = std::ranges::min_element(m_queries, {}, [now](const auto &entry) {
        return now - entry.second.wantedAt > 1min ? Millis::max() : entry.second.dueAt;
    });
    if (!m_wanted.empty())
        startImport(m_wanted.front());
    else if (due != m_queries.end() && due->second.dueAt <= now
             && now - due->second.wantedAt <= 1min)
        startQueries(due->first);
}

void PrometheusLink::startImport(const Series &series)
{
    m_isBusy = true;
    m_thread->ask([client = m_client, series, launch = m_launch,
                   live = m_live] { return importPast(*client, series, launch, *live); },
                  this,
                  [this, series](const Result<ImportedPastPtr> &past) {
                      std::erase(m_wanted, series);
                      Import &import = m_imports[series];
                      if (past) {
                          import = {.past = *past, .wantedAt = import.wantedAt};
                          m_rates.insert((*past)->rates.begin(), (*past)->rates.end());
                      } else {
                          import.failure = past.failure();
                          import.retryAt = Instant::now().steady + 1min;
                      }
                      std::vector<Import *> kept;
                      for (auto &[other, its] : m_imports) {
                          if (its.past)
                              kept.push_back(&its);
                      }
                      if (kept.size() > maxPastsKept)
                          std::ranges::min(kept, {}, &Import::wantedAt)->past.reset();
                      finish();
                  });
}

void PrometheusLink::startQueries(const QString &group)
{
    m_isBusy = true;
    const auto job = [client = m_client, before = m_queries.at(group).readings] {
        QueryReadings readings = before;
        for (QueryReading &reading : readings)
            refreshReading(*client, reading, Instant::now().utc);
        return readings;
    };
    m_thread->ask(job, this, [this, group](const QueryReadings &readings) {
        const auto queries = m_queries.find(group);
        if (queries != m_queries.end()
            && std::ranges::equal(queries->second.readings, readings, {}, &QueryReading::query,
                                  &QueryReading::query)) {
            queries->second.readings = readings;
            queries->second.dueAt = Instant::now().steady + 15s;
        }
        finish();
    });
}

void PrometheusLink::finish()
{
    m_isBusy = false;
    startNext();
    emit changed();
}

} // namespace lagwarden
