// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/prometheusclient.h"

#include <QStringList>

namespace lagwarden {

/// One lag exporter's metric and label names, and the PromQL made of them. Each query takes the
/// highest of several series for one partition, since exporters often run in pairs.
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
    QString matchers; ///< The label matchers from the profile.

    /// Asks for each step's peak lag, by topic and partition or, with no group, by group.
    QString lagQuery(const std::optional<QString> &group, Millis step) const;
    QString inQuery(const QStringList &topics) const;
    QString outQuery(const QString &group, Millis step) const;
    /// `aggregation` is `max` or `min`, and is taken over the series that one partition has.
    QString endQuery(const QString &aggregation, const QStringList &topics) const;
};

/// Lists kafka_exporter first, and then KMinion.
std::vector<Exporter> knownExporters(const PrometheusSource &source);

} // namespace lagwarden
