// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/connection/target.h"

#include <QJsonObject>

namespace lagwarden::cli {

QJsonObject statusJson(const Target &target, const Assessment &assessment);
/// A line for each group, and with `inDetail` each group's partitions and members.
QString statusTable(const Target &target, const Assessment &assessment, bool inDetail);

} // namespace lagwarden::cli
