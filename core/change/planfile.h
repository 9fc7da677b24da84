// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace lagwarden {

/// The content of a file that holds a plan of any kind, for a reviewer.
QByteArray spellPlan(QJsonObject plan);
/// Refuses a file whose terms were edited after it was saved.
Result<QJsonObject> readPlanFile(const QString &path);

} // namespace lagwarden
