// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <stop_token>

namespace lagwarden {

/// What the operator is looking at, which a sweep spends its requests on first.
struct Attention
{
    std::set<QString> named; ///< Read even when the cluster does not list them.
    bool onlyNamed = false;
    QString focus; ///< The group on screen.

    bool covers(const QString &group) const { return !onlyNamed || named.contains(group); }
};

/// Watches a cluster, and has no way to change it. Used and destroyed on one thread.
class ClusterReader
{
    Q_DISABLE_COPY_MOVE(ClusterReader)

public:
    ClusterReader() = default;
    virtual ~ClusterReader() = default;

    /// Never fails as a whole: what could not be read carries a Fault.
    virtual Snapshot sweep(const Attention &attention, const std::stop_token &stop) = 0;

    /// The next sweep from before watching began, oldest first, for a cluster that has them.
    virtual std::optional<Snapshot> sweepPast(const Attention &) { return std::nullopt; }
    static constexpr Millis pastPace = 4s;
};

} // namespace lagwarden
