// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/sharedalarms.h"

namespace lagwarden {

void SharedAlarms::note(const Assessment &assessment, const AlarmPlace &place, const Alarms &alarms)
{
    if (assessment.failure)
        return;
    const auto before = std::exchange(m_causes, {});
    for (const ClusterFinding &finding : assessment.findings) {
        const auto cause = std::make_shared<Cause>(Cause{finding});
        for (const QString &group : finding.groups) {
            cause->keys.insert(alarmKey(place, group));
            m_causes[group] = cause;
        }
        // The group that paged may have been the first to recover.
        if (const auto earlier = before.find(finding.groups.front());
            earlier != before.end() && earlier->second->finding.code == finding.code)
            cause->keys.insert(earlier->second->keys.begin(), earlier->second->keys.end());
    }
    for (const GroupLag &group : assessment.groups) {
        const auto earlier = before.find(group.name);
        if (earlier != before.end() && alarms.contains(group.name)
            && (!group.trouble() || group.trouble()->code == FindingCode::Recovering))
            m_causes.insert(*earlier);
    }
}

void SharedAlarms::addTo(AlarmMessage &message, const Alarm &alarm) const
{
    using enum AlarmCause;
    const auto found = m_causes.find(alarm.group);
    if (found == m_causes.end() || !message.isTrigger())
        return;
    addSharedCause(message, found->second->finding);
    if (!alarm.causes.contains(Lost) && !alarm.causes.contains(Expiry)
        && !alarm.causes.contains(Commits))
        message.peers = {found->second, &found->second->keys};
}

} // namespace lagwarden
