// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/switches.h"
#include "app/cli/changes/terms.h"
#include "app/program.h"
#include "core/connection/target.h"
#include "core/remedy/groupwatch.h"
#include "core/remedy/resetplanner.h"
#include "core/remedy/writepath.h"

namespace lagwarden::cli {

/// One change to offsets, from the first reading to the exit code.
class ResetRun
{
public:
    ResetRun(const QCommandLineParser &parser, Target target, Terms terms, const QString &group);

    ExitCode run(ResetRequest request);
    ExitCode run(const ResetPlan &saved);

private:
    Result<> begin(const std::set<QString> &topics, const ResetTarget &target);
    ExitCode proceed();
    ExitCode showDryRun();
    Millis quietTime() const;
    Guards awaitQuiet();
    ExitCode execute();
    ChangeReport stopAndApply();
    void startConsumers();
    ExitCode refuse(const Guards &guards);
    ExitCode refuse(const Failure &failure);
    void watchForOverwrite(ChangeReport &report);
    void readAgain();
    void emitResult(QJsonObject json, const QString &text) const;

    const QCommandLineParser &m_parser;
    Target m_target;
    Terms m_terms;
    QString m_group;
    WritePath m_path;
    GroupWatch m_watch;
    Habits m_habits;
    AssessmentPtr m_observed;
    ResetPlan m_plan;
    std::vector<Notice> m_remarks;
    std::optional<Switches> m_switches;
    enum { Untouched, Stopped, Started } m_consumers = Untouched; ///< By the runbook's commands.
};

} // namespace lagwarden::cli
