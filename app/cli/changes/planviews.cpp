// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/planviews.h"

#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetwording.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden::cli {

namespace {

QString codeToAllow(const RemedyPlan &plan)
{
    return proposalOf(plan).questions.contains(Question::Command)
               ? consentCode(plan.terms[u"consent"].toString())
               : QString();
}

} // namespace

QString planTable(const ResetPlan &plan, const Fates &fates)
{
    std::vector<QStringList> rows{
        {Tr::tr("TOPIC"), Tr::tr("PARTITION"), Tr::tr("FROM"), Tr::tr("TO"), Tr::tr("CHANGE"),
         QString(), Tr::tr("LOG START"), Tr::tr("LOG END"),
         fates.empty() ? Tr::tr("LANDING (UTC)") : Tr::tr("RESULT"), QString()}};
    for (const Move &move : plan.moves) {
        const auto fate = fates.find(move.id);
        rows.push_back(
            {move.id.topic, QString::number(move.id.partition), offsetText(move.from),
             offsetText(move.isWritten() ? move.to : move.from), wordFor(move.direction, plan),
             changeText(move), formatExact(move.start), formatExact(move.end),
             fate == fates.end() ? landingText(move, plan.plannedAt) : wordFor(fate->second),
             remarkOn(move)});
    }
    const auto tallyText = [](const QString &pattern, ResetPlan::Tally tally) {
        return pattern.arg(formatExact(tally.records), partitionCountText(tally.partitions));
    };
    if (plan.isSkip() || plan.isSplit()) {
        return Tr::tr("Group %1: %2").arg(printable(plan.group), purposeText(plan.target))
               + u"\n\n"_s + layOut(rows, u"lrrrlrrrll") + u'\n'
               + tallyText(plan.isSkip() ? Tr::tr("Quarantined and skipped: %1 on %2")
                                         : Tr::tr("Handed to the second lane: %1 on %2"),
                           plan.skips())
               + u'\n' + provisionText(plan) + u'\n';
    }
    return Tr::tr("Reset of %1 to %2").arg(printable(plan.group), targetText(plan.target))
           + u"\n\n"_s + layOut(rows, u"lrrrlrrrll") + u'\n'
           + tallyText(Tr::tr("Skipped, never processed:   %1 on %2"), plan.skips()) + u'\n'
           + tallyText(Tr::tr("Replayed, processed twice:  %1 on %2"), plan.replays()) + u'\n';
}

QString briefLines(const RemedyPlan &plan)
{
    const Brief brief = briefOf(plan);
    std::vector<QStringList> rows;
    rows.reserve(brief.figures.size());
    for (const auto &[label, value, caption] : brief.figures)
        rows.push_back({label, value, caption});
    QString text = brief.title + u'\n' + (rows.empty() ? QString() : u'\n' + layOut(rows, u"lll"));
    for (const auto &[heading, command] : brief.commands)
        text += u"\n%1:\n  %2\n"_s.arg(heading, printable(command));
    if (const QString code = codeToAllow(plan); !code.isEmpty())
        text +=
            Tr::tr("If you have read it and let it run, add --allow-command %1").arg(code) + u'\n';
    return text + (brief.cautions.empty() ? QString() : u'\n' + cautionLines(brief.cautions));
}

QJsonObject briefJson(const RemedyPlan &plan)
{
    const Brief brief = briefOf(plan);
    QJsonArray commands;
    for (const auto &[heading, command] : brief.commands)
        commands.append(command);
    QJsonObject json = planJson(plan);
    json[u"what"] = brief.title;
    json[u"commands"] = commands;
    json[u"cautions"] = cautionsJson(brief.cautions);
    json[u"allow_command"] = codeToAllow(plan).isEmpty() ? QJsonValue() : codeToAllow(plan);
    return json;
}

QString cautionLines(const std::vector<Notice> &cautions)
{
    QString text;
    for (const Notice &caution : cautions)
        text += u"! %1 %2\n"_s.arg(caution.what, caution.next);
    return text;
}

QString guardLines(const Guards &guards)
{
    const std::array words{Tr::tr("pass"), Tr::tr("WAIT"), Tr::tr("FAIL")};
    QString text;
    for (const Guard &guard : guards)
        text += u"%1  %2: %3\n"_s.arg(words.at(guard.state), guard.title, guard.detail);
    return text;
}

QJsonArray cautionsJson(const std::vector<Notice> &cautions)
{
    QJsonArray list;
    for (const Notice &caution : cautions)
        list.append(caution.what + u' ' + caution.next);
    return list;
}

QJsonArray guardsJson(const Guards &guards)
{
    QJsonArray list;
    for (const Guard &guard : guards) {
        list.append(QJsonObject{{u"code"_s, guard.code},
                                {u"passed"_s, guard.state == Guard::Pass},
                                {u"detail"_s, guard.detail}});
    }
    return list;
}

} // namespace lagwarden::cli
