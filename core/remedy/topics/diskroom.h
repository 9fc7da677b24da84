// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/remedy/topics/retentioncosts.h"

/// Whether the brokers' disks can bear a longer retention for as long as it is needed.
namespace lagwarden {

/// The disk that a topic's growth would fill first or, if it fills none, leave with least room.
struct DiskRoom
{
    int broker = 0;
    QString path;
    qint64 usableBytes = 0;
    std::optional<Millis> fullIn;
};

/// Nothing if no disk that holds the topic has told its size, or the topic could not be sized.
std::optional<DiskRoom> tightestDisk(const ExtraDisk &extra);

/// The reader of a topic that will be the last to catch up.
struct LastToDrain
{
    QString group;
    std::optional<Millis> in; ///< Empty when it does not gain.
};

/// Goes by the latest poll. Where that has no forecast, it watches the readers for some seconds.
LastToDrain lastToDrain(const TopicState &state, const PlanContext &context);

/// Whether the disk would fill soon enough for the time to drain to matter.
bool needsDrainTime(const std::optional<DiskRoom> &room);
Guard diskGuard(const std::optional<DiskRoom> &room, const LastToDrain &last);

} // namespace lagwarden
