// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QStringList>

namespace lagwarden::kafka {

/// Sorts groups into calls. A broker answers one within some milliseconds, so that it is soon known
/// to be silent, and one reply is decoded while it works on the next.
class GroupBatches
{
public:
    struct Call
    {
        int broker = 0;
        GroupProtocol protocol = GroupProtocol::Unknown;
        QStringList groups;
        size_t size = 0; ///< About how many commits the groups have.
    };

    /// `setbacks` counts the times in a row that asking about the group has failed. Each makes its
    /// call smaller, since a reply may be too large, or one group may fail a whole request.
    void add(const QString &name, const Group &group, int broker, GroupProtocol protocol,
             int setbacks, qsizetype maxGroups);
    const std::vector<Call> &calls() const { return m_calls; }

private:
    std::vector<Call> m_calls;
    /// By broker, protocol and most groups, the index of the call that is being filled.
    std::map<std::tuple<int, GroupProtocol, qsizetype>, size_t> m_open;
};

} // namespace lagwarden::kafka
