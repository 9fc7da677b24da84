// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/timeline.h"
#include "core/report/account.h"
#include "core/report/document.h"

namespace lagwarden {

/// The parts of a postmortem that take reading and drawing. People's fields can change without
/// that.
struct Postmortem
{
    Account account;
    std::vector<GroupAccount> told; ///< For a recording, only the groups that were in trouble.
    TimelineEntries timeline;
    std::vector<int> markNumbers; ///< One for each timeline entry; 0 if the graphs do not mark it.
    std::map<QString, QImage> graphs;
};

/// Reads an incident's file, and blocks. Graphs need a QGuiApplication, but no window.
Result<Postmortem> draftPostmortem(const QString &path, bool withGraphs = true);

Document documentOf(const Postmortem &postmortem);

} // namespace lagwarden
