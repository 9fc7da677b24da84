// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/planviews.h"

#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetwording.h"

namespace lagwarden::cli {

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
             offsetText(move.isWritten() ? move.to : move.from), wordFor(move.direction),
             changeText(move), formatExact(move.start), formatExact(move.end),
             fate == fates.end() ? landingText(move, plan.plannedAt) : wordFor(fate->second),
             remarkOn(move)});
    }
    const auto tallyText = [](const QString &pattern, ResetPlan::Tally tally) {
        return pattern.arg(formatExact(tally.records), partitionCountText(tally.partitions));
    };
    return Tr::tr("Reset of %1 to %2").arg(printable(plan.group), targetText(plan.target))
           + u"\n\n"_s + layOut(rows, u"lrrrlrrrll") + u'\n'
           + tallyText(Tr::tr("Skipped, never processed:   %1 on %2"), plan.skips()) + u'\n'
           + tallyText(Tr::tr("Replayed, processed twice:  %1 on %2"), plan.replays()) + u'\n';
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
