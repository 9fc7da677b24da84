// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/sharedalarms.h"

namespace lagwarden {

std::map<QString, QString> sharedCauseIds(const Assessment &assessment, const Alarms &alarms)
{
    std::map<QString, QString> ids;
    for (const ClusterFinding &finding : assessment.findings) {
        QString id = finding.code + u'@' + QString::number(finding.since / 1s);
        for (const QString &group : finding.groups) {
            const auto alarm = alarms.find(group);
            const QString known = alarm == alarms.end() ? QString() : alarm->second.sharedCause;
            const Millis since = known.section(u'@', 1).toLongLong() * 1s;
            if (known.section(u'@', 0, 0) == finding.code
                && std::chrono::abs(since - finding.since) <= 3min) {
                id = known;
                break;
            }
        }
        for (const QString &group : finding.groups)
            ids[group] = id;
    }
    return ids;
}

} // namespace lagwarden
