// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/changeoptions.h"
#include "app/cli/interruption.h"
#include "app/program.h"
#include "core/monitor/poller.h"
#include "core/remedy/cures/cure.h"

namespace lagwarden::cli {

/// One change that moves no offsets, from the first reading to the exit code.
class RemedyRun
{
public:
    RemedyRun(const QCommandLineParser &parser, const ChangeOptions &options);

    ExitCode run(RemedyPlan::Kind kind, const QJsonObject &asked);
    ExitCode run(const RemedyPlan &saved);
    ExitCode followUp(const AuditEntry &entry, bool undoes);

private:
    RemedyRun(const QCommandLineParser &parser, const ChangeOptions &options,
              std::unique_ptr<ClusterReader> reader);
    ExitCode proceed(const Result<RemedyPlan> &plan);
    void adviseOn(const QJsonObject &asked);
    ExitCode execute();
    void emitResult(QJsonObject json, const Guards &guards, const QString &text) const;

    const QCommandLineParser &m_parser;
    ChangeOptions m_options;
    WritePath m_path;
    Poller m_poller; ///< Of the same reader as the path, so that in a drill both see one cluster.
    AssessmentPtr m_observed;
    QJsonObject m_advice;
    RemedyPlan m_plan;
};

} // namespace lagwarden::cli
