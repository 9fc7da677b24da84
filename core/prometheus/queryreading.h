// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/prometheusclient.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// What one of a runbook's queries gives: where it has several series, the highest.
struct QueryReading
{
    QString group;
    RunbookQuery query;
    std::vector<std::pair<Millis, double>> points; ///< In order of time; NaN where unknown.
    std::optional<Failure> failure;                ///< Set if the last try failed.

    /// Nothing when the last point is over two minutes old.
    std::optional<double> valueAt(Millis now) const;
    QString valueText(Millis now) const;
    /// Unknown when there is no value, or the query sets no limit.
    std::optional<bool> isBad(Millis now) const;
};

using QueryReadings = std::vector<QueryReading>;

QString queryNumberText(double value);

/// Brings the points up to `now`, and keeps a day of them.
void refreshReading(PrometheusClient &client, QueryReading &reading, Millis now);

} // namespace lagwarden
