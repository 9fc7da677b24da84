// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

namespace lagwarden {

/// Offsets that a group never read.
struct Skip
{
    struct Range
    {
        qint64 from = 0;
        qint64 to = 0; ///< The first offset after the range.

        bool operator==(const Range &) const = default;
    };
    std::map<TopicPartition, Range> ranges;
    Instant at;             ///< When offsets were last added.
    bool isRebuilt = false; ///< It was found in the rebuilt past, not while watching.

    qint64 offsets() const;
    bool operator==(const Skip &) const = default;
};

void extend(std::optional<Skip> &skip, const TopicPartition &partition, Skip::Range range,
            Instant at);

/// The commits of topics on which records wait and no member renews them.
struct LastCommits
{
    Offsets standing;
    Offsets gone; ///< The commits that the broker no longer has.
    std::map<QString, QString> topicIds;
    std::optional<Millis> expireAt; ///< The first expiry, in UTC, where that is known.
    Millis trustedUntil{};          ///< UTC. Later, newer commits may have come and gone unseen.
    Instant goneAt;
    bool wereDeleted = false;

    bool operator==(const LastCommits &) const = default;
};

/// What is remembered of a group when the program closes, as the cluster keeps no trace of it.
struct GroupNotes
{
    std::optional<Skip> expired;
    std::optional<Skip> jumped;
    LastCommits commits;
    std::set<QString> dismissedTopics; ///< A person has said that nobody is to read them.
    /// When the last acknowledged jump was, in UTC, so that a rebuilt past does not bring it back.
    std::optional<Millis> acknowledgedJump;

    /// Forgets the losses that someone has acknowledged, up to this steady time.
    void acknowledge(Millis upTo);
    bool operator==(const GroupNotes &) const = default;
};

using ClusterNotes = std::map<QString, GroupNotes>; ///< The key is the group's name.

} // namespace lagwarden
