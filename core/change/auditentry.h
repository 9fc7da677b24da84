// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/change/approval.h"
#include "core/cluster/clustertraits.h"

#include <QJsonObject>

namespace lagwarden {

enum class Outcome {
    Refused, ///< A guard refused it, so nothing was sent and nothing is logged.
    Applied,
    Partial,
    NotApplied,
    Unknown,
    Overwritten,
    Dismissed, ///< Someone chose to leave an unfinished change as it is.
    Ended,     ///< A temporary change is over, or is to stay for good.
};

/// The code is stable, so scripts can rely on it.
QString codeOf(Outcome outcome);
/// A code that this release does not know reads as Unknown.
Outcome outcomeOf(const QString &code);

struct AuditEvent
{
    Outcome outcome = Outcome::Unknown;
    QJsonObject detail;
    bool recovered = false; ///< Found out afterwards, by reading the cluster.
    Millis at = Instant::now().utc;
    QString who = loginName();
    QString aside; ///< Shown to the operator but never stored, such as a command's output.
};

/// One change: what was about to be written, and then all that was learnt of it.
struct AuditEntry
{
    QString id;
    Millis at{};
    QString kind;
    QString clusterId;
    QString cluster;
    QString servers;
    QString drill;
    QString subject;
    QString who;
    QString login; ///< The account and computer.
    QString reason;
    QString check; ///< Approval::Check's code.
    QString reviewer;
    QJsonObject answers;
    QString planKey; ///< The same for every use of one plan.
    QJsonObject plan;
    QString backup;
    QString follows;

    std::vector<AuditEvent> events;
    QString followedBy; ///< The latest change that undid or finished this one in full.
    bool isUndone = false;
    bool isOwn = true; ///< It was made from this computer, and not read from the team folder.

    ClusterTraits traits() const { return {drill}; }
    bool finishesAnother() const { return !follows.isEmpty() && kind != u"undo"; }

    /// The latest event that tells what became of the write; null if there is none.
    const AuditEvent *result() const;
    Outcome outcome() const { return result() ? result()->outcome : Outcome::Unknown; }
    /// The writer crashed, timed out or is still at work, and the cluster has not been asked since.
    bool isUnsettled() const;
    /// Someone has yet to finish it, undo it or dismiss it.
    bool isUnfinished() const;
    bool mayBeUndone() const;
    /// It is only the first half of something, as stopping consumers is until they are started.
    bool awaitsSecondHalf() const { return plan[u"first_half"].toBool(); }
    const AuditEvent *ending() const;
    /// If so, its plan is a ResetPlan. Otherwise it is a RemedyPlan.
    bool movesOffsets() const { return !plan.contains(u"remedy"); }
    QStringList groups() const;
};

AuditEvent eventFor(Outcome outcome, const QString &cause);
QString causeOf(const AuditEntry &entry);

/// Whether it was, or may have been, applied, and stands after all undos and their undoing.
bool isInEffect(const AuditEntry &entry, const std::vector<AuditEntry> &log);

/// What this computer has logged.
struct OwnChanges
{
    std::vector<AuditEntry> entries;                     ///< Oldest first.
    std::map<QString, size_t> places;                    ///< Indexes `entries` by id.
    std::map<QString, std::vector<AuditEvent>> onOthers; ///< Its events on colleagues' changes.
};

} // namespace lagwarden
