// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/prometheusclient.h"
#include "core/store/grid.h"

namespace lagwarden {

/// The history of one series from before launch, as imported from Prometheus.
struct ImportedPast
{
    struct Part
    {
        QueryRange range; ///< A frame holds for the step that ends at its time.
        std::vector<RowKey> rows;
        std::vector<Frame> frames; ///< Their own rows are left empty.
    };

    std::vector<Part> parts;            ///< The finest first.
    std::map<QString, RateSpans> rates; ///< The produce rates, by topic.

    /// The grid, with the columns that it lacks filled from here and flagged as imported.
    Grid fill(const Grid &grid) const;
};

using ImportedPastPtr = std::shared_ptr<const ImportedPast>;

/// Reads a day up to `launch`. `live` is a later reading of Kafka, which says what the series
/// consists of, and exposes a Prometheus that watches another cluster.
Result<ImportedPastPtr> importPast(PrometheusClient &client, const Series &series, Millis launch,
                                   const Assessment &live);

} // namespace lagwarden
