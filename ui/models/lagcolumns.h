// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/lagmodel.h"

/// The rows and columns of each of the dashboard's tables.
namespace lagwarden {

std::vector<Column> partitionColumns();
std::vector<Column> memberColumns();
std::vector<Column> topicColumns();
std::vector<Column> groupColumns();

std::vector<LagRow> partitionRows(const AssessmentPtr &source, const GroupLag &group);
std::vector<LagRow> memberRows(const AssessmentPtr &source, const GroupLag &group);
std::vector<LagRow> topicRows(const AssessmentPtr &source, const GroupLag &group);
std::vector<LagRow> groupRows(const AssessmentPtr &source, const QString &filter = {});

QString rowKeyOf(const TopicPartition &partition);

} // namespace lagwarden
