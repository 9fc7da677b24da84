// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace lagwarden {

enum class Phase { Assess, Stop, Capacity, Recover };
constexpr int phaseCount = 4;

/// What a live item observes.
enum class Check {
    None,
    Backlog,
    Rates,
    Age,
    Consumers,
    Brokers,
    Retention,
    Production,
    Stuck,
    Downstream,
    Partitions,
    Drain,
    Normal,
    Loss,
    Quarantine,
    Temporary,
};

/// The view or wizard that an item opens.
enum class Destination {
    None,
    Overview,
    Partitions,
    Members,
    Topics,
    Brokers,
    Records,
    Keys,
    Calculator,
    Reset,
    Deploy,
    Runbook,
    Postmortem,
    Skip, ///< From here on they are remedies.
    Quarantine,
    Scale,
    AutoScale,
    AddPartitions,
    Retention,
    Split,
    Throttle,
    InForce,
};

/// Besides finding codes, an item's conditions can name these facts from a runbook.
inline constexpr QLatin1StringView orderMattersCondition("order-matters");
inline constexpr QLatin1StringView protectedCondition("protected");

struct ChecklistItem
{
    QString id;
    Phase phase = Phase::Assess;
    QString title;
    QString how;
    Check check = Check::None;
    Destination opens = Destination::None;
    QStringList when;        ///< It folds away unless one of these holds. Empty for always.
    QStringList firstFor;    ///< It is the next step while one of these holds.
    QStringList harmfulWith; ///< It carries a warning while one of these holds.
    QString group;           ///< Set where it comes from a runbook.

    /// Unique in an incident, whose groups' runbooks may use the same id.
    QString key() const { return group.isEmpty() ? id : group + u'/' + id; }
    bool operator==(const ChecklistItem &) const = default;
};

struct Checklist
{
    QString title;
    std::vector<ChecklistItem> items;

    const ChecklistItem *find(const QString &key) const;
    bool operator==(const Checklist &) const = default;
};

QString wordFor(Phase phase);

/// What a button that leads there says.
QString destinationText(Destination destination);

/// The names that files use, in the order of the enums.
const QStringList &phaseCodes();
const QStringList &checkCodes();
const QStringList &destinationCodes();

/// As an incident keeps it.
QJsonObject checklistJson(const Checklist &checklist);
Checklist checklistFromJson(const QJsonObject &json);

} // namespace lagwarden
