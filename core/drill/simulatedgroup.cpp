// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/simulatedgroup.h"

#include "core/base/text.h"

#include <algorithm>

#include <QVarLengthArray>

namespace lagwarden::drill {

namespace {

constexpr Millis rebalanceTime = 4s;

} // namespace

bool SimulatedGroup::setConsumers(const QStringList &topics, const Consumers &consumers)
{
    const bool reassign = consumers.members != m_consumers.members || topics != m_topics;
    if (reassign && m_consumers.members > 0 && consumers.members > 0 && consumers.joins)
        m_rebalanceLeft = rebalanceTime;
    if (m_consumers.members > 0)
        m_lastRunning = m_consumers;
    m_topics = topics;
    m_consumers = consumers;
    m_hasJoined = m_hasJoined || (consumers.joins && consumers.members > 0);
    return reassign;
}

SimulatedGroup::Consumers SimulatedGroup::consumersWhen(bool running) const
{
    Consumers consumers = m_consumers.members > 0 ? m_consumers : m_lastRunning;
    if (!running)
        consumers.members = 0;
    return consumers;
}

bool SimulatedGroup::forget(const QString &topic)
{
    const auto onTopic = [&topic](const auto &entry) { return entry.first.topic == topic; };
    m_commits.eraseIf(onTopic);
    m_positions.eraseIf(onTopic);
    return m_topics.removeAll(topic) > 0;
}

/// Assigns ranges of partitions, topic by topic. Whoever gets one resumes from its commit.
void SimulatedGroup::assign(const std::function<int(const QString &)> &partitionCount, Noise &noise)
{
    const int members = m_consumers.members;
    m_readers.assign(size_t(members), {});
    const double checkpoint = noise.unit();
    for (Reader &reader : m_readers)
        reader.untilCommit = fromSeconds(toSeconds(m_consumers.commitInterval)
                                         * (m_consumers.joins ? noise.unit() : checkpoint));
    for (const QString &topic : std::as_const(m_topics)) {
        const int count = members > 0 ? partitionCount(topic) : 0;
        m_positions.reserve(size_t(count));
        m_commits.reserve(size_t(count));
        for (int number = 0; number < count; ++number) {
            const TopicPartition partition{topic, number};
            m_readers[size_t(number) * members / std::max(count, members)].assignment.push_back(
                partition);
            const auto committed = m_commits.find(partition);
            m_positions[partition] =
                committed == m_commits.end() ? 0 : double(*committed->second.offset);
        }
    }
}

void SimulatedGroup::commit(const TopicPartition &partition, qint64 offset)
{
    m_commits[partition] = {offset};
    m_positions[partition] = double(offset);
}

void SimulatedGroup::overwrite(const TopicPartition &partition, const Commit &commit)
{
    if (const std::optional<qint64> poison = stuckAt(partition); commit.offset > poison)
        m_stuck.erase(partition);
    else if (poison)
        m_poison[partition] = *poison;
    if (commit.offset)
        m_commits[partition] = commit;
    else
        m_commits.erase(partition);
}

void SimulatedGroup::setStuck(const TopicPartition &partition, bool isStuck)
{
    m_poison.erase(partition);
    if (isStuck)
        m_stuck.insert(partition);
    else
        m_stuck.erase(partition);
}

std::optional<qint64> SimulatedGroup::stuckAt(const TopicPartition &partition) const
{
    constexpr qint64 intoTheBatch = 3;
    const auto commit = m_commits.find(partition);
    if (!m_stuck.contains(partition) || commit == m_commits.end())
        return std::nullopt;
    return m_poison.contains(partition) ? m_poison.at(partition)
                                        : *commit->second.offset + intoTheBatch;
}

void SimulatedGroup::setOverrun(Millis limit, Millis batchTime)
{
    m_pollInterval = limit;
    m_batchTime = batchTime;
    m_overrunFor = 0ms;
}

void SimulatedGroup::rewind(qint64 offsets)
{
    for (const auto &[partition, stored] : Commits(m_commits))
        commit(partition, std::max<qint64>(0, *stored.offset - offsets));
}

void SimulatedGroup::advance(Millis span, const Logs &logs, Noise &noise)
{
    m_overrunFor += span;
    if (m_pollInterval > 0ms || !m_isCoordinatorUp)
        return;
    m_untilChurn -= span;
    if (m_churn > 0ms && m_untilChurn <= 0ms && !m_readers.empty()) {
        m_untilChurn = fromSeconds(toSeconds(m_churn) * noise.factor());
        m_rebalanceLeft = rebalanceTime;
        Reader &reader =
            m_readers[size_t(noise.unit() * double(std::min<size_t>(2, m_readers.size())))];
        ++reader.rejoins;
        reader.names = {};
    }
    if (m_rebalanceLeft > 0ms) {
        m_rebalanceLeft -= span;
        return;
    }
    if (m_consumers.rateEach == 0)
        return;
    for (Reader &reader : m_readers)
        consume(reader, span, logs, noise);
}

void SimulatedGroup::consume(Reader &reader, Millis span, const Logs &logs, Noise &noise)
{
    struct Source
    {
        double waiting;
        double *position;
    };
    QVarLengthArray<Source, 16> sources;
    for (const TopicPartition &partition : std::as_const(reader.assignment)) {
        const SimulatedLog &log = logs(partition);
        if (log.isOffline || m_stuck.contains(partition))
            continue;
        double &position = m_positions[partition];
        position = std::clamp(position, double(log.start()), log.end());
        const double waiting = std::max(0.0, log.stable() - position);
        sources.push_back({log.fetchShare < 1
                               ? std::min(waiting, log.fetchShare * log.rate * toSeconds(span))
                               : waiting,
                           &position});
    }
    // An equal share each; what a nearly empty partition leaves goes to the fuller ones.
    std::ranges::sort(sources, {}, &Source::waiting);
    double budget =
        std::min(m_consumers.rateEach * reader.speed, m_allowedRate / double(m_readers.size()))
        * noise.factor() * toSeconds(span);
    for (qsizetype left = sources.size(); const Source &source : sources) {
        const double read = std::min(source.waiting, budget / double(left--));
        *source.position += read;
        budget -= read;
    }

    reader.untilCommit -= span;
    if (reader.untilCommit > 0ms)
        return;
    reader.untilCommit =
        m_consumers.commitInterval + reader.untilCommit % m_consumers.commitInterval;
    for (const TopicPartition &partition : std::as_const(reader.assignment)) {
        if (!m_stuck.contains(partition))
            m_commits[partition] = {
                qint64(std::min(m_positions[partition], logs(partition).end()))};
    }
}

Group SimulatedGroup::describe(const QString &name, Instant at) const
{
    Group seen{.state = GroupState::Empty,
               .protocol = m_consumers.protocol,
               .members = std::vector<Member>(),
               .neverJoined = !m_hasJoined,
               .fault = Fault::None,
               .commits = m_commits,
               .commitsAt = at};
    if (!m_isCoordinatorUp)
        seen.fault = Fault::Unreachable;
    const bool overruns = m_pollInterval > 0ms;
    if (!hasMembers() || (overruns && m_overrunFor % m_batchTime >= m_pollInterval))
        return seen;
    const bool rebalancing = m_rebalanceLeft > 0ms;
    seen.state = rebalancing ? GroupState::PreparingRebalance : GroupState::Stable;
    seen.members->reserve(m_readers.size());
    for (const Reader &reader : m_readers) {
        if (reader.names.id.isEmpty()) {
            const QString number = QString::number(seen.members->size() + 1);
            reader.names = {.id = name + u'-' + number
                                  + (reader.rejoins > 0 ? u"-%1"_s.arg(reader.rejoins) : QString()),
                            .clientId = m_clientId.isEmpty() ? u"c-"_s + number : m_clientId,
                            .host = u'/' + m_network + number};
        }
        Member &member = seen.members->emplace_back(reader.names);
        if (!rebalancing)
            member.assignment = reader.assignment;
        if (overruns)
            member.pollInterval = m_pollInterval;
    }
    return seen;
}

} // namespace lagwarden::drill
