// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/team/teamstore.h"

namespace lagwarden {

/// An operator's request that a colleague check a plan. It stands while their wizard is open.
struct ReviewRequest
{
    static constexpr qsizetype maxPlanBytes = 2'000'000;

    QString id;
    QString clusterId;
    QString who;
    QString reason;
    QJsonObject plan;

    TeamState state() const;
    bool operator==(const ReviewRequest &) const = default;
};

/// Lists the requests of the other computers.
std::vector<ReviewRequest> reviewRequestsIn(const std::vector<TeamState> &states);

/// A colleague's answer. It carries the code that they would have read aloud, so it is checked as
/// that is, and approves only the plan that they saw.
struct ReviewAnswer
{
    inline static const QString recordKind = QStringLiteral("review");

    QString request;
    QString reviewer;
    QString code; ///< Empty if they decline.
    QString comment;

    static ReviewAnswer in(const TeamRecord &record);
    TeamRecord record() const;
    bool approves() const { return !code.isEmpty(); }
    QString text() const;
    bool operator==(const ReviewAnswer &) const = default;
};

} // namespace lagwarden
