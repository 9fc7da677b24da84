// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/change/parameters.h"
#include "core/profile/profile.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// What a remedy recommends for a group as it is now, before anything is planned.
struct Advice
{
    QString code; ///< Scripts can rely on this code.
    QString text;
    int number = 0; ///< The number that it recommends, such as of consumers; 0 for none.
    Severity severity = Severity::Normal;
    bool decidesPlan = false; ///< The operator gave no number, so the plan uses this one.
};

/// Describes one kind of change. The menu, the wizard, the command with its options and help, and
/// the audit views are all made from this. remedy/session/remedies.cpp lists them.
struct Remedy
{
    QString code; ///< The command's name, and the `kind` in the audit log.
    QString name;
    /// For the command's help, which is always in English. Empty if it has no command.
    QString description;
    Qt::Key menuKey = Qt::Key_unknown; ///< Its shortcut. With none, no menu lists it.
    std::vector<Parameter> parameters;
    bool stopsConsumers = false; ///< The group must be empty, and its commits unmoving.
    bool mayTakeHours = false;   ///< It runs beside other changes, and can be stopped midway.
    bool isTemporary = false;    ///< It is listed as in force until someone ends it.
    QString followUpRemedy;      ///< The one that undoes or finishes it, if that is another.

    /// Builds the request, or fails on the mistakes that show without the cluster.
    std::function<Result<ChangeRequest>(const Arguments &, const Profile &)> request;
    /// Reads what Change::json() gave. `origin` names the source in messages.
    std::function<Result<ChangePtr>(const QJsonObject &json, const QString &origin)> load;

    // The rest are optional.
    /// Whether the group must first be watched for long enough to measure its rates.
    std::function<bool(const Arguments &)> needsRates;
    /// Gives the remedy's advice for a group. The runbook may be null.
    std::function<Advice(const Arguments &, const GroupLag &, const Runbook *)> advise;
    /// What the wizard's fields start with. By default, that is the group's name.
    std::function<TypedArguments(const GroupLag &)> suggest;
    /// Whether a change that stopped short of its end can be taken up again.
    std::function<bool(const AuditEntry &)> mayFinish;
};

/// Makes Remedy::request from a dry run that checks the arguments itself.
inline auto plannedBy(Result<ChangePtr> (*plan)(const Arguments &, const PlanContext &))
{
    return [plan](const Arguments &arguments, const Profile &) -> Result<ChangeRequest> {
        return ChangeRequest{arguments.text(QStringLiteral("group")),
                             std::bind_front(plan, arguments)};
    };
}

} // namespace lagwarden
