// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/event.h"
#include "core/store/frame.h"

namespace lagwarden {

/// What a group's figures were at one poll, beyond those that the plots show.
struct GroupSample
{
    std::optional<double> members;
    std::optional<double> perMember;      ///< Records a second; known only under backlog.
    std::optional<double> commitInterval; ///< This and the next two are in seconds.
    std::optional<double> drain;
    std::optional<double> loss;
    std::optional<double> written; ///< The sum of its partitions' end offsets.
    std::optional<double> lost;    ///< Offsets, by the finding that then stood.
    std::optional<double> jumped;
    bool isSaturated = false; ///< All its readers have a backlog, so it reads as fast as it can.
    bool isNotDraining = false;

    bool operator==(const GroupSample &) const = default;
};

/// One group, from just after `begin` until `end`.
struct Sample
{
    QString group;
    Millis begin{};
    Millis end{};
    Frame frame;
    std::optional<GroupSample> groupSample; ///< As of `end`.
    bool isThinned = false;                 ///< The frame holds the peaks of several polls.
};

/// A stretch of history, on its way from one file to another.
struct Excerpt
{
    std::vector<Sample> samples; ///< Each group's are in order of time.
    Events events;
    Millis upTo{};       ///< Where the next one begins.
    bool isWhole = true; ///< False when there was more than one excerpt holds.
};

/// Which part of the history to copy out.
struct ExcerptQuery
{
    QStringList groups;
    Millis from{};
    Millis to = Millis::max();
    bool withState = false; ///< Also the findings and members that held at `from`.
};

GroupSample groupSampleOf(const GroupLag &group);

} // namespace lagwarden
