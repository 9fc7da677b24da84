// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/account.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/incident/timeline.h"

#include <QJsonArray>

#include <algorithm>

namespace lagwarden {
namespace {

using Stretches = std::vector<IncidentFile::Span>;

/// Which partitions were ever late, and how much of the records were theirs.
class Lateness
{
public:
    void add(const Sample &sample, Millis length)
    {
        if (sample.frame.rows != m_rows) {
            m_rows = sample.frame.rows;
            m_current.clear();
            for (const RowKey &row : m_rows)
                m_current.push_back(&m_all[row]);
        }
        if (sample.groupSample && sample.groupSample->commitInterval)
            m_lateAfter = std::max(minDelay, 2 * *sample.groupSample->commitInterval);
        for (size_t row = 0; row < m_rows.size(); ++row) {
            const Cell &cell = sample.frame.cells[row];
            Partition &partition = *m_current[row];
            if (!std::isnan(cell.backlog) && !std::exchange(partition.isCounted, true))
                partition.records += cell.backlog;
            partition.records += std::isnan(cell.in) ? 0 : cell.in * toSeconds(length);
            partition.longestDelay = std::fmax(partition.longestDelay, cell.age);
        }
    }

    void shareOut(GroupAccount &account) const
    {
        double all = 0;
        double late = 0;
        for (const auto &[row, partition] : m_all) {
            // One whose delay was never known may have been late.
            const bool isLate =
                std::isnan(partition.longestDelay) || partition.longestDelay > m_lateAfter;
            all += partition.records;
            late += isLate ? partition.records : 0;
            account.latePartitions += isLate ? 1 : 0;
        }
        account.partitions = std::ssize(m_all);
        if (account.affected && late < all)
            account.affected = std::round(*account.affected * late / all);
    }

private:
    struct Partition
    {
        double records = 0;
        double longestDelay = Cell::unknown;
        bool isCounted = false;
    };

    static constexpr double minDelay = 30;

    double m_lateAfter = minDelay;
    std::map<RowKey, Partition> m_all;
    std::vector<RowKey> m_rows;
    std::vector<Partition *> m_current;
};

/// Adds up one group's samples, in order of time.
class Tally
{
public:
    Tally(GroupAccount &account, Millis start, Millis end)
        : m_account(account)
        , m_start(start)
        , m_end(end)
    {}

    void add(const Sample &sample)
    {
        const Cell &total = sample.frame.total;
        const Millis length = std::min(sample.end, m_end) - std::max(sample.begin, m_start);
        // The start that is offered is the moment of a poll, which then belongs to the incident.
        if (sample.end < m_start) {
            if (sample.groupSample && sample.groupSample->lost) {
                m_account.lostBefore = m_lost = *sample.groupSample->lost;
                m_account.jumpedBefore = m_jumped = sample.groupSample->jumped.value_or(0);
            }
            return;
        }
        if (!std::isnan(total.backlog) || (sample.groupSample && sample.groupSample->written)) {
            m_account.watched += length;
            if (watched.empty() || watched.back().last != sample.begin)
                watched.push_back({sample.begin, sample.end});
            watched.back().last = sample.end;
        }
        m_lateness.add(sample, length);
        m_account.isThinned = m_account.isThinned || sample.isThinned;
        for (const auto &[peak, metric] : {std::pair(&m_account.backlog, Metric::Backlog),
                                           {&m_account.delay, Metric::Age},
                                           {&m_account.in, Metric::In},
                                           {&m_account.out, Metric::Out}}) {
            if (const double value = total.value(metric); value > (*peak ? (*peak)->value : -1))
                *peak = {value, std::min(sample.end, m_end), total.isPartial(metric)};
        }
        // Peaks would make the means too high.
        if (!sample.isThinned && !std::isnan(total.in) && !std::isnan(total.out)
            && !total.isPartial(Metric::In)) {
            m_rateSeconds += toSeconds(length);
            m_in += total.in * toSeconds(length);
            m_out += total.out * toSeconds(length);
        }
        const bool isWhole = !std::isnan(total.backlog) && !total.isPartial(Metric::Backlog);
        m_account.finalBacklog = isWhole && sample.end >= m_end - slack(sample)
                                     ? std::optional(total.backlog)
                                     : std::nullopt;
        if (sample.groupSample)
            addGroupSample(sample);
    }

    void finish()
    {
        if (m_rateSeconds > 0) {
            m_account.meanIn = m_in / m_rateSeconds;
            m_account.meanOut = m_out / m_rateSeconds;
        }
        m_account.isAffectedPartial = m_account.isAffectedPartial || !m_reachesEnd;
        m_lateness.shareOut(m_account);
    }

    Stretches watched; ///< When the group could be read.

private:
    static Millis slack(const Sample &sample) { return 2 * (sample.end - sample.begin) + 2s; }

    void addGroupSample(const Sample &sample)
    {
        const GroupSample &groupSample = *sample.groupSample;
        if (groupSample.members) {
            m_account.fewestMembers =
                std::min(m_account.fewestMembers.value_or(1e18), *groupSample.members);
            m_account.maxMembers = std::max(m_account.maxMembers, groupSample.members);
        }
        // A finding's count grows, and starts again once it is acknowledged.
        if (groupSample.lost)
            m_account.lost +=
                std::max(0.0, *groupSample.lost - std::exchange(m_lost, *groupSample.lost));
        if (groupSample.jumped)
            m_account.jumped +=
                std::max(0.0, *groupSample.jumped - std::exchange(m_jumped, *groupSample.jumped));
        if (groupSample.written)
            addWritten(sample, *groupSample.written);
    }

    /// End offsets count what was written in a gap too.
    void addWritten(const Sample &sample, double written)
    {
        const Cell &total = sample.frame.total;
        if (!m_account.affected) {
            if (std::isnan(total.backlog))
                return;
            m_account.affected = total.backlog;
            m_account.isAffectedPartial =
                total.isPartial(Metric::Backlog) || sample.begin > m_start + slack(sample);
        } else if (sample.frame.rows == m_rows && written >= m_written) {
            *m_account.affected += written - m_written;
        } else {
            m_account.isAffectedPartial = true;
        }
        if (m_rows != sample.frame.rows)
            m_rows = sample.frame.rows;
        m_written = written;
        m_reachesEnd = sample.end >= m_end - slack(sample);
    }

    GroupAccount &m_account;
    Millis m_start;
    Millis m_end;
    double m_rateSeconds = 0;
    double m_in = 0;
    double m_out = 0;
    double m_lost = 0;
    double m_jumped = 0;
    double m_written = 0;
    bool m_reachesEnd = false;
    Lateness m_lateness;
    std::vector<RowKey> m_rows;
};

/// `events` are one group's, in order of time. A finding stands only while someone is watching.
std::vector<GroupAccount::Spell> spellsIn(const Events &events, const Stretches &watched,
                                          Millis start, Millis end)
{
    std::vector<GroupAccount::Spell> spells;
    const Event *standing = nullptr;
    const auto standUntil = [&](Millis time) {
        if (!standing || standing->at > end)
            return;
        const Millis since = std::max(standing->at, start);
        const Millis until = std::min(time, end);
        Millis from = until;
        Millis length{};
        for (auto stretch = std::ranges::upper_bound(watched, since, {}, &IncidentFile::Span::last);
             stretch != watched.end() && stretch->first < until && since < until; ++stretch) {
            from = std::min(from, std::max(since, stretch->first));
            length += std::min(until, stretch->last) - std::max(since, stretch->first);
        }
        const QStringList titles = findingTitles(*standing);
        for (qsizetype place = 0; const FindingCode code : findingsIn(*standing)) {
            auto spell = std::ranges::find(spells, code, &GroupAccount::Spell::code);
            if (spell == spells.end() && length > 0ms)
                spell = spells.insert(spell, {code, titles.at(place), from});
            if (spell != spells.end()) {
                spell->length += length;
                if (kindOf(code).is(FindingKind::Latched)) // Their counts grow.
                    spell->title = titles.at(place);
            }
            ++place;
        }
    };
    for (const Event &event : events) {
        if (event.code != events::findings)
            continue;
        standUntil(event.at);
        standing = &event;
    }
    standUntil(end);
    return spells;
}

Result<> checkDeploys(IncidentFile &file, const Events &events, const Account &whole,
                      GroupAccount &account)
{
    std::vector<Millis> times;
    for (const Event &event : events) {
        if (event.code == events::deploy) {
            times.push_back(event.at);
            account.deploys.push_back({event});
        }
    }
    for (GroupAccount::Deploy &deploy : account.deploys) {
        ReleaseCheck check(deploy.event.at, times);
        if (Result<> read =
                file.forEachSample(account.group, check.from(), check.to(),
                                   [&check](const Sample &sample) { check.add(sample); });
            !read)
            return read;
        deploy.report = check.report(whole.incident.isOpen() ? whole.end : Millis::max());
    }
    return {};
}

QJsonObject groupAccountJson(const GroupAccount &group)
{
    const auto peak = [](const std::optional<GroupAccount::Peak> &found) {
        return found ? QJsonValue(found->value) : QJsonValue();
    };
    QJsonArray findings;
    for (const GroupAccount::Spell &spell : group.spells)
        findings.append(QJsonObject{{u"code"_s, codeOf(spell.code)},
                                    {u"from"_s, spellDateTime(spell.from)},
                                    {u"duration_s"_s, toSeconds(spell.length)}});
    return {{u"group"_s, group.group},
            {u"watched_s"_s, toSeconds(group.watched)},
            {u"peak_backlog"_s, peak(group.backlog)},
            {u"final_backlog"_s, orNull(group.finalBacklog)},
            {u"longest_delay_s"_s, peak(group.delay)},
            {u"peak_produce_rate"_s, peak(group.in)},
            {u"peak_consume_rate"_s, peak(group.out)},
            {u"mean_produce_rate"_s, orNull(group.meanIn)},
            {u"mean_consume_rate"_s, orNull(group.meanOut)},
            {u"fewest_members"_s, orNull(group.fewestMembers)},
            {u"most_members"_s, orNull(group.maxMembers)},
            {u"records_affected"_s, orNull(group.affected)},
            {u"late_partitions"_s, group.latePartitions},
            {u"partitions"_s, group.partitions},
            {u"complete"_s, group.affected && !group.isAffectedPartial},
            {u"lost"_s, group.lost},
            {u"jumped"_s, group.jumped},
            {u"skipped"_s, group.resets.skipped},
            {u"replayed"_s, group.resets.replayed},
            {u"findings"_s, findings}};
}

} // namespace

Result<Account> accountOf(IncidentFile &file)
{
    Result<Incident> loaded = file.load();
    if (!loaded)
        return loaded.failure();
    const Result<std::optional<IncidentFile::Span>> span = file.span();
    if (!span)
        return span.failure();
    Account account{.incident = std::move(*loaded), .span = *span};
    const Incident &incident = account.incident;
    account.end = incident.end.value_or(
        std::max(incident.start, account.span ? account.span->last : *incident.declaredAt));

    std::map<QString, Events> eventsOf;
    for (const Event &event : incident.journal)
        eventsOf[event.group].push_back(event);
    for (const QString &name : incident.groups) {
        GroupAccount &group = account.groups.emplace_back(GroupAccount{name});
        Tally tally(group, incident.start, account.end);
        Events &events = eventsOf[name];
        std::ranges::stable_sort(events, {}, &Event::at);
        Result<> read = file.forEachSample(name, incident.start - 1min, account.end,
                                           [&tally](const Sample &sample) { tally.add(sample); });
        if (read)
            read = checkDeploys(file, events, account, group);
        if (!read)
            return read.failure();
        tally.finish();
        group.spells = spellsIn(events, tally.watched, incident.start, account.end);
        if (std::ranges::count(events, events::change, &Event::code) > 0)
            group.resets = resetTally(incident, name);
    }
    std::ranges::stable_sort(account.groups, std::greater(), [](const GroupAccount &group) {
        return std::pair(!group.spells.empty(), group.backlog ? group.backlog->value : -1);
    });
    return account;
}

QJsonObject accountJson(const Account &account)
{
    const Incident &incident = account.incident;
    QJsonArray groups;
    for (const GroupAccount &group : account.groups)
        groups.append(groupAccountJson(group));
    return {{u"title"_s, incident.title},
            {u"cluster"_s, incident.place.cluster},
            {u"drill"_s, !incident.place.traits.hasBrokers()},
            {u"severity"_s, incident.isRecording() ? QJsonValue() : incident.severity},
            {u"resolved"_s, !incident.isOpen()},
            {u"start"_s, spellDateTime(incident.start)},
            {u"end"_s, spellDateTime(account.end)},
            {u"duration_s"_s, toSeconds(account.end - incident.start)},
            {u"groups"_s, groups}};
}

} // namespace lagwarden
