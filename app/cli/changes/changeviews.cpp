// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeviews.h"

#include "app/cli/changes/planviews.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/remedy/offsets/apachecommand.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/effect.h"
#include "core/remedy/session/remedies.h"

#include <QDir>

namespace lagwarden::cli {
namespace {

QJsonObject adviceJson(const Advice &advice)
{
    return {{u"code"_s, advice.code},
            {u"text"_s, advice.text},
            {u"to"_s, advice.number > 0 ? advice.number : QJsonValue()}};
}

/// `json` and `more` are what this moment adds to the plan.
void printResult(const ChangeSession &session, const ChangeOptions &options, const Guards &guards,
                 QJsonObject json, const QString &more)
{
    const std::vector<Notice> cautions = session.change()->summary().cautions;
    const std::optional<Advice> advice = session.advice();
    if (options.wantsJson) {
        json[u"dry_run"] = !options.executes;
        json[u"drill"] = orNull(options.target.drill);
        json[u"guards"] = guardsJson(guards);
        json[u"cautions"] = cautionsJson(cautions);
        if (advice)
            json[u"advice"] = adviceJson(*advice);
        print(json);
    } else if (options.exportsCsv && session.offsets()) {
        print(QString::fromUtf8(spellOffsets(session.offsets()->plan().targets())));
        QTextStream(stderr) << withoutControls(cautionLines(cautions));
    } else {
        print(displayName(options.target) + u'\n'
              + (advice && advice->code != u"unknown"
                     ? Tr::tr("Advice: %1").arg(advice->text) + u"\n\n"_s
                     : QString())
              + planText(*session.change(), session.resumption() ? session.resumption()->results()
                                                                 : PartitionResults())
              + (cautions.empty() ? QString() : u'\n' + cautionLines(cautions)) + more);
    }
}

void printOffsetsDryRun(const ChangeSession &session, const ChangeOptions &options)
{
    const ResetPlan &plan = session.offsets()->plan();
    const Guards guards = session.planGuards() + Guards{session.stopGuards().front()};
    const AssessmentPtr fresh = session.service().fresh();
    const GroupLag *seen = options.observeBefore > 0ms && fresh ? fresh->find(plan.group) : nullptr;
    const std::optional<Millis> catchUp = seen ? catchUpTime(plan, *seen) : std::nullopt;
    const QString command = apacheCommand(plan, options.target.profile);

    QString text;
    if (seen || plan.replays().records > 0)
        text += u'\n'
                + (seen ? catchUpText(plan, seen)
                        : Tr::tr("Add --observe 20s to learn how long the replay will take"))
                + u".\n"_s;
    QJsonArray commands;
    for (const auto action : {StopStartPlan::Stop, StopStartPlan::Start}) {
        if (!options.runsCommands)
            break;
        const StopStartPlan &step = *session.consumers().command(action).plan;
        commands.append(dryRunJson(step));
        text += u'\n' + planText(step);
    }
    text += u'\n' + guardLines(guards);
    if (!command.isEmpty())
        text += u'\n'
                + (needsFile(plan) ? Tr::tr("With Apache's tool, after --export > targets.csv:")
                                   : Tr::tr("With Apache's tool:"))
                + u"\n  "_s + printable(command) + u'\n';
    QJsonObject json = dryRunJson(*session.change());
    json[u"command"] = orNull(command);
    json[u"run_commands"] = commands;
    json[u"catch_up_s"] = catchUp ? toSeconds(*catchUp) : QJsonValue();
    printResult(session, options, guards, json, text);
}

/// It is empty unless the runbook's command has stopped the consumers.
QString consumersText(const ConsumerControl &consumers)
{
    return consumers.mayHaveStopped() ? Tr::tr("THE CONSUMERS MAY STILL BE STOPPED.")
           : consumers.state() == ConsumerControl::Started
               ? Tr::tr("The consumers were started again.")
               : QString();
}

} // namespace

void printDryRun(const ChangeSession &session, const ChangeOptions &options)
{
    if (session.offsets())
        printOffsetsDryRun(session, options);
    else
        printResult(session, options, session.planGuards(), dryRunJson(*session.change()),
                    u'\n' + guardLines(session.planGuards()));
    remark(Tr::tr("This was a dry run: nothing was written."));
}

void printAdviceAlone(const Advice &advice, const ChangeOptions &options)
{
    if (options.wantsJson)
        print(QJsonObject{
            {u"dry_run"_s, true}, {u"advice"_s, adviceJson(advice)}, {u"terms"_s, QJsonValue()}});
    else
        print(advice.text + u'\n');
}

void printRefusal(const ChangeSession &session, const Guards &guards, const ChangeOptions &options)
{
    QJsonObject json = dryRunJson(*session.change());
    json[u"outcome"] = codeOf(Outcome::Refused);
    if (!options.exportsCsv)
        printResult(session, options, guards, json, {});

    const Guards open = notPassing(guards);
    QString text = guardLines(open);
    if (std::ranges::count(open, u"empty"_s, &Guard::code) > 0)
        text += Tr::tr("Kafka takes a reset only when the whole group is empty, whichever topics "
                       "it names.")
                + u'\n';
    for (const auto &[question, flag] :
         {std::pair(Question::Checkpointed, u"--allow-checkpointed"_s),
          {Question::Inexact, u"--allow-nearest"_s}}) {
        if (session.proposal().questions.contains(question)
            && !options.approval.answers.contains(question))
            text += Tr::tr("%1? If so, add %2.").arg(wordingOf(question), flag) + u'\n';
    }
    const QString consumers = consumersText(session.consumers());
    remark(text
           + (!consumers.isEmpty() ? Tr::tr("Refused: no offset was written.") + u' ' + consumers
              : session.offsets()  ? Tr::tr("Refused: nothing was written. If you stopped the "
                                             "consumers, they are still stopped.")
                                   : Tr::tr("Refused: nothing was written.")));
}

void printOutcome(const ChangeSession &session, const ChangeOptions &options)
{
    const ChangeReport &report = *session.report();
    const AuditEntry &entry = report.entry;
    const Notice notice = effectOf(session).notice;
    if (const QString &output = entry.events.front().aside; !output.isEmpty())
        remark(output);
    printResult(session, options, report.guards, auditJson(entry),
                u'\n'
                    + (session.offsets()
                           ? Tr::tr("Change %1. Backup: %2")
                                 .arg(entry.id, QDir::toNativeSeparators(entry.backup))
                           : Tr::tr("Change %1: %2. %3").arg(entry.id, notice.what, notice.next))
                    + u'\n');
    if (report.unlogged)
        remark(Tr::tr("The outcome is not in the audit log. %1").arg(report.unlogged->text()));
    if (session.offsets()) {
        for (const auto &[id, sign] : session.resumption()->signs()) {
            if (sign.state != ResumeWatch::Waiting)
                remark(nameOf(id) + u": "_s + wordFor(sign));
        }
        remark(adviceAfter(session));
        // The audit log keeps the addresses, but no login.
        if (options.hasCommandConfig && report.outcome() != Outcome::NotApplied)
            remark(Tr::tr("To undo or finish it, give the same --command-config."));
        return;
    }
    if (entry.mayBeUndone())
        remark(Tr::tr("To take it back: lagwarden-cli undo %1").arg(entry.id));
    if (mayBeFinished(entry))
        remark(Tr::tr("To send the rest: lagwarden-cli finish %1").arg(entry.id));
}

QString adviceAfter(const ChangeSession &session)
{
    const AuditEntry &entry = session.report()->entry;
    const QString consumers = consumersText(session.consumers());
    QStringList lines;
    if (entry.outcome() == Outcome::Applied) {
        lines << Tr::tr("Applied and read back.") + u' '
                     + (consumers.isEmpty() ? Tr::tr("START THE CONSUMERS.") : consumers);
        if (session.offsets()->plan().isSkip())
            lines << Tr::tr("What is owed: lagwarden-cli quarantine");
        if (session.offsets()->plan().isSplit())
            lines << Tr::tr("START THE CATCH-UP GROUP, and learn when to stop it: lagwarden-cli "
                            "split --track %1")
                         .arg(entry.id);
        lines << Tr::tr("To take it back: lagwarden-cli undo %1").arg(entry.id);
    } else if (entry.outcome() == Outcome::NotApplied) {
        lines << Tr::tr("No offset was written.") + u' '
                     + (consumers.isEmpty() ? Tr::tr("If you stopped the consumers, START THEM.")
                                            : consumers);
    } else {
        lines << (entry.outcome() == Outcome::Overwritten
                      ? Tr::tr("OVERWRITTEN: something else has committed since. Find and stop it, "
                               "and reset again.")
                  : entry.outcome() == Outcome::Partial
                      ? Tr::tr("PARTLY APPLIED. Before you start the consumers, run lagwarden-cli "
                               "finish %1 or lagwarden-cli undo %1")
                            .arg(entry.id)
                      : Tr::tr("OUTCOME UNKNOWN. Before you start the consumers, run lagwarden-cli "
                               "audit %1 to find out.")
                            .arg(entry.id))
              << consumers;
    }
    return lines.join(u'\n').trimmed();
}

void remarkStoppedConsumers(const Assessment &cluster)
{
    Result<std::vector<AuditEntry>> log = AuditLog().entries();
    if (!log)
        return;
    std::erase_if(*log, [&cluster](const AuditEntry &entry) {
        const GroupLag *group =
            entry.clusterId == cluster.clusterId ? cluster.find(entry.subject) : nullptr;
        return !leftConsumersStopped(entry)
               || (group && wereRestartedByHand(entry, group->members.size()));
    });
    remarkUnfinished(*log, cluster.clusterId);
}

void remarkUnfinished(const std::vector<AuditEntry> &log, const std::optional<QString> &clusterId)
{
    for (const AuditEntry &entry : log) {
        if (!entry.isUnfinished()
            || (clusterId && entry.clusterId != clusterId
                && !(entry.isOwn && entry.awaitsSecondHalf())))
            continue;
        const QString choices = (mayBeFinished(entry) ? u"finish %1, "_s.arg(entry.id) : QString())
                                + (entry.mayBeUndone() ? u"undo %1, "_s.arg(entry.id) : QString());
        remark(Tr::tr("%1 Run lagwarden-cli %2audit %3 --dismiss.")
                   .arg(unfinishedText(entry),
                        choices.isEmpty() ? choices : choices + Tr::tr("or "), entry.id));
    }
}

} // namespace lagwarden::cli
