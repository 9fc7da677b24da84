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
    Disks,
};

/// What a checklist item or a link opens: a part of the window, or a remedy's wizard.
struct Destination
{
    enum View {
        None,
        Overview,
        Partitions,
        Members,
        Topics,
        Brokers,
        Records,
        Keys,
        Calculator,
        Deploy,
        Runbook,
        Postmortem,
        Quarantine,
        InForce
    };

    Destination(View newView = None)
        : view(newView)
    {}
    static Destination ofRemedy(const QString &code);
    /// Takes one of destinationCodes(). Any other code opens nothing.
    static Destination named(const QString &code);
    QString code() const;
    bool operator==(const Destination &) const = default;

    View view;
    QString remedy; ///< The code of the remedy to open, if the view is None.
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
    Destination opens;
    QStringList when;        ///< It folds away unless one of these holds. Empty for always.
    QStringList firstFor;    ///< It is the next step while one of these holds.
    QStringList harmfulWith; ///< It carries a warning while one of these holds.
    QString group;           ///< Set where it comes from a runbook.

    /// Unique in an incident, whose groups' runbooks may use the same id.
    QString key() const { return group.isEmpty() ? id : group + u'/' + id; }
    bool operator==(const ChecklistItem &) const = default;
};

/// The items that people work through during an incident.
struct Checklist
{
    QString title;
    std::vector<ChecklistItem> items;

    const ChecklistItem *find(const QString &key) const;
    bool operator==(const Checklist &) const = default;
};

QString wordFor(Phase phase);

QString viewText(Destination::View view);

/// The names that files use, in the order of the enums.
const QStringList &phaseCodes();
const QStringList &checkCodes();
/// Lists the codes of the views, of a reset, and of every remedy that some finding calls for.
const QStringList &destinationCodes();

QJsonObject checklistJson(const Checklist &checklist);
Checklist checklistFromJson(const QJsonObject &json);

} // namespace lagwarden
