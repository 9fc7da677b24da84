// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/core/past/loggeddrill.h"

namespace lagwarden::testing {

class LoggedDrill::Inspector final : public ClusterInspector
{
public:
    explicit Inspector(LoggedDrill &drill)
        : m_drill(drill)
        , m_own(drill.m_drill.makeInspector())
    {}

    std::vector<RecordsReply> peek(const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                   const std::stop_token &stop) override
    {
        return m_own->peek(queries, byteBudget, stop);
    }
    RecordsReply read(const RecordQuery &query, const std::stop_token &stop) override
    {
        return m_own->read(query, stop);
    }
    std::vector<TimeReply> lookUp(const std::vector<TimeQuery> &queries,
                                  const std::stop_token &stop) override
    {
        m_drill.lookUps += std::ssize(queries);
        std::vector<TimeQuery> shifted = queries;
        for (TimeQuery &query : shifted)
            query.time += m_drill.stampsLateBy;
        std::vector<TimeReply> replies = m_own->lookUp(shifted, stop);
        for (TimeReply &reply : replies) {
            if (reply.first)
                reply.first->time -= m_drill.stampsLateBy;
        }
        return replies;
    }
    std::vector<TopicConfig> configs(const QStringList &topics, int broker,
                                     const std::stop_token &stop) override
    {
        return m_own->configs(topics, broker, stop);
    }
    Snapshot examine(const QString &group, const std::set<QString> &topics,
                     const std::stop_token &stop) override
    {
        if (m_drill.stampsLateBy > 0ms) // On a real cluster, the caller has waited for arrivals.
            m_drill.pass(1s);
        return m_own->examine(group, topics, stop);
    }
    Snapshot survey(const QString &topic, const std::stop_token &stop) override
    {
        return m_own->survey(topic, stop);
    }
    std::vector<GroupLog> groupLogs(const GroupLogQuery &query, qint64 &byteBudget,
                                    const std::stop_token &) override
    {
        std::vector<GroupLog> logs;
        for (const QString &group : query.groups) {
            if (byteBudget <= 0 || m_drill.fault != Fault::None) {
                logs.push_back({byteBudget <= 0 ? Fault::Unreachable : m_drill.fault});
                continue;
            }
            ++m_drill.logsRead;
            GroupLog &log = logs.emplace_back(m_drill.m_logs[group]);
            const Millis from = std::max(query.from - 1min, m_drill.compactedUntil);
            log.fault = Fault::None;
            log.isWhole = from <= newYear.utc;
            log.wholeFrom = log.isWhole ? 0ms : from;
            std::erase_if(log.memberChanges, [from](const auto &one) { return one.at < from; });
            for (auto &[id, marks] : log.commits)
                std::erase_if(marks, [from](const Mark &mark) { return mark.time < from; });
            std::erase_if(log.commits, [](const auto &entry) { return entry.second.empty(); });
        }
        return logs;
    }
    bool answersAtOnce() const override { return true; }

private:
    LoggedDrill &m_drill;
    std::unique_ptr<ClusterInspector> m_own;
};

class LoggedDrill::Reader final : public ClusterReader
{
public:
    explicit Reader(LoggedDrill &drill)
        : m_drill(drill)
    {}

    Snapshot sweep(const SweepScope &scope, const std::stop_token &stop) override
    {
        return m_drill.m_drill.sweep(scope, stop);
    }
    std::unique_ptr<ClusterInspector> makeInspector() const override
    {
        return std::make_unique<Inspector>(m_drill);
    }
    std::unique_ptr<ClusterWriter> makeWriter() const override { return nullptr; }

private:
    LoggedDrill &m_drill;
};

LoggedDrill::LoggedDrill()
{
    cluster().setPartitions("t", 6);
    cluster().setProduceRate("t", 300);
    cluster().setConsumers("g", {"t"}, {3, 200});
}

void LoggedDrill::log()
{
    for (const auto &[name, group] : m_drill.sweep({}, {}).groups) {
        GroupLog &log = m_logs[name];
        for (const auto &[id, commit] : group.commits) {
            if (std::vector<Mark> &marks = log.commits[id];
                marks.empty() || marks.back().offset != commit.offset)
                // Real members do not commit in the same millisecond.
                marks.push_back({*commit.offset, m_now.utc - id.partition / 2 * 1ms});
        }
        QStringList ids;
        for (const Member &member : *group.members)
            ids << member.id;
        if (group.state != GroupState::PreparingRebalance
            && std::exchange(m_memberIds[name], ids) != ids)
            log.memberChanges.push_back({m_now.utc, MemberChange::Generation, *group.members,
                                         int(log.memberChanges.size())});
    }
}

void LoggedDrill::pass(Millis span)
{
    for (; span > 0ms; span -= 1s) {
        m_now = m_now + 1s;
        log();
    }
}

const GroupLag &LoggedDrill::open(ProbeOptions options)
{
    options.rebuildsPast = true;
    m_poller.emplace(std::make_unique<Reader>(*this), 2s, options);
    latest = m_poller->poll(sweepScope);
    if (const AssessmentPtr withPast = m_poller->awaitPast(sweepScope))
        latest = withPast;
    return *latest->find("g");
}

const GroupLag &LoggedDrill::watch(Millis span)
{
    for (; span > 0ms; span -= 2s) {
        pass(2s);
        latest = m_poller->poll(sweepScope);
    }
    return *latest->find("g");
}

Excerpt LoggedDrill::takeRebuilt()
{
    Excerpt all;
    for (auto &[group, past] : m_poller->rebuilder()->takeExcerpts()) {
        std::ranges::move(past.samples, std::back_inserter(all.samples));
        std::ranges::move(past.events, std::back_inserter(all.events));
    }
    return all;
}

} // namespace lagwarden::testing
