// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/monitor/poller.h"
#include "tests/kafka/applications/situations.h"
#include "tests/support/applications/applications.h"

namespace lagwarden::testing {

/// What Lagwarden said of a group when it was judged.
struct Verdict
{
    QString code;
    Millis since{};                  ///< Counted from the true onset.
    std::optional<Millis> drainedAt; ///< The forecast, in UTC.
    Millis at{};                     ///< UTC.
};

struct Judged
{
    StagedSituation situation;
    Millis onset{};
    Verdict watched;
    Verdict late;
    Millis lateTook{};
    QStringList course; ///< Each verdict of the watcher, with its second from the onset.
    bool wasAlarmed = false;
    std::optional<Millis> drainedAt;
};

/// Plays situations side by side on one cluster. One poller watches them throughout, and a new
/// `lagwarden-cli status` is run on each at the time of judging.
class ApplicationStage
{
public:
    ApplicationStage(const QString &bootstrap, const std::vector<StagedSituation> &situations);

    /// The onsets come after `warmUp`, `apart` from one another. Each is judged `judgedAfter` that.
    void play(Millis warmUp, Millis apart, Millis judgedAfter);
    /// Waits for the groups that recover, and notes when they caught up.
    void awaitDrains();

    std::vector<Judged> outcomes;

private:
    void start();
    void poll();
    void judge(Judged &outcome);
    void waitUntil(const std::function<bool()> &isOver);

    QString m_bootstrap;
    Applications m_applications;
    Poller m_poller;
    AlarmBoard m_alarms;
    AssessmentPtr m_latest;
    Millis m_pollAt{};
    std::multimap<Millis, std::function<void()>> m_steps; ///< By UTC time.
    std::vector<std::unique_ptr<QProcess>> m_lateRuns;
};

} // namespace lagwarden::testing
