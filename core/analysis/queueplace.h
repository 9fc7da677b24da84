// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// Where one record stands in a group's backlog.
struct QueuePlace
{
    std::optional<bool> isUnread; ///< Empty where the group has no commit on its partition.
    qint64 ahead = 0;             ///< The offsets from the commit up to it.
    bool isBlocked = false;       ///< The partition is not being read.
    std::optional<Millis> reachedIn;

    /// Tells it in a sentence.
    QString text() const;
};

/// Goes by the speed at which the record's own partition is being read.
QueuePlace queuePlaceOf(const GroupLag &group, const TopicPartition &partition, qint64 offset);

} // namespace lagwarden
