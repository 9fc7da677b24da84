// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <array>
#include <cmath>
#include <limits>

namespace lagwarden {

/// One row of a heatmap: a partition, or in the cluster's own series a group.
struct RowKey
{
    QString name; ///< The name of the topic or group.
    std::optional<int> partition;

    bool operator==(const RowKey &) const = default;
    bool operator<(const RowKey &other) const
    {
        const int order = name.isSharedWith(other.name) ? 0 : name.compare(other.name);
        return order != 0 ? order < 0 : partition < other.partition;
    }
};

enum class Metric { Backlog, Age, In, Out };

/// Backlog and rates at one place and time. Plots hold millions, so unknown is NaN here, which is
/// also what breaks a line and leaves a heatmap cell open.
struct Cell
{
    static constexpr float unknown = std::numeric_limits<float>::quiet_NaN();
    /// The last two appear only on a plot's totals, and are never stored.
    enum Flag : quint8 {
        BacklogPartial = 1,
        RatesPartial = 2,
        RatesMeasuring = 4,
        Imported = 8,
        Rebuilt = 16
    };

    double backlog = unknown;
    float in = unknown;
    float out = unknown;
    quint8 flags = 0;
    float age = unknown; ///< The age of the oldest unread record, in seconds.

    double value(Metric metric) const
    {
        return std::array<double, 4>{backlog, age, in, out}.at(size_t(metric));
    }
    bool isPartial(Metric metric) const
    {
        return (flags & (metric < Metric::In ? BacklogPartial : RatesPartial)) != 0;
    }
    bool isImported() const { return (flags & Imported) != 0; }
    bool isRebuilt() const { return (flags & Rebuilt) != 0; }
    bool isMeasuring(Metric metric) const
    {
        return metric >= Metric::In && (flags & RatesMeasuring) != 0 && std::isnan(value(metric));
    }
    /// Merged cells keep the peak, so that one bad partition or moment stays visible.
    void merge(const Cell &other)
    {
        backlog = peak(backlog, other.backlog);
        in = peak(in, other.in);
        out = peak(out, other.out);
        age = peak(age, other.age);
        flags |= other.flags;
    }
    /// Does what std::fmax() does, without the cost of a library call.
    template<typename T>
    static T peak(T one, T other)
    {
        return other > one || std::isnan(one) ? other : one;
    }
};

/// The cells of one series at one sweep, which make one column of a heatmap.
struct Frame
{
    std::vector<RowKey> rows; ///< The rows are in ascending order.
    std::vector<Cell> cells;  ///< There is one cell for each row.
    Cell total;
};

/// Names a group, whose rows are its partitions. With no name, the rows are the cluster's groups.
using Series = std::optional<QString>;

Frame frameOf(const GroupLag &group);
Frame frameOf(const Assessment &cluster);

} // namespace lagwarden
