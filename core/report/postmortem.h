// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/timeline.h"
#include "core/report/account.h"
#include "core/report/document.h"

namespace lagwarden {

/// All of a postmortem that takes reading and drawing. People's fields can change without that.
struct Postmortem
{
    Account account;
    std::vector<GroupAccount> told; ///< Of a recording, only the groups that were in trouble.
    TimelineEntries timeline;
    std::vector<int> markNumbers; ///< For each entry; 0 for one that the graphs do not mark.
    std::map<QString, QImage> graphs;
};

/// It blocks. Graphs need a QGuiApplication, but no window.
Result<Postmortem> draftPostmortem(const QString &path, bool withGraphs = true);

Document documentOf(const Postmortem &postmortem);

} // namespace lagwarden
