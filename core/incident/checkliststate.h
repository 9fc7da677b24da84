// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/evidence.h"
#include "core/incident/incident.h"
#include "core/prometheus/queryreading.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

struct Step
{
    ChecklistItem item;
    ItemState state;
    std::optional<Evidence> live;      ///< It comes from the group that looks worst.
    std::optional<Evidence> confirmed; ///< What the person who confirmed it saw.
    QString warning;                   ///< Why it would do harm now.
    bool isFolded = false;
    bool isFlagged = false; ///< It is confirmed, and its evidence has turned bad.

    bool isAnswered() const { return state.answer.has_value(); }
};

/// An incident's checklist as it stands, with the next step that the findings suggest.
struct ChecklistState
{
    std::vector<Step> steps;
    std::optional<size_t> next;
    QString whyNext;

    const Step *find(const QString &key) const;
    /// These count the steps that are not folded away, and how many of those are answered.
    qsizetype total(std::optional<Phase> phase = {}) const;
    qsizetype answered(std::optional<Phase> phase = {}) const;
};

struct Leftovers
{
    qint64 recordsOwed = 0;
    qint64 changesInForce = 0;
};

/// Works out the checklist's state. With no `team`, as in a playback, nothing is observed live.
/// With no `fresh` assessment, live items say that they cannot tell.
ChecklistState steer(const Incident &incident, const TeamFiles *team, const Assessment *fresh,
                     const QueryReadings &readings = {},
                     const std::map<QString, Leftovers> &leftovers = {});

/// The journal entry for a person's confirmation, with the evidence that was on show.
Event confirmation(const Step &step, Millis at, const QString &who);
/// Makes journal entries for confirmed items whose evidence has turned bad, or right again.
Events evidenceNews(const ChecklistState &checklistState, Millis at);

} // namespace lagwarden
