// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/monitor/poller.h"
#include "core/workspace/target.h"

class QCommandLineParser;

/// Polls a cluster for as long as --observe says, so that a command has rates to work with.
namespace lagwarden::cli {

void addObserveOption(QCommandLineParser &parser, const QString &help);
/// Returns the value of --observe, or zero when it is not given.
Result<Millis> chosenSpan(const QCommandLineParser &parser);

/// Makes a poller that polls faster for a short `span`, unless --interval or --profile is given.
Poller pollerFor(const QCommandLineParser &parser, const Target &target,
                 std::unique_ptr<ClusterReader> reader, Millis span, bool findsAges,
                 NotesUse notes = NotesUse::None, bool findsCauses = false);
AssessmentPtr observe(Poller &poller, const SweepScope &sweepScope, Millis span);

/// Polls for `span`. The last sweep falls at the end, so that the rates cover all of it.
AssessmentPtr observe(const QCommandLineParser &parser, const Target &target,
                      const SweepScope &sweepScope, Millis span, bool findsAges);

} // namespace lagwarden::cli
