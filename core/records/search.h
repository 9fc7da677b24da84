// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/recordfilter.h"
#include "core/records/searchrange.h"
#include "core/records/shownrecord.h"

namespace lagwarden {

struct SearchRequest
{
    SearchRange range;
    RecordFilter filter;
    qint64 limit = INT64_MAX; ///< The most records to find.
    qint64 maxBytes = INT64_MAX;
    qsizetype keptBytes = ShownRecord::shownBytes;
    bool isInOrder = false; ///< See Scan.
};

struct SearchProgress
{
    enum State { Running, Ended, AtLimit, OutOfBytes, Stopped };

    State state = Running;
    qint64 scanned = 0;
    qint64 found = 0;
    qint64 bytes = 0;
    qint64 offsets = 0; ///< This is the length of the whole range.
    qint64 offsetsLeft = 0;
    qint64 undecoded = 0;      ///< These records might have matched, had they been decoded.
    QString schemaProblem;     ///< Why some schema could not be had.
    bool lacksSchemas = false; ///< That problem has kept records from being tested.
    std::vector<Failure> gaps;
    bool hasFailed = false; ///< Some partition could not be read.

    /// Whether a record that was not found is certain not to be in the range.
    bool isComplete() const { return state == Ended && gaps.empty() && !lacksSchemas; }
    /// Says how far it got, and everything that it left out.
    QString text() const;
};

struct SearchListener
{
    /// The record's bytes last only for the call. `show` decodes and copies it.
    std::function<void(const Record &, const std::function<ShownRecord()> &show)> found;
    std::function<void(const SearchProgress &)> progressed = [](const SearchProgress &) {};
};

/// Reads the range and passes on what matches, as it comes. It blocks, and keeps no record.
Result<SearchProgress> searchRecords(ClusterInspector &inspector, Decoder &decoder,
                                     const SearchRequest &request, const SearchListener &listener,
                                     const std::stop_token &stop);

} // namespace lagwarden
