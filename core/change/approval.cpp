// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/approval.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <array>

namespace lagwarden {
namespace {

const QString operatorSetting = u"operator"_s;

QString personKey(const QString &name)
{
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

Guard unlockGuard(const Approval &approval, const WritePolicy &policy)
{
    const Guard guard{u"unlocked"_s, Tr::tr("Writes unlocked")};
    if (policy.level == WritePolicy::Never)
        return guard.with(Guard::Fail, Tr::tr("This cluster's profile forbids all changes."));
    return approval.unlocked ? guard.with(Guard::Pass, Tr::tr("For this change only"))
                             : guard.with(Guard::Wait, Tr::tr("The cluster is read-only."));
}

Guard answersGuard(const Proposal &proposal, const Approval &approval)
{
    const Guard guard{u"answered"_s, Tr::tr("Questions answered")};
    if (approval.operatorName.trimmed().isEmpty())
        return guard.with(Guard::Wait, Tr::tr("Your name is missing."));
    if (approval.reason.trimmed().isEmpty())
        return guard.with(Guard::Wait, Tr::tr("The reason is missing."));
    for (const Question question : proposal.questions) {
        const auto answer = approval.answers.find(question);
        if (answer == approval.answers.end() || answer->second.trimmed().isEmpty())
            return guard.with(Guard::Wait, Tr::tr("Open: %1").arg(wordingOf(question)));
    }
    return guard.with(Guard::Pass, printable(approval.reason).left(120));
}

Guard reviewGuard(const Proposal &proposal, const Approval &approval, const WritePolicy &policy)
{
    const Guard guard{u"reviewed"_s, Tr::tr("Second person")};
    if (approval.check == Approval::Nobody)
        return guard.with(Guard::Wait, Tr::tr("Nobody has checked the plan yet."));
    if (approval.fingerprint != proposal.fingerprint)
        return guard.with(Guard::Fail, Tr::tr("The plan has changed since it was approved."));
    if (approval.check == Approval::Solo) {
        if (const QString cause = whyNotSolo(policy, proposal.subject); !cause.isEmpty())
            return guard.with(Guard::Fail, cause);

        return guard.with(Guard::Pass, Tr::tr("None: marked solo in the audit log"));
    }
    const QString reviewer = personKey(approval.reviewer);
    if (reviewer.isEmpty())
        return guard.with(Guard::Wait, Tr::tr("The reviewer's name is missing."));
    if (reviewer == personKey(approval.operatorName))
        return guard.with(Guard::Fail, Tr::tr("The reviewer must be someone else."));
    if (approval.check == Approval::ByCode && approval.code.trimmed().isEmpty())
        return guard.with(Guard::Wait, Tr::tr("The reviewer's code is missing."));
    if (approval.check == Approval::ByCode
        && !codeFits(approval.code, proposal.fingerprint, approval.reviewer)) {
        return guard.with(Guard::Fail,
                          Tr::tr("The code does not fit this plan and this reviewer's name."));
    }
    return guard.with(Guard::Pass,
                      Tr::tr("Checked by %1").arg(printable(approval.reviewer.simplified())));
}

Guard nameGuard(const Proposal &proposal, const Approval &approval)
{
    const Guard guard{u"name"_s, Tr::tr("Name typed")};
    if (approval.typedName == proposal.subject)
        return guard.with(Guard::Pass, printable(proposal.subject).left(120));
    if (approval.typedName.isEmpty())
        return guard.with(Guard::Wait, Tr::tr("It has not been typed yet."));
    return guard.with(Guard::Fail, Tr::tr("\"%1\" is not \"%2\".")
                                       .arg(printable(approval.typedName).left(120),
                                            printable(proposal.subject).left(120)));
}

} // namespace

QString codeOf(Question question)
{
    constexpr std::array codes{"skip_agreed_by", "skip_made_good", "idempotent",
                               "checkpointed",   "inexact",        "second_lane",
                               "keys_move",      "downstream",     "command"};
    return QLatin1StringView(codes.at(size_t(question)));
}

QString codeOf(Approval::Check check)
{
    constexpr std::array codes{"none", "same-screen", "code", "solo"};
    return QLatin1StringView(codes.at(check));
}

QString wordingOf(Question question)
{
    switch (question) {
    case Question::SkipAgreedBy:
        return Tr::tr("Who in the business agreed to the skip?");
    case Question::SkipMadeGood:
        return Tr::tr("How will the skipped records be made good?");
    case Question::Idempotent:
        return Tr::tr("The consumer is idempotent: processing a record twice does no harm");
    case Question::Checkpointed:
        return Tr::tr("The job will start from the group's offsets, not from a checkpoint");
    case Question::CatchUpGroup:
        return Tr::tr("A second copy of the consumer can be started under the new group id");
    case Question::KeysMove:
        return Tr::tr("Its consumers can cope with keys that move to other partitions permanently");
    case Question::Downstream:
        return Tr::tr("What lies downstream has room for more consumers");
    case Question::Command:
        return Tr::tr("I have read the runbook's command, and let it run on this computer");
    case Question::Inexact:
        break;
    }
    return Tr::tr("Use the nearest offsets where the exact ones are gone");
}

QString reviewCode(const QByteArray &fingerprint, const QString &reviewer)
{
    constexpr QStringView crockford = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const QByteArray hash = QCryptographicHash::hash(fingerprint + personKey(reviewer).toUtf8(),
                                                     QCryptographicHash::Sha256);
    QString code;
    for (const char byte : hash.first(8))
        code += crockford[quint8(byte) % crockford.size()];
    return code.insert(4, u'-');
}

bool codeFits(const QString &code, const QByteArray &fingerprint, const QString &reviewer)
{
    static const QRegularExpression separators(uR"([\s\p{Pd}])"_s);
    return code.toUpper()
               .remove(separators)
               .replace(u'O', u'0')
               .replace(u'I', u'1')
               .replace(u'L', u'1')
           == reviewCode(fingerprint, reviewer).remove(u'-');
}

QString loginName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", u"unknown"_s));
}

QString operatorName()
{
    const QString given = settings::value(operatorSetting).toString();
    return given.isEmpty() ? loginName() : given;
}

void setOperatorName(const QString &name)
{
    settings::setValue(operatorSetting, name.simplified());
}

QString whyNotSolo(const WritePolicy &policy, const QString &subject)
{
    if (policy.allowsSolo(subject))
        return {};
    if (policy.unreadable)
        return Tr::tr("This change needs a reviewer, because Lagwarden cannot tell whether a "
                      "runbook protects the group. %1")
            .arg(policy.unreadable->what);
    return policy.protects(subject)
               ? Tr::tr("The profile or the runbook protects a group here: it always needs a "
                        "reviewer.")
               : Tr::tr("This cluster's profile needs a reviewer for every change.");
}

Guards approvalGuards(const Proposal &proposal, const Approval &approval, const WritePolicy &policy)
{
    return {unlockGuard(approval, policy), answersGuard(proposal, approval),
            reviewGuard(proposal, approval, policy), nameGuard(proposal, approval)};
}

} // namespace lagwarden
