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
    std::optional<double> commitInterval; ///< This, `drain` and `loss` are in seconds.
    std::optional<double> drain;
    std::optional<double> loss;
    std::optional<double> written; ///< The sum of its partitions' end offsets.
    std::optional<double> lost;    ///< The offsets lost to retention, as the finding counted them.
    std::optional<double> jumped;
    bool isSaturated = false; ///< All its readers have a backlog, so it reads as fast as it can.
    bool isNotDraining = false;

    bool operator==(const GroupSample &) const = default;
};

/// What is stored of one group for the time from just after `begin` until `end`.
struct Sample
{
    QString group;
    Millis begin{};
    Millis end{};
    Frame frame;
    std::optional<GroupSample> groupSample; ///< These figures are as of `end`.
    bool isThinned = false;                 ///< The frame holds the peaks of several polls.
};

/// A stretch of history that is copied from one file to another.
struct Excerpt
{
    std::vector<Sample> samples; ///< Each group's are in order of time.
    Events events;
    Millis upTo{};       ///< The next excerpt begins here.
    bool isWhole = true; ///< False when the range did not fit in one excerpt.
};

using ExcerptPtr = std::shared_ptr<const Excerpt>;

/// Which part of the history to copy out.
struct ExcerptQuery
{
    QStringList groups;
    Millis from{};
    Millis to = Millis::max();
    bool withState = false; ///< Adds the findings and members that held at `from`.
};

GroupSample groupSampleOf(const GroupLag &group);

} // namespace lagwarden
