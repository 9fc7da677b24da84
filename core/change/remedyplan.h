// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/change/planfields.h"

namespace lagwarden {

/// The base of every plan but those that move offsets. It has what they share, and stores them all
/// in one file format. A remedy's plan adds its own members, and the calls below.
class RemedyPlan : public Change
{
public:
    QString clusterId;
    QString subject; ///< The name that must be typed.
    Millis plannedAt = Instant::now().utc;
    QStringList groups; ///< The groups that it affects.
    QString follows;    ///< The id of the change that it undoes or finishes.
    bool isUndo = false;
    /// The fingerprint of an approved plan of which this is a step. It is never saved.
    QByteArray partOf;

    Proposal proposal() const override;
    PlanSummary summary() const final;
    QJsonObject json() const override;
    Backup backup() const final;
    Guards check(WritePath &path, const std::stop_token &stop) const final;
    Result<ChangePtr> followUp(const AuditEntry &entry, FollowUpKind kind,
                               const PlanContext &context) const final;

    void setGroup(const QString &group, const QString &cluster);

    template<typename Plan>
    static Result<ChangePtr> load(const QJsonObject &json, const QString &origin)
    {
        Plan plan;
        const Result<> read = plan.read(json, origin);
        return read ? changeOf(std::move(plan)) : read.failure();
    }

protected:
    /// Returns the code of its Remedy.
    virtual QString remedy() const = 0;
    /// Lists its own members. `terms` are what will be done, which a reviewer vouches for, and
    /// `seen` is what the preview found or estimated.
    virtual void mapFields(PlanFields &terms, PlanFields &seen) = 0;
    virtual PlanSummary describe() const = 0;
    virtual Guards guards(WritePath &path, const std::stop_token &stop) const = 0;

    virtual Proposal::SubjectKind subjectKind() const { return Proposal::OfGroup; }
    virtual bool isUndoable() const { return false; }
    /// False if the values that were read from a file could not have been planned.
    virtual bool isSound() const { return true; }
    /// Whether `groups`, by which protection goes, has all of these.
    bool affectsAll(const QStringList &others) const;
    /// Plans its undo if it isUndoable(), and otherwise the rest of it.
    virtual Result<std::shared_ptr<RemedyPlan>> planFollowUp(const PlanContext &context) const;

private:
    Result<> read(const QJsonObject &json, const QString &origin);
};

using RemedyPlanPtr = std::shared_ptr<RemedyPlan>;

} // namespace lagwarden
