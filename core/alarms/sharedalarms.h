// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"

namespace lagwarden {

/// Remembers which groups' alarms have one cause, so that each receiver is paged once for it. A
/// group stays among them while it recovers, or the end of the cause would page for all the rest.
class SharedAlarms
{
public:
    void note(const Assessment &assessment, const AlarmPlace &place, const Alarms &alarms);
    /// Adds the cause and the peers to a trigger. A loss of data always pages by itself.
    void addTo(AlarmMessage &message, const Alarm &alarm) const;

private:
    struct Cause
    {
        ClusterFinding finding;
        std::set<QString> keys;
    };

    std::map<QString, std::shared_ptr<const Cause>> m_causes; ///< By group.
};

} // namespace lagwarden
