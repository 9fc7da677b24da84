// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/notices.h"
#include "core/remedy/cures/remedyplan.h"
#include "core/remedy/cures/wishes.h"
#include "core/remedy/writepath.h"

namespace lagwarden {

/// How a plan is put, the same in the window, on the command line and in the audit log.
struct Brief
{
    struct Figure
    {
        QString label;
        QString value;
        QString caption;
    };

    QString title;
    QString act; ///< What the dangerous button says.
    std::vector<Figure> figures;
    std::vector<Notice> cautions;
    std::vector<std::pair<QString, QString>> commands; ///< Each under its heading.
    std::set<Question> questions;
    QString afterwards; ///< What to know once it is applied.
};

/// What a plan is made from.
struct Planning
{
    WritePath &path;
    QJsonObject asked;   ///< From readWishes().
    AssessmentPtr fresh; ///< Null when the group is not being watched, or its data is stale.
    std::stop_token stop;
};

/// One kind of RemedyPlan, for the write path. It keeps no state, and what reads the cluster
/// blocks.
class Cure
{
    Q_DISABLE_COPY_MOVE(Cure)

public:
    Cure() = default;
    virtual ~Cure() = default;

    static const Cure &of(RemedyPlan::Kind kind);

    virtual QString name() const = 0;
    virtual std::vector<Wish> wishes() const = 0;
    /// Whether these wishes can only be planned from a group's rates.
    virtual bool needsRates(const QJsonObject & /*asked*/) const { return false; }
    /// A dry run. It fails where the remedy would do harm or nothing.
    virtual Result<RemedyPlan> plan(const Planning &planning) const = 0;
    /// Of an undo, for a plan that isUndoable(); or else of the rest of one that was cut short.
    virtual Result<RemedyPlan> followUp(const RemedyPlan &done, const Planning &planning) const;
    /// From the plan alone.
    virtual Brief brief(const RemedyPlan &plan) const = 0;
    /// From a fresh reading.
    virtual Guards check(const RemedyPlan &plan, WritePath &path,
                         const std::stop_token &stop) const = 0;
    /// Writes, and reads back.
    virtual AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const = 0;
    /// What became of a write that was interrupted. Nothing while it cannot be told.
    virtual std::optional<AuditEvent> judge(const RemedyPlan &plan, const AuditEntry &entry,
                                            WritePath &path) const;
    /// What can be seen of its effect right now. Empty if there is nothing to see.
    virtual QString effect(const RemedyPlan & /*plan*/, const Assessment & /*fresh*/) const
    {
        return {};
    }
};

Brief briefOf(const RemedyPlan &plan);
Proposal proposalOf(const RemedyPlan &plan);
/// The cure's own, and the age of the plan.
Guards guardsOf(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop);
/// Without those that only the operator's computer can pass, as it has the records or the runbook.
Guards reviewGuardsOf(Guards guards);
ChangeReport applyRemedy(const RemedyPlan &plan, const Approval &approval, WritePath &path,
                         const std::stop_token &stop = {});
/// The undo of a change in the audit log, or the rest of it.
Result<RemedyPlan> planFollowUp(const AuditEntry &entry, bool undoes, const Planning &planning);

/// The outcome of a change, and what to do next.
Notice noticeOn(const AuditEntry &entry);

/// An event with its cause.
AuditEvent eventFor(Outcome outcome, const QString &cause);

} // namespace lagwarden
