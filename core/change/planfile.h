// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace lagwarden {

/// Turns a plan of any kind into the content of the file that a reviewer is sent.
QByteArray spellPlan(QJsonObject plan);
/// Refuses a file whose terms were edited after it was saved.
Result<QJsonObject> readPlanFile(const QString &path);

} // namespace lagwarden
