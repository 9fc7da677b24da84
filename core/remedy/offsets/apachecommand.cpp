// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/apachecommand.h"

#include "core/base/datetime.h"
#include "core/base/text.h"
#include "core/change/shellcommand.h"

namespace lagwarden {
namespace {

QStringList apacheMode(const ResetTarget &target)
{
    switch (target.mode) {
    case ResetTarget::Earliest:
        return {u"--to-earliest"_s};
    case ResetTarget::Latest:
        return {u"--to-latest"_s};
    case ResetTarget::Offset:
        return {u"--to-offset"_s, QString::number(target.number)};
    case ResetTarget::Shift:
        return {u"--shift-by"_s, QString::number(target.number)};
    case ResetTarget::Current:
        return {u"--to-current"_s};
    default:
        return {u"--to-datetime"_s, spellDateTime(target.time)};
    }
}

} // namespace

bool needsFile(const ResetPlan &plan)
{
    return plan.target.mode >= ResetTarget::PastPosition || plan.target.rewindOnly;
}

QString apacheCommand(const ResetPlan &plan, const Profile &cluster)
{
    if (plan.isSkip() || plan.isSplit())
        return {};
    const bool isStreams = plan.protocol == GroupProtocol::Streams;
    const bool isShare = plan.protocol == GroupProtocol::Share;
    const ResetTarget::Mode mode = plan.target.mode;
    // The share groups' tool has only these three targets.
    if (isShare
        && (needsFile(plan)
            || (mode != ResetTarget::Earliest && mode != ResetTarget::Latest
                && mode != ResetTarget::Time)))
        return {};
    QStringList words = apacheTool(isShare     ? u"kafka-share-groups.sh"_s
                                   : isStreams ? u"kafka-streams-groups.sh"_s
                                               : u"kafka-consumer-groups.sh"_s,
                                   cluster);
    if (plan.group.startsWith(u'-'))
        words << u"--group="_s + plan.group;
    else
        words << u"--group"_s << groupIdOf(plan.group);
    words << u"--reset-offsets"_s;
    if (needsFile(plan)) {
        words << u"--from-file"_s << u"targets.csv"_s;
    } else {
        std::map<QString, QStringList> numbers;
        for (const Move &move : plan.moves)
            numbers[move.id.topic] << QString::number(move.id.partition);
        for (const auto &[topic, list] : numbers)
            words << (isStreams ? u"--input-topic"_s : u"--topic"_s)
                  << (plan.wholeTopics.contains(topic) ? topic : topic + u':' + list.join(u','));
        words << apacheMode(plan.target);
    }
    return shellLine(words << u"--dry-run"_s);
}

} // namespace lagwarden
