// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/runbook/checklist.h"

#include <optional>
#include <variant>

namespace lagwarden {

/// A Prometheus query that is plotted beside a group's rates.
struct RunbookQuery
{
    QString name;
    QString promql;
    QString unit;
    QString item; ///< The id of a checklist item that shows it.
    std::optional<double> badAbove;
    std::optional<double> badBelow;

    bool operator==(const RunbookQuery &) const = default;
};

/// What a team has written down about one group: its owners, limits, commands and checklist items.
struct Runbook
{
    enum Kind { Plain, Flink, Spark, Streams, Connect };

    QString group;
    QString cluster; ///< A saved cluster's name; empty for every cluster.
    QString businessOwner;
    QString technicalOwner;
    QString kafkaOwner;
    QString downstreamOwner;
    std::optional<double> normalRate;
    std::optional<double> peakRate;
    std::optional<double> consumerRate;
    std::optional<double> downstreamLimit;
    std::optional<int> normalConsumers;
    std::optional<int> maxConsumers;
    std::optional<int> membersPerReplica;
    std::optional<Millis> delaySla;
    std::optional<Millis> commitInterval;
    bool isProtected = false;
    bool orderMatters = false;
    Kind kind = Plain;
    QStringList stopCommand; ///< A program and its arguments, never a shell line.
    QStringList startCommand;
    QStringList scaleCommand;
    QStringList links;
    std::vector<ChecklistItem> items;
    std::vector<RunbookQuery> queries;

    bool keepsOwnOffsets() const { return kind == Flink || kind == Spark; }
    bool operator==(const Runbook &) const = default;
};

struct RunbookField
{
    using Member = std::variant<QString Runbook::*, std::optional<double> Runbook::*,
                                std::optional<int> Runbook::*, std::optional<Millis> Runbook::*,
                                bool Runbook::*, Runbook::Kind Runbook::*, QStringList Runbook::*>;

    QString key;
    QString label;
    Member member;

    template<typename T>
    bool holds() const
    {
        return std::holds_alternative<T Runbook::*>(member);
    }
};

/// Lists the settings in the order in which the file and the form have them.
const std::vector<RunbookField> &runbookFields();
/// Lists the words that files use for Runbook::Kind, in the order of that enum.
const QStringList &runbookKinds();

/// Reads a runbook from its TOML. `origin` names the file in messages.
Result<Runbook> parseRunbook(const QString &toml, const QString &origin);

} // namespace lagwarden
