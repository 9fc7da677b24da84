// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/planviews.h"

#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden::cli {

namespace {

QString planTable(const ResetPlan &plan, const PartitionResults &results)
{
    std::vector<QStringList> rows{
        {Tr::tr("TOPIC"), Tr::tr("PARTITION"), Tr::tr("FROM"), Tr::tr("TO"), Tr::tr("CHANGE"),
         QString(), Tr::tr("LOG START"), Tr::tr("LOG END"),
         results.empty() ? Tr::tr("LANDING (UTC)") : Tr::tr("RESULT"), QString()}};
    for (const Move &move : plan.moves) {
        const auto result = results.find(move.id);
        rows.push_back(
            {move.id.topic, QString::number(move.id.partition), offsetText(move.from),
             offsetText(move.isWritten() ? move.to : move.from), wordFor(move.direction, plan),
             changeText(move), formatExact(move.start), formatExact(move.end),
             result == results.end() ? landingText(move, plan.plannedAt) : wordFor(result->second),
             remarkOn(move)});
    }
    const auto tallyText = [](const QString &pattern, ResetPlan::Tally tally) {
        return pattern.arg(formatExact(tally.records), partitionCountText(tally.partitions));
    };
    if (plan.isSkip() || plan.isSplit()) {
        return Tr::tr("Group %1: %2").arg(printable(plan.group), purposeText(plan.target))
               + u"\n\n"_s + layOut(rows, u"lrrrlrrrll") + u'\n'
               + tallyText(plan.isSkip() ? Tr::tr("Quarantined and skipped: %1 on %2")
                                         : Tr::tr("Handed to the catch-up group: %1 on %2"),
                           plan.skips())
               + u'\n' + prerequisiteText(plan) + u'\n';
    }
    return Tr::tr("Reset of %1 to %2").arg(printable(plan.group), targetText(plan.target))
           + u"\n\n"_s + layOut(rows, u"lrrrlrrrll") + u'\n'
           + tallyText(Tr::tr("Skipped, never processed:   %1 on %2"), plan.skips()) + u'\n'
           + tallyText(Tr::tr("Replayed, processed twice:  %1 on %2"), plan.replays()) + u'\n';
}

} // namespace

QString planText(const Change &change, const PartitionResults &results)
{
    if (const auto *offsets = dynamic_cast<const OffsetChange *>(&change))
        return planTable(offsets->plan(), results);
    const PlanSummary summary = change.summary();
    std::vector<QStringList> rows;
    rows.reserve(summary.figures.size());
    for (const auto &[label, value, caption] : summary.figures)
        rows.push_back({label, value, caption});
    QString text =
        summary.title + u'\n' + (rows.empty() ? QString() : u'\n' + layOut(rows, u"lll"));
    for (const auto &[heading, command] : summary.commands)
        text += u"\n%1:\n  %2\n"_s.arg(heading, printable(command));
    if (const QString code = consentCode(change.proposal().commandHash); !code.isEmpty())
        text +=
            Tr::tr("If you have read it and let it run, add --allow-command %1").arg(code) + u'\n';
    return text;
}

QJsonObject dryRunJson(const Change &change)
{
    const PlanSummary summary = change.summary();
    QJsonArray commands;
    for (const auto &[heading, command] : summary.commands)
        commands.append(command);
    QJsonObject json = change.json();
    json[u"what"] = summary.title;
    json[u"commands"] = commands;
    json[u"cautions"] = cautionsJson(summary.cautions);
    json[u"allow_command"] = orNull(consentCode(change.proposal().commandHash));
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
