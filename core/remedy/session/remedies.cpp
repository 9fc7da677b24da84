// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/remedies.h"

#include "core/base/text.h"
#include "core/change/planfile.h"

#include <QDir>

namespace lagwarden {

// Each is defined in its remedy's own file.
Remedy skipRemedy(), scaleRemedy(), autoScaleRemedy(), retentionRemedy(), throttleRemedy(),
    addPartitionsRemedy(), splitRemedy(), resetRemedy(), replayRemedy(), stopConsumersRemedy(),
    startConsumersRemedy(), abortTransactionRemedy(), restartTaskRemedy(), restartMemberRemedy();

const std::vector<Remedy> &allRemedies()
{
    static const std::vector<Remedy> all{
        skipRemedy(),          scaleRemedy(),          autoScaleRemedy(),
        retentionRemedy(),     throttleRemedy(),       abortTransactionRemedy(),
        restartTaskRemedy(),   restartMemberRemedy(),  addPartitionsRemedy(),
        splitRemedy(),         resetRemedy(),          replayRemedy(),
        stopConsumersRemedy(), startConsumersRemedy(),
    };
    return all;
}

const Remedy *findRemedy(const QString &code)
{
    const auto found = std::ranges::find(allRemedies(), code, &Remedy::code);
    return found == allRemedies().end() ? nullptr : &*found;
}

const Remedy *remedyOf(const QJsonObject &plan)
{
    if (plan.contains(u"remedy"))
        return findRemedy(plan[u"remedy"].toString());
    // The plans that move offsets have a format of their own, and differ in their target.
    const QString mode = plan[u"target"][u"mode"].toString();
    return findRemedy(mode == u"skip" || mode == u"split" ? mode : u"reset"_s);
}

QString destinationText(const Destination &destination)
{
    const Remedy *remedy = findRemedy(destination.remedy);
    return remedy ? remedy->name + u'…' : viewText(destination.view);
}

Result<ChangePtr> changeFromJson(const QJsonObject &plan, const QString &origin)
{
    const Remedy *remedy = remedyOf(plan);
    if (!remedy)
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(origin),
                       Tr::tr("Upgrade to use it.")};
    return remedy->load(plan, origin);
}

Result<ChangePtr> loadChange(const QString &path)
{
    const Result<QJsonObject> plan = readPlanFile(path);
    return plan ? changeFromJson(*plan, QDir::toNativeSeparators(path)) : plan.failure();
}

bool mayBeFinished(const AuditEntry &entry)
{
    const Remedy *remedy = remedyOf(entry.plan);
    // The records of a replay are in the quarantine of its own computer.
    const bool isAtHand = entry.isOwn || entry.kind != u"replay";
    return remedy && remedy->mayFinish && isAtHand && !entry.isUnsettled()
           && entry.followedBy.isEmpty() && remedy->mayFinish(entry);
}

Result<> checkFollowUp(const AuditEntry &entry, FollowUpKind kind)
{
    const bool undoes = kind == FollowUpKind::Undo;
    if (undoes ? entry.mayBeUndone() : mayBeFinished(entry))
        return {};
    const bool isUndoable = entry.movesOffsets() || entry.plan[u"undoable"].toBool();
    return Failure{(!undoes          ? Tr::tr("Change %1 has nothing to finish.")
                    : entry.isUndone ? Tr::tr("Change %1 has been undone already.")
                    : isUndoable ? Tr::tr("Change %1 wrote nothing, so there is nothing to undo.")
                                 : Tr::tr("Change %1 is of a kind that cannot be undone."))
                       .arg(entry.id)};
}

const Remedy *followUpRemedyOf(const AuditEntry &entry)
{
    const Remedy *own = remedyOf(entry.plan);
    return own && !own->followUpRemedy.isEmpty() ? findRemedy(own->followUpRemedy) : own;
}

} // namespace lagwarden
