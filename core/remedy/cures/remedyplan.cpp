// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/remedyplan.h"

#include "core/base/datetime.h"
#include "core/base/text.h"
#include "core/cluster/snapshot.h"
#include "core/profile/profile.h"
#include "core/remedy/planfile.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden {
namespace {

constexpr int remedyVersion = 1;
const QString remedyFormat = u"lagwarden-remedy-plan"_s;
const QStringList remedyCodes{u"replay"_s,         u"scale"_s,           u"auto-scale"_s,
                              u"stop-consumers"_s, u"start-consumers"_s, u"add-partitions"_s,
                              u"retention"_s,      u"throttle"_s};

} // namespace

QString codeOf(RemedyPlan::Kind kind)
{
    return remedyCodes.at(kind);
}

QByteArray RemedyPlan::identity() const
{
    QJsonObject json = planJson(*this);
    json.remove(u"seen");
    return QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256);
}

QJsonObject planJson(const RemedyPlan &plan)
{
    return {{u"format"_s, remedyFormat},
            {u"version"_s, remedyVersion},
            {u"remedy"_s, codeOf(plan.kind)},
            {u"cluster_id"_s, plan.clusterId},
            {u"subject"_s, plan.subject},
            {u"planned_at"_s, spellDateTime(plan.plannedAt)},
            {u"groups"_s, QJsonArray::fromStringList(plan.groups)},
            {u"terms"_s, plan.terms},
            {u"seen"_s, plan.seen},
            {u"follows"_s, plan.follows.isEmpty() ? QJsonValue() : plan.follows},
            {u"undo"_s, plan.isUndo},
            {u"undoable"_s, plan.isUndoable()}};
}

Result<RemedyPlan> remedyFromJson(const QJsonObject &json, const QString &origin)
{
    if (json[u"format"] != remedyFormat)
        return Failure{Tr::tr("%1 is not a saved plan of a remedy.").arg(origin)};
    if (json[u"version"].toInt() > remedyVersion)
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(origin),
                       Tr::tr("Upgrade to use it.")};
    const qsizetype kind = remedyCodes.indexOf(json[u"remedy"].toString());
    const Result<Millis> plannedAt = parseDateTime(json[u"planned_at"].toString());
    const RemedyPlan plan{.kind = RemedyPlan::Kind(std::max<qsizetype>(0, kind)),
                          .clusterId = json[u"cluster_id"].toString(),
                          .subject = json[u"subject"].toString(),
                          .plannedAt = plannedAt ? *plannedAt : 0ms,
                          .groups = json[u"groups"].toVariant().toStringList(),
                          .terms = json[u"terms"].toObject(),
                          .seen = json[u"seen"].toObject(),
                          .follows = json[u"follows"].toString(),
                          .isUndo = json[u"undo"].toBool()};
    if (kind < 0 || !plannedAt || plan.terms.isEmpty()
        || !(plan.isOfTopic() ? isTopicName(plan.subject) : bool(checkGroupName(plan.subject))))
        return Failure{Tr::tr("%1 is damaged.").arg(origin), Tr::tr("Save the plan again.")};
    return plan;
}

QByteArray spellPlan(const RemedyPlan &plan)
{
    QJsonObject json = planJson(plan);
    json[u"checksum"] = checksumOf(plan.terms);
    return QJsonDocument(json).toJson();
}

Result<RemedyPlan> loadRemedyPlan(const QString &path)
{
    const Result<QJsonObject> json = readPlanFile(path);
    return json ? remedyFromJson(*json, path) : json.failure();
}

} // namespace lagwarden
