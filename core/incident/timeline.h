// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/finding.h"
#include "core/store/event.h"

namespace lagwarden {

/// An event, or several, put into words.
struct TimelineEntry
{
    enum Kind { Finding, Members, Gap, Checklist, Change, Note, Deploy, Status, Alarm, Topic };

    Millis at{};
    Kind kind = Note;
    QString label; ///< A word or two, for the plots.
    QString text;
    Severity severity = Severity::Normal;
    QString group;
    QString who;

    bool operator==(const TimelineEntry &) const = default;
};

using TimelineEntries = std::vector<TimelineEntry>;

/// Puts events into words, in order of time. Those that only restate how things stood are left out.
TimelineEntries timelineOf(Events events);

/// Gives a title such as `Stuck partition: P7` for each finding of a `findings` event.
QStringList findingTitles(const Event &event);

} // namespace lagwarden
