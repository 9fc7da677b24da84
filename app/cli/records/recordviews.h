// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/queueplace.h"
#include "core/records/deadletters.h"
#include "core/records/search.h"

/// Spells records for the command line. JSON is written as text, so that no digit is lost.
namespace lagwarden::cli {

/// `place` is empty where no group was named.
std::string recordJson(const ShownRecord &shown, const std::optional<QueuePlace> &place);
QString recordLines(const ShownRecord &shown, const std::optional<QueuePlace> &place);

std::string causesJson(const std::vector<DeadLetterCause> &causes);
QString causesTable(const std::vector<DeadLetterCause> &causes);

/// Gives the fields that follow the records, and the closing brace.
std::string progressJson(const SearchProgress &progress);

} // namespace lagwarden::cli
