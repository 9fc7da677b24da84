// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/groupbatches.h"

namespace lagwarden::kafka {
namespace {

constexpr size_t maxSize = 2500;

/// A commit takes 20 bytes, and up to 4 kB more for its metadata, which is alike within a group.
size_t sizeOf(const Group &group)
{
    constexpr size_t untilRead = 25;
    if (group.commitsAt == Instant())
        return untilRead;
    return group.commits.empty()
               ? 1
               : group.commits.size()
                     * size_t(1 + group.commits.begin()->second.metadata.size() / 20);
}

} // namespace

void GroupBatches::add(const QString &name, const Group &group, int broker, GroupProtocol protocol,
                       int setbacks, qsizetype maxGroups)
{
    maxGroups = std::max<qsizetype>(1, maxGroups >> 2 * std::min(setbacks, 4));
    const auto [open, isNew] = m_open.try_emplace({broker, protocol, maxGroups});
    if (isNew || m_calls[open->second].groups.size() == maxGroups
        || m_calls[open->second].size >= maxSize) {
        open->second = m_calls.size();
        m_calls.push_back({broker, protocol});
    }
    m_calls[open->second].groups << name;
    m_calls[open->second].size += sizeOf(group);
}

} // namespace lagwarden::kafka
