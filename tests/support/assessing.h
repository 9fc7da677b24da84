// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/monitor/poller.h"
#include "core/workspace/target.h"

namespace lagwarden::testing {

Target targetAt(const QString &bootstrap);

/// Polls a cluster on the test's own thread.
class Watcher
{
public:
    explicit Watcher(std::unique_ptr<ClusterReader> reader, std::function<void()> pause = {});
    explicit Watcher(const QString &bootstrap);

    const Assessment &poll();
    /// Polls until the test passes, for at most a minute.
    bool until(const std::function<bool(const Assessment &)> &test);
    bool until(const QString &name, const std::function<bool(const GroupLag &)> &test);
    /// Until the group is Stable with this many members that all hold partitions.
    bool untilStable(const QString &name, size_t members);

    const Assessment &latest() const { return *m_latest; }
    /// From the latest poll; a blank group when it is not there.
    const GroupLag &group(const QString &name) const;

    SweepScope sweepScope;

private:
    Poller m_poller;
    std::function<void()> m_pause;
    AssessmentPtr m_latest;
};

} // namespace lagwarden::testing
