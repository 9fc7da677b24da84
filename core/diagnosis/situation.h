// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/diagnosis/churn.h"

namespace lagwarden {

using Rows = std::vector<const PartitionLag *>;

/// Partitions that share one reader's time. No other reader can help with them.
struct Lane
{
    enum class Course { Measuring, Calm, Draining, Level, Growing };

    std::optional<int> member;
    Rows rows;
    double backlog = 0; ///< At the last commit.
    Millis backlogAge{};
    double in = 0;
    double out = 0;
    double error = 0; ///< Of in minus out, in records a second.
    Millis span{};
    Course course = Course::Measuring;

    bool isBehind() const { return course >= Course::Draining; }
    bool isFailing() const { return course >= Course::Level; }
};

/// Offsets that a group never read.
struct Skip
{
    struct Range
    {
        qint64 from = 0;
        qint64 to = 0; ///< The first offset after them.
    };

    std::map<TopicPartition, Range> ranges;
    Instant at; ///< When it last grew.

    qint64 offsets() const;
};

/// What the rules need from earlier polls, and from the rest of the cluster.
struct Recollection
{
    Millis now{}; ///< UTC.
    std::set<int> silentBrokers;
    Churn churn;
    Millis movingFor{}; ///< Since the first commit after a standstill.
    bool readsWithoutMembers = false;
    bool wasBehind = false;
    bool sawItKeepUp = false;
    std::optional<double> bestRate; ///< The most that one lane has kept up, on average over them.
    std::optional<Skip> expired;
    std::optional<Skip> jumped;
};

/// One group at one poll, sorted out for the rules and forecasts.
struct Situation
{
    const GroupLag &group;
    Recollection past;
    Millis patience{};    ///< How long records may wait for a commit before that means something.
    bool isStill = false; ///< Records wait, and no commit moves anywhere.
    Rows waiting;         ///< With records to read.
    Rows stopped;         ///< Of those, the ones whose commit is overdue.
    Rows held;            ///< Read up to a transaction that stays open.
    std::vector<Lane> lanes; ///< Of the rest. None while the group is still.

    std::vector<const Lane *> lanesWhere(bool (Lane::*test)() const) const;
    /// Too many lanes have no trend for the others to be compared.
    bool isMeasuring() const;
};

Situation situationOf(const GroupLag &group, const Recollection &past, Millis pace);

} // namespace lagwarden
