// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/remedyplan.h"

#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/change/planfile.h"
#include "core/profile/profile.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden {
namespace {

constexpr int remedyVersion = 1;
const QString remedyFormat = u"lagwarden-remedy-plan"_s;

} // namespace

void RemedyPlan::setGroup(const QString &group, const QString &cluster)
{
    subject = group;
    groups = {group};
    clusterId = cluster;
}

bool RemedyPlan::affectsAll(const QStringList &others) const
{
    return std::ranges::all_of(others,
                               [this](const QString &group) { return groups.contains(group); });
}

Proposal RemedyPlan::proposal() const
{
    QJsonObject vouchedFor = json();
    vouchedFor.remove(u"seen");
    const QByteArray identity = QCryptographicHash::hash(
        QJsonDocument(vouchedFor).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    return {.remedy = remedy(),
            .kind = isUndo ? u"undo"_s : remedy(),
            .clusterId = clusterId,
            .subject = subject,
            .fingerprint = partOf.isEmpty() ? identity : partOf,
            .identity = identity,
            .questions = describe().questions,
            .follows = follows,
            .groups = groups,
            .plannedAt = plannedAt,
            .subjectKind = subjectKind()};
}

PlanSummary RemedyPlan::summary() const
{
    PlanSummary summary = describe();
    std::ranges::stable_sort(summary.cautions, {}, &Notice::severity);
    return summary;
}

QJsonObject RemedyPlan::json() const
{
    PlanFields terms(PlanFields::Write);
    PlanFields seen(PlanFields::Write);
    const_cast<RemedyPlan *>(this)->mapFields(terms, seen); // Writing changes no member.
    return {{u"format"_s, remedyFormat},
            {u"version"_s, remedyVersion},
            {u"remedy"_s, remedy()},
            {u"cluster_id"_s, clusterId},
            {u"subject"_s, subject},
            {u"planned_at"_s, spellDateTime(plannedAt)},
            {u"groups"_s, QJsonArray::fromStringList(groups)},
            {u"terms"_s, terms.json},
            {u"seen"_s, seen.json},
            {u"follows"_s, orNull(follows)},
            {u"undo"_s, isUndo},
            {u"undoable"_s, !isUndo && isUndoable()}};
}

Result<> RemedyPlan::read(const QJsonObject &json, const QString &origin)
{
    if (json[u"format"] != remedyFormat)
        return Failure{Tr::tr("%1 is not a saved plan of a remedy.").arg(origin)};
    if (json[u"version"].toInt() > remedyVersion)
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(origin),
                       Tr::tr("Upgrade to use it.")};
    clusterId = json[u"cluster_id"].toString();
    subject = json[u"subject"].toString();
    groups = json[u"groups"].toVariant().toStringList();
    follows = json[u"follows"].toString();
    isUndo = json[u"undo"].toBool();
    PlanFields terms(PlanFields::Read, json[u"terms"].toObject());
    PlanFields seen(PlanFields::Read, json[u"seen"].toObject());
    const bool hasTerms = !terms.json.isEmpty();
    mapFields(terms, seen);
    const Result<Millis> time = parseDateTime(json[u"planned_at"].toString());
    if (!time || !hasTerms || !isSound()
        || !(subjectKind() == Proposal::OfTopic ? isTopicName(subject)
                                                : bool(checkGroupName(subject))))
        return Failure{Tr::tr("%1 is damaged.").arg(origin), Tr::tr("Save the plan again.")};
    plannedAt = *time;
    return {};
}

/// The plan is its own backup, as it has the values from before.
Change::Backup RemedyPlan::backup() const
{
    return {spellPlan(json()), u"json"_s};
}

Guards RemedyPlan::check(WritePath &path, const std::stop_token &stop) const
{
    const Guard age{u"recent"_s, Tr::tr("Plan is recent")};
    const bool isOld = Instant::now().utc - plannedAt > planLifetime;
    return guards(path, stop)
           + Guards{isOld
                        ? age.with(Guard::Fail, Tr::tr("It is over %1 old. Preview again.")
                                                    .arg(formatDuration(planLifetime)))
                        : age.with(Guard::Pass, Tr::tr("Made at %1").arg(formatZoned(plannedAt)))};
}

Result<RemedyPlanPtr> RemedyPlan::planFollowUp(const PlanContext &) const
{
    return Failure{Tr::tr("A change of this kind cannot be undone or finished.")};
}

Result<ChangePtr> RemedyPlan::followUp(const AuditEntry &entry, FollowUpKind kind,
                                       const PlanContext &context) const
{
    const Result<RemedyPlanPtr> next = planFollowUp(context);
    if (!next)
        return next.failure();
    RemedyPlan &plan = **next;
    if (plan.clusterId != clusterId)
        return Failure{Tr::tr("Change %1 was made on another cluster.").arg(entry.id)};
    plan.plannedAt = Instant::now().utc;
    plan.follows = entry.id;
    plan.isUndo = kind == FollowUpKind::Undo;
    return ChangePtr(*next);
}

} // namespace lagwarden
