// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/endcurve.h"
#include "core/monitor/assessor.h"
#include "core/store/sample.h"

namespace lagwarden {

/// One group's past, as the Assessor saw it when shown the polls that nobody made.
struct RebuiltPast
{
    QString group;
    std::unique_ptr<Assessor> assessor; ///< It stands just before the present.
    GroupLog log;                       ///< Its commits are left out.
    bool hasBacklog = false;            ///< Both commits and ends were known at the last moment.
    Excerpt excerpt;
    std::optional<Failure> problem;
};

/// Rebuilds some groups' pasts. It is filled in on one thread, run on another, and read back on the
/// first.
struct PastJob
{
    Snapshot present;   ///< The groups and their topics at the last poll.
    QStringList groups; ///< The most urgent comes first.
    Millis from{};
    std::optional<Millis> to; ///< Without it, the past runs up to the present.
    bool readsRecords = true;
    bool keepsSamples = true;
    std::vector<Intent> (*readIntents)(const QString &) = nullptr;
    std::map<QString, std::set<QString>> dismissedTopics; ///< By group.
    /// These two are lowered by what is spent.
    qint64 byteBudget = 0;
    qint64 lookUps = 0;
    Millis patience = 30s;

    std::vector<RebuiltPast> pasts;

    void run(ClusterInspector &inspector, const std::stop_token &stop);
};

/// Assesses a snapshot with no cluster to ask, so that ages come from the polls alone.
Assessment assessUnaided(Assessor &assessor, const Snapshot &snapshot, Millis pace);

} // namespace lagwarden
