// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/queueplace.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

QueuePlace queuePlaceOf(const GroupLag &group, const TopicPartition &partition, qint64 offset)
{
    const auto row =
        std::ranges::lower_bound(group.partitions, partition, std::less(), &PartitionLag::id);
    if (row == group.partitions.end() || row->id != partition || !row->committed
        || group.fault != Fault::None)
        return {};
    if (offset < *row->committed)
        return {false};
    QueuePlace place{true,
                     offset - std::max(*row->committed, std::min(offset, row->start.value_or(0)))};
    place.isBlocked =
        row->isStopped
        || (group.membersKnown && group.members.empty() && !group.committing && !group.neverJoined);
    // The trend is measured since the last change of speed, so it is the first to show a new one.
    const double speed =
        row->progress.trend ? row->progress.trend->out : row->out.perSecond.value_or(0);
    if (!place.isBlocked && !row->isPaused && speed > 0)
        place.reachedIn = std::max<Millis>(0ms, fromSeconds(double(place.ahead) / speed)
                                                    - row->progress.stillFor);
    return place;
}

QString QueuePlace::text() const
{
    if (!isUnread)
        return Tr::tr("The group has no commit there.");
    if (!*isUnread)
        return Tr::tr("The group's commit is past it.");
    const QString place =
        ahead == 0 ? Tr::tr("Unread, and next in its partition.")
                   : Tr::tr("Unread, behind %1 in its partition.").arg(formatExact(ahead));
    return place + u' '
           + (isBlocked   ? Tr::tr("That is not moving, so it will not be reached.")
              : reachedIn ? Tr::tr("It should be reached in about %1.")
                                .arg(formatDuration(std::max<Millis>(1s, *reachedIn)))
                          : Tr::tr("When it will be reached is not yet known."));
}

} // namespace lagwarden
