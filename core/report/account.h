// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/changes.h"
#include "core/incident/incidentfile.h"
#include "core/incident/releasecheck.h"

namespace lagwarden {

/// What was measured of one group between an incident's start and end.
struct GroupAccount
{
    struct Peak
    {
        double value = 0;
        Millis at{};
        bool isPartial = false; ///< Some partitions were unknown then.
    };

    struct Spell
    {
        FindingCode code = FindingCode::Healthy;
        QString title;
        Millis from{};
        Millis length{};
    };

    struct Deploy
    {
        Event event;
        ReleaseCheck::Report report;
    };

    QString group;
    Millis watched{};
    bool isThinned = false;
    std::optional<Peak> backlog;
    std::optional<Peak> delay; ///< In seconds.
    std::optional<Peak> in;
    std::optional<Peak> out;
    std::optional<double> meanIn;
    std::optional<double> meanOut;
    std::optional<double> finalBacklog;
    std::optional<double> fewestMembers;
    std::optional<double> maxMembers;
    /// The records waiting at the start or written until the end, on the partitions that were late.
    std::optional<double> affected;
    qsizetype latePartitions = 0;
    qsizetype partitions = 0; ///< Unless all were late, `affected` is shared out by their rates.
    bool isAffectedPartial = false;
    double lost = 0;
    double jumped = 0;
    double lostBefore = 0; ///< Counted by a finding that already stood at the start.
    double jumpedBefore = 0;
    ResetTally resets;
    std::vector<Spell> spells; ///< In the order in which they began.
    std::vector<Deploy> deploys;
};

/// The measured figures of an incident, on which its postmortem is based.
struct Account
{
    Incident incident;
    Millis end{}; ///< For an open incident, this is the time of the last sample.
    std::optional<IncidentFile::Span> span;
    std::vector<GroupAccount> groups; ///< Those in trouble first, then by peak backlog.
};

Result<Account> accountOf(IncidentFile &file);

QJsonObject accountJson(const Account &account);

} // namespace lagwarden
