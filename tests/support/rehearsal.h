// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillreader.h"
#include "core/monitor/poller.h"
#include "tests/support/snapshots.h"

namespace lagwarden::testing {

/// A drill on a clock of its own, polled every 2 s as quickly as can be.
class Rehearsal
{
    Q_DISABLE_COPY_MOVE(Rehearsal)

public:
    explicit Rehearsal(drill::Scenario scenario = {}, ProbeOptions probing = {})
        : m_reader(new drill::DrillReader(std::move(scenario), [this] { return m_now; }))
        , m_poller(std::unique_ptr<ClusterReader>(m_reader), 2s, std::move(probing))
    {}

    drill::SimulatedCluster &cluster() { return m_reader->cluster(); }
    const ClusterReader &reader() const { return *m_reader; }
    /// Group "g" on topic "t".
    void stage(int partitions, double rate, const drill::SimulatedCluster::Consumers &consumers)
    {
        cluster().setPartitions("t", partitions);
        cluster().setProduceRate("t", rate);
        cluster().setConsumers("g", {"t"}, consumers);
    }

    /// Time passes with nobody watching.
    void skip(Millis span)
    {
        for (const Millis end = m_now.steady + span; m_now.steady < end;) {
            m_now = m_now + std::min<Millis>(20s, end - m_now.steady);
            m_reader->sweep({.onlyNamed = true}, {});
        }
    }

    const GroupLag &watch(Millis span, const std::function<void(const GroupLag &)> &eachPoll = {})
    {
        while (m_poller.pollPast(sweepScope)) {
        }
        for (const Millis end = m_now.steady + span; m_now.steady < end;) {
            m_now = m_now + 2s;
            m_latest = m_poller.poll(sweepScope);
            if (eachPoll)
                eachPoll(group());
        }
        return group();
    }

    const Assessment &latest() const { return *m_latest; }
    const GroupLag &group() const
    {
        return m_latest->find("g") ? *m_latest->find("g") : m_latest->groups.at(0);
    }

    SweepScope sweepScope;

private:
    Instant m_now = newYear;
    drill::DrillReader *m_reader;
    Poller m_poller;
    AssessmentPtr m_latest;
};

inline QString verdictOf(const GroupLag &group)
{
    return group.findings.empty() ? "none" : codeOf(group.findings.front().code);
}

/// Each verdict once, in the order in which they came.
inline QString verdictsOver(Rehearsal &drill, Millis span)
{
    QStringList verdicts;
    drill.watch(span, [&verdicts](const GroupLag &group) {
        if (verdicts.isEmpty() || verdicts.back() != verdictOf(group))
            verdicts << verdictOf(group);
    });
    return verdicts.join(' ');
}

} // namespace lagwarden::testing
