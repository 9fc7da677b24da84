// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/lagmodel.h"

/// The tables of what lies beyond offsets: brokers with their disks, tasks and pods.
namespace lagwarden {

/// A broker has a row for each of its log directories, or one if those are not known.
std::vector<Column> brokerColumns();
std::vector<LagRow> brokerRows(const AssessmentPtr &source);

std::vector<Column> taskColumns();
std::vector<LagRow> taskRows(const AssessmentPtr &source, const GroupLag &group);

std::vector<Column> podColumns();
std::vector<LagRow> podRows(const AssessmentPtr &source, const GroupLag &group);

} // namespace lagwarden
