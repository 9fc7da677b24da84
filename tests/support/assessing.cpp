// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <thread>

namespace lagwarden::testing {

Target targetAt(const QString &bootstrap)
{
    return {{.name = bootstrap, .bootstrapServers = bootstrap.split(',')}};
}

Watcher::Watcher(std::unique_ptr<ClusterReader> reader, std::function<void()> pause)
    : m_poller(std::move(reader), 2s)
    , m_pause(pause ? std::move(pause) : [] { std::this_thread::sleep_for(200ms); })
{}

Watcher::Watcher(const QString &bootstrap)
    : Watcher(makeReader(targetAt(bootstrap)))
{}

const Assessment &Watcher::poll()
{
    m_latest = m_poller.poll(sweepScope);
    return *m_latest;
}

bool Watcher::until(const std::function<bool(const Assessment &)> &test)
{
    const QDeadlineTimer deadline(60s);
    for (int polls = 0; polls < 1000 && !deadline.hasExpired(); ++polls) {
        if (test(poll()))
            return true;
        m_pause();
    }
    return false;
}

bool Watcher::until(const QString &name, const std::function<bool(const GroupLag &)> &test)
{
    return until([&](const Assessment &now) { return now.find(name) && test(*now.find(name)); });
}

bool Watcher::untilStable(const QString &name, size_t members)
{
    return until(name, [members](const GroupLag &group) {
        return group.state == GroupState::Stable && group.members.size() == members
               && std::ranges::none_of(group.members, [](const MemberLag &entry) {
                      return entry.member.assignment.empty();
                  });
    });
}

const GroupLag &Watcher::group(const QString &name) const
{
    static const GroupLag blank;
    const GroupLag *found = m_latest->find(name);
    return found ? *found : blank;
}

} // namespace lagwarden::testing
