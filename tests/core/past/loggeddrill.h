// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillreader.h"
#include "core/monitor/poller.h"
#include "tests/support/snapshots.h"

namespace lagwarden::testing {

/// A drill that logs its commits and rebalances as __consumer_offsets would, and that can be opened
/// at any time.
class LoggedDrill
{
    Q_DISABLE_COPY_MOVE(LoggedDrill)

public:
    /// Group "g" has three members that can each read 200 records a second. Topic "t" gets 300.
    LoggedDrill();
    ~LoggedDrill() = default;

    drill::SimulatedCluster &cluster() { return m_drill.cluster(); }
    /// Time passes with nobody watching.
    void pass(Millis span);
    /// Starts a new poller, and gives its verdict on "g" once it has what it asked for of the past.
    const GroupLag &open(ProbeOptions options = {});
    const GroupLag &watch(Millis span);
    Instant now() const { return m_now; }
    Poller &poller() { return *m_poller; }
    /// All samples and events that have been rebuilt since the last call.
    Excerpt takeRebuilt();

    SweepScope sweepScope{.focus = "g"};
    AssessmentPtr latest;
    Fault fault = Fault::None; ///< That of reading the log.
    Millis compactedUntil{};   ///< UTC.
    Millis stampsLateBy{};
    int logsRead = 0;
    qint64 lookUps = 0;

private:
    class Reader;
    class Inspector;

    void log();

    Instant m_now = newYear;
    drill::DrillReader m_drill{{.noise = 0.1}, [this] { return m_now; }};
    std::map<QString, GroupLog> m_logs;
    std::map<QString, QStringList> m_memberIds;
    std::optional<Poller> m_poller;
};

} // namespace lagwarden::testing
