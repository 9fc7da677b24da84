// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/monitor/poller.h"
#include "core/workspace/target.h"

class QCommandLineParser;

namespace lagwarden::cli {

void addObserveOption(QCommandLineParser &parser, const QString &help);
/// Zero when the option is not given.
Result<Millis> chosenSpan(const QCommandLineParser &parser);

/// At the pace that suits a watch of this length.
Poller pollerFor(const QCommandLineParser &parser, const Target &target,
                 std::unique_ptr<ClusterReader> reader, Millis span, bool findsAges,
                 NotesUse notes = NotesUse::None);
AssessmentPtr observe(Poller &poller, const SweepScope &sweepScope, Millis span);

/// Polls for this long. The last sweep falls at the end, so that the rates cover all of it.
AssessmentPtr observe(const QCommandLineParser &parser, const Target &target,
                      const SweepScope &sweepScope, Millis span, bool findsAges);

} // namespace lagwarden::cli
