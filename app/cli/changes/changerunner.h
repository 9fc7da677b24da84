// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/changeoptions.h"
#include "app/interruption.h"
#include "app/program.h"
#include "core/monitor/poller.h"
#include "core/remedy/session/changesession.h"
#include "core/team/teamservice.h"

namespace lagwarden::cli {

/// Drives a ChangeSession for a command, from the first poll to the exit code. It decides nothing
/// about the change: it passes the options on, waits, and prints.
class ChangeRunner
{
public:
    ChangeRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                 const Remedy &remedy, ChangeSession::Purpose purpose);

    /// Polls the cluster and the group, if one is named, and settles their open changes.
    Result<> connect(const QString &group);
    /// Goes on polling for as long as --observe says, or else as the group's rates need.
    void observe(bool needsRates);
    ChangeSession &session() { return m_session; }
    void awaitPlanning();
    /// Shows the plan as a dry run, or carries it out.
    ExitCode proceed(bool mayRecreateGroup = false);

private:
    ChangeRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                 const Remedy &remedy, ChangeSession::Purpose purpose,
                 std::unique_ptr<ClusterReader> reader);

    void poll();
    /// Runs the event loop until `isOver`, and polls meanwhile if `polls`.
    void await(const std::function<bool()> &isOver, bool polls = false);
    /// Gives an exit code if no plan could be made.
    std::optional<ExitCode> awaitPlan(bool mayRecreateGroup);
    ExitCode execute();
    Guards stopAndApply();
    void runCommand(StopStartPlan::Action action, const std::function<void()> &begin);
    bool followEffect();

    ChangeOptions m_options;
    QString m_group;
    AssessmentPtr m_latest;
    TeamService m_teamService; ///< It keeps the claim alive through a long change.
    ChangeService m_service;
    ScalingService m_scaling{m_service};
    Poller m_poller; ///< It shares its reader with the service, so that both see the same drill.
    ChangeSession m_session;
};

/// Runs `job` with a runner, which is destroyed before the program ends its threads.
ExitCode withRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                    const Remedy &remedy, const std::function<ExitCode(ChangeRunner &)> &job,
                    bool isReview = false);

} // namespace lagwarden::cli
