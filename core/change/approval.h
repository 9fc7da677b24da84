// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/change/guard.h"
#include "core/profile/profile.h"

#include <QJsonObject>

#include <map>
#include <set>

namespace lagwarden {

/// What someone must answer before certain changes.
enum class Question {
    SkipAgreedBy,
    SkipMadeGood,
    Idempotent,
    Checkpointed, ///< The job will start from the group's offsets, not from its own state.
    Inexact,      ///< An undo that retention has overtaken may go to the nearest offset.
    CatchUpGroup, ///< The consumer can be started a second time, under another group id.
    KeysMove,
    Downstream,
    Command, ///< The operator consents to a runbook's command.
};

/// A change of any kind, as people are asked to approve it.
struct Proposal
{
    enum SubjectKind { OfGroup, OfTopic, OfConnector };

    QString remedy; ///< The code of the Remedy that it belongs to.
    QString kind;   ///< The audit log's kind: the remedy's code, or `undo`.
    QString clusterId;
    QString subject;        ///< The name that must be typed.
    QByteArray fingerprint; ///< A hash of all that a reviewer vouches for.
    QByteArray identity;    ///< A hash that is the same for every use of one plan.
    std::set<Question> questions;
    QString follows; ///< The id of the change that this one undoes or finishes.
    /// The groups that it affects besides its subject. Their protection counts too.
    QStringList groups;
    Millis plannedAt{};
    SubjectKind subjectKind = OfGroup;
    QString commandHash; ///< Set if this user has yet to consent to the runbook's command.

    /// The subject if that is a group, and otherwise empty.
    QString group() const { return subjectKind == OfGroup ? subject : QString(); }
    /// What the command line's option and the JSON's key for the subject are called.
    QString subjectKey() const
    {
        return QString::fromLatin1(std::array{"group", "topic", "connector"}.at(subjectKind));
    }
};

struct Approval
{
    enum Check { Nobody, SameScreen, ByCode, Solo };

    QByteArray fingerprint; ///< Identifies the proposal that was on show.
    bool unlocked = false;
    QString operatorName;
    QString reason;
    std::map<Question, QString> answers;
    Check check = Nobody;
    QString reviewer;
    QString code;
    QString typedName;
};

QString codeOf(Question question);
QString codeOf(Approval::Check check);
QString wordingOf(Question question);

/// Eight characters to read aloud, such as `7KQ4-M2XD`. It is no secret: it shows that two people
/// looked at the same plan.
QString reviewCode(const QByteArray &fingerprint, const QString &reviewer);
/// Forgives letter case, spaces, and O, I and L for 0 and 1.
bool codeFits(const QString &code, const QByteArray &fingerprint, const QString &reviewer);

QString loginName();
/// The name that the operator last gave, or else loginName().
QString operatorName();
void setOperatorName(const QString &name);

/// Why a change to this group or topic needs a reviewer. Empty if it does not.
QString whyNotSolo(const WritePolicy &policy, const QString &subject);
Guards approvalGuards(const Proposal &proposal, const Approval &approval,
                      const WritePolicy &policy);

} // namespace lagwarden
