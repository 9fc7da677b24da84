// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/historyworker.h"

#include "core/base/text.h"
#include "core/store/historyfile.h"

#include <QDir>
#include <QLockFile>

namespace lagwarden {
namespace {
constexpr Millis retryAfter = 1min;
constexpr HistoryLimits memoryLimits{.days = 1, .megabytesPerDay = 50};
} // namespace

HistoryWorker::HistoryWorker(QString directory)
    : m_directory(std::move(directory))
{}

HistoryWorker::~HistoryWorker() = default;

void HistoryWorker::record(const AssessmentPtr &assessment)
{
    if (assessment->failure)
        return;
    if (std::exchange(m_clusterId, assessment->clusterId) != assessment->clusterId) {
        m_file.reset();
        m_recorderLock.reset();
        m_memory.reset();
        m_rebuilt = {};
        m_retryAt = {};
    }
    m_now = assessment->at.steady;
    m_freshAfter = assessment->at.utc - std::max<Millis>(5 * assessment->pace, 10s);
    if (recordInFile(*assessment))
        m_memory.reset();
    else
        recordInMemory(*assessment);
}

bool HistoryWorker::recordInFile(const Assessment &assessment)
{
    if (!m_file && !m_directory.isEmpty() && m_now >= m_retryAt)
        openFile();
    if (!m_file)
        return false;
    // While another window records this cluster, this one only reads; it takes over afterwards.
    const bool records = m_recorderLock->isLocked() || m_recorderLock->tryLock(0)
                         || m_recorderLock->error() != QLockFile::LockFailedError;
    const Result<HistoryLimits> saved = HistoryLimits::saved();
    // A mistyped limit must not cost anyone their history.
    const HistoryLimits limits =
        saved ? *saved : HistoryLimits{HistoryLimits::maxDays, HistoryLimits::maxMegabytes};
    if (const Result<> recorded = records ? m_file->record(assessment, limits) : Result<>();
        !recorded) {
        giveUpFile(recorded.failure());
        return false;
    }
    setProblem(saved ? std::nullopt : std::optional(saved.failure()));
    return records;
}

void HistoryWorker::recordInMemory(const Assessment &assessment)
{
    if (!m_memory) {
        Result<std::unique_ptr<HistoryFile>> memory = HistoryFile::open({});
        if (!memory) {
            setProblem(memory.failure());
            return;
        }
        m_memory = std::move(*memory);
    }
    if (const Result<> recorded = m_memory->record(assessment, memoryLimits); !recorded)
        setProblem(recorded.failure());
}

void HistoryWorker::noteRead(const QString &group)
{
    for (HistoryFile *file : {m_file.get(), m_memory.get()}) {
        if (file)
            file->noteRead(group);
    }
}

/// The window that records the file may not watch this group, or not find it notable.
bool HistoryWorker::isFreshOnlyInMemory(const QString &group)
{
    const auto isFreshIn = [&](const std::unique_ptr<HistoryFile> &file) {
        const auto ranges =
            file ? file->watched(group, {m_freshAfter, Millis::max()}) : std::vector<TimeRange>();
        return ranges && !ranges->empty();
    };
    return isFreshIn(m_memory) && !isFreshIn(m_file);
}

Grid HistoryWorker::read(const Series &series, const TimeColumns &columns)
{
    if (series)
        noteRead(*series);
    std::erase_if(m_published, [](const GridPtr &one) { return one.use_count() == 1; });
    Result<Grid> grid = m_file ? m_file->read(series, columns) : Grid();
    if (!grid)
        giveUpFile(grid.failure());
    // The window that records may have lost the cluster.
    if (m_memory
        && (!grid || grid->rows.empty() || grid->lastSample < m_freshAfter
            || (series && columns.end() > m_freshAfter && isFreshOnlyInMemory(*series))))
        grid = m_memory->read(series, columns);
    if (!grid || grid->totals.empty())
        grid = GridBuilder(columns).take();
    grid->series = series;
    m_rebuilt.fill(*grid);
    return std::move(*grid);
}

void HistoryWorker::publish(quint64 ticket, Grid grid)
{
    emit gridRead(ticket, m_published.emplace_back(std::make_shared<const Grid>(std::move(grid))));
}

std::optional<Position> HistoryWorker::position(const QString &group, Millis time)
{
    std::optional<Position> latest;
    for (HistoryFile *file : {m_file.get(), m_memory.get()}) {
        if (!file)
            continue;
        const Result<std::optional<Position>> found = file->position(group, time);
        if (found && *found && (!latest || (*found)->at > latest->at))
            latest = *found;
    }
    return latest;
}

bool HistoryWorker::isFileFresh()
{
    if (!m_file)
        return false;
    const Result<std::optional<Millis>> last = m_file->lastSample();
    return last && *last >= m_freshAfter;
}

Excerpt HistoryWorker::excerpt(const ExcerptQuery &query)
{
    for (const QString &group : query.groups)
        noteRead(group);
    const Excerpt nothing{.upTo = query.from};
    Result<Excerpt> found = m_file ? m_file->excerpt(query) : nothing;
    if (!found)
        giveUpFile(found.failure());
    const auto lacksGroup = [&] {
        return std::ranges::any_of(
            query.groups, [this](const QString &group) { return isFreshOnlyInMemory(group); });
    };
    if (m_memory
        && (((!found || found->upTo == query.from) && !isFileFresh())
            || (found && found->samples.empty() && lacksGroup())))
        found = m_memory->excerpt(query);
    Excerpt excerpt = found ? std::move(*found) : Excerpt(nothing);
    m_rebuilt.fill(excerpt, query);
    return excerpt;
}

Events HistoryWorker::recentEvents(const QString &group)
{
    HistoryFile *file = m_memory && !isFileFresh() ? m_memory.get() : m_file.get();
    const Result<Events> found = file ? file->recentEvents(group) : Events();
    Events events = found ? *found : Events();
    m_rebuilt.fill(events, group);
    return events;
}

/// Returns the ranges in which the group was watched, joined and in order of time.
std::vector<TimeRange> HistoryWorker::watched(const QString &group, TimeRange range)
{
    std::vector<TimeRange> all;
    for (HistoryFile *file : {m_file.get(), m_memory.get()}) {
        if (const auto found = file ? file->watched(group, range) : std::vector<TimeRange>())
            all.insert(all.end(), found->begin(), found->end());
    }
    std::ranges::sort(all, {}, &TimeRange::from);
    std::vector<TimeRange> joined;
    for (const TimeRange &next : all) {
        if (joined.empty() || joined.back().to < next.from)
            joined.push_back(next);
        joined.back().to = std::max(joined.back().to, next.to);
    }
    return joined;
}

void HistoryWorker::addRebuilt(const QString &group, const Excerpt &past)
{
    if (!past.samples.empty())
        m_rebuilt.add(group, past,
                      watched(group, {past.samples.front().begin, past.samples.back().end}));
}

std::optional<TimeRange> HistoryWorker::unwatched(const QString &group, TimeRange range)
{
    constexpr Millis shortestGap = 30s;
    std::vector<TimeRange> ranges = watched(group, range);
    ranges.push_back({range.to, range.to});
    std::optional<TimeRange> gaps;
    for (Millis from = range.from; const TimeRange &next : ranges) {
        if (next.from - from >= shortestGap)
            gaps = {gaps ? gaps->from : from, next.from};
        from = next.to;
    }
    return gaps;
}

void HistoryWorker::add(const Event &event)
{
    if (const Result<> added = m_file ? m_file->add(event) : Result<>(); !added)
        giveUpFile(added.failure());
    if (const Result<> added = m_memory ? m_memory->add(event) : Result<>(); !added)
        setProblem(added.failure());
}

void HistoryWorker::openFile()
{
    QDir().mkpath(m_directory);
    const QString stem = HistoryFile::stemFor(m_directory, m_clusterId);
    Result<std::unique_ptr<HistoryFile>> file = HistoryFile::open(stem + u".sqlite"_s);
    if (!file) {
        giveUpFile(file.failure());
        return;
    }
    m_file = std::move(*file);
    m_recorderLock = std::make_unique<QLockFile>(stem + u".lock"_s);
    m_recorderLock->setStaleLockTime(0); // Held for days; stale only when its process is gone.
}

void HistoryWorker::giveUpFile(const Failure &failure)
{
    m_file.reset();
    m_recorderLock.reset();
    m_retryAt = m_now + retryAfter;
    setProblem(Failure{Tr::tr("History is not being saved. %1").arg(failure.what), failure.next});
}

void HistoryWorker::setProblem(const std::optional<Failure> &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

} // namespace lagwarden
