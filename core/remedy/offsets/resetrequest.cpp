// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resetrequest.h"

#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/offsetfile.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lagwarden {

Result<> ResetRequest::giveFile(const QString &path)
{
    const Result<OffsetFile> file = loadOffsetFile(path, group);
    if (!file)
        return file.failure();
    if (!file->ignored.isEmpty()) {
        remarks.push_back(
            {Severity::Normal,
             Tr::tr("%Ln lines of the file hold no offset.", nullptr, int(file->ignored.size())),
             Tr::tr("The first: %1").arg(printable(file->ignored.front()))});
    }
    if (!file->otherGroups.isEmpty())
        remarks.push_back({Severity::Normal,
                           Tr::tr("The file's rows for other groups are left out."),
                           listText(file->otherGroups)});
    target.source = QFileInfo(path).fileName();
    give(file->offsets);
    return {};
}

Result<> ResetRequest::givePosition(const std::optional<Position> &position)
{
    if (!position || target.time - position->at > positions::reach) {
        return Failure{
            Tr::tr("The history does not have where this group stood at %1.")
                .arg(formatDateTime(target.time)),
            position ? Tr::tr("The last before that is from %1.").arg(formatDateTime(position->at))
                     : Tr::tr("Lagwarden was not watching then, and __consumer_offsets no longer "
                              "has those commits.")};
    }
    target.time = position->at;
    topicIds = position->topicIds;
    give(position->offsets);
    return {};
}

Result<> ResetRequest::giveLastCommits(const LastCommits &last)
{
    // A group can expire while nothing watches it, and then its commits still count as standing.
    const Offsets &offsets = last.gone.empty() ? last.standing : last.gone;
    if (offsets.empty()) {
        return Failure{Tr::tr("No last commits of this group are on record."),
                       Tr::tr("Lagwarden keeps them only if it was running on this computer while "
                              "the group had unread records and no consumer.")};
    }
    topicIds = last.topicIds;
    give(offsets);
    return {};
}

LastCommits lastCommitsOf(const GroupLag &group)
{
    LastCommits last;
    for (const PartitionLag &row : group.partitions) {
        if (row.isCommitGone && row.presumed)
            last.gone[row.id] = *row.presumed;
    }
    for (const TopicLag &topic : group.topics)
        last.topicIds[topic.name] = topic.id;
    return last;
}

bool ResetScope::covers(const TopicPartition &id) const
{
    const auto topic = topics.find(id.topic);
    return topic != topics.end() && (topic->second.empty() || topic->second.contains(id.partition));
}

void ResetRequest::give(const Offsets &offsets)
{
    for (const auto &[id, offset] : offsets)
        given[id] = {offset};
}

std::set<QString> ResetRequest::topics() const
{
    std::set<QString> names;
    for (const auto &[name, numbers] : scope.topics)
        names.insert(name);
    for (const auto &[id, commit] : given) {
        if (scope.isEmpty())
            names.insert(id.topic);
    }
    return names;
}

Result<> addToScope(ResetScope &scope, const QString &text)
{
    static const QRegularExpression numbered(uR"(^\d{1,9}$)"_s);
    const QString name = text.section(u':', 0, 0);
    const QStringList numbers =
        text.contains(u':') ? text.section(u':', 1).split(u',') : QStringList();
    if (!isTopicName(name) || numbers.filter(numbered).size() != numbers.size()) {
        return Failure{
            Tr::tr("\"%1\" is not a topic, or a topic and its partitions.").arg(printable(text)),
            Tr::tr("Write it like orders or orders:0,1,2.")};
    }
    const auto [topic, isNew] = scope.topics.try_emplace(name);
    if (numbers.isEmpty())
        topic->second.clear();
    if (isNew || !topic->second.empty()) {
        for (const QString &number : numbers)
            topic->second.insert(number.toInt());
    }
    return {};
}

Millis stuckSince(const GroupLag &group, const ResetScope &scope, Millis now)
{
    const auto row = std::ranges::find_if(
        group.partitions, [&scope](const PartitionLag &one) { return scope.covers(one.id); });
    return row != group.partitions.end() && row->isStopped ? now - row->progress.unmovedFor : 0ms;
}

} // namespace lagwarden
