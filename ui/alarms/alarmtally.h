// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/notices.h"
#include "core/connection/connectionlist.h"
#include "ui/theme/theme.h"

#include <QIcon>

namespace lagwarden {

/// The alarms of all open clusters, counted.
struct AlarmTally
{
    int standing = 0;
    int unacknowledged = 0;
    AlarmLevel loudest = AlarmLevel::None; ///< Of those.
    bool hasProblems = false;

    static AlarmTally of(ConnectionList &connections);
    QString text() const;
    Severity severity() const;
};

void acknowledgeAll(ConnectionList &connections);
std::vector<Notice> alarmNotices(const AlarmDesk &desk);
QIcon markerIcon(Severity severity);

} // namespace lagwarden
