// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

namespace lagwarden {

/// A change that moves no offsets, exactly as it will be made.
struct RemedyPlan
{
    enum Kind {
        Replay,
        Scale,
        AutoScale,
        StopConsumers,
        StartConsumers,
        AddPartitions,
        Retention,
        Throttle
    };

    Kind kind = Replay;
    QString clusterId;
    QString subject; ///< The group or topic whose name must be typed.
    Millis plannedAt{};
    QStringList groups; ///< Those that it bears on.
    QJsonObject terms;  ///< What will be done. A reviewer vouches for these.
    QJsonObject seen;   ///< What the preview found or estimated.
    QString follows;
    bool isUndo = false;
    /// The fingerprint of the approved plan of which this is a step. Never saved.
    QByteArray partOf;

    QByteArray identity() const;
    QByteArray fingerprint() const { return partOf.isEmpty() ? identity() : partOf; }
    bool isOfTopic() const { return kind == Replay || kind == AddPartitions || kind == Retention; }
    bool isUndoable() const
    {
        return !isUndo && (kind == Scale || kind == Retention || kind == Throttle);
    }
};

QString codeOf(RemedyPlan::Kind kind);

QJsonObject planJson(const RemedyPlan &plan);
/// `origin` names the source in messages.
Result<RemedyPlan> remedyFromJson(const QJsonObject &json, const QString &origin);
QByteArray spellPlan(const RemedyPlan &plan);
Result<RemedyPlan> loadRemedyPlan(const QString &path);

} // namespace lagwarden
