// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/prometheusclient.h"

#include <QStringList>

namespace lagwarden {

/// One exporter's names for things, and the queries made of them. Each takes the highest of
/// several series for one partition, since exporters often run in pairs.
struct Exporter
{
    QString name;
    QString groupLabel;
    QString topicLabel;
    QString partitionLabel;
    QString lag;
    QString topicLag; ///< For an exporter that may be set to give no partitions.
    QString end;
    QString commit;   ///< KMinion gives only each topic's sum.
    QString matchers; ///< The profile's.

    /// The peak of each step: by topic and partition or, with no group, by group.
    QString lagQuery(const std::optional<QString> &group, Millis step) const;
    QString inQuery(const QStringList &topics) const;
    QString outQuery(const QString &group, Millis step) const;
    /// `max` or `min`, over the series that one partition has.
    QString endQuery(const QString &aggregation, const QStringList &topics) const;
};

/// kafka_exporter, then KMinion.
std::vector<Exporter> knownExporters(const PrometheusSource &source);

} // namespace lagwarden
