// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmrules.h"

namespace lagwarden {

/// The alarm rules are stored as `alarms.toml` in the team's folder.
QString alarmRulesPath();
/// Returns the built-in rules when there is no file.
Result<AlarmRules> loadAlarmRules();
Result<> saveAlarmRules(const AlarmRules &rules);

Result<AlarmRules> parseAlarmRules(const QString &toml, const QString &origin);

} // namespace lagwarden
