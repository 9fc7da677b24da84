// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/prometheus/exporters.h"

#include "core/base/text.h"

namespace lagwarden {
namespace {

QString selector(const Exporter &exporter, const QString &metric, const QString &matcher)
{
    QStringList matchers{matcher, exporter.matchers};
    matchers.removeAll(QString());
    return u"%1{%2}"_s.arg(metric, matchers.join(u','));
}

QString groupMatcher(const Exporter &exporter, const std::optional<QString> &group)
{
    return group ? exporter.groupLabel + u'=' + promqlString(*group) : QString();
}

/// The dot is the only character of a topic's name that means something in an expression.
QString topicsMatcher(const Exporter &exporter, const QStringList &topics)
{
    return exporter.topicLabel + u"=~"_s + promqlString(topics.join(u'|').replace(u'.', u"[.]"_s));
}

QString byPartition(const Exporter &exporter, const QString &aggregation, const QString &inner)
{
    return u"%1 by (%2, %3, %4) (%5)"_s.arg(aggregation, exporter.groupLabel, exporter.topicLabel,
                                            exporter.partitionLabel, inner);
}

QString lookBack(Millis span)
{
    return u"[%1s]"_s.arg(span / 1s);
}

} // namespace

QString Exporter::lagQuery(const std::optional<QString> &group, Millis step) const
{
    const auto peaksOf = [&](const QString &metric) {
        // A step may be shorter than the time between scrapes. kafka_exporter's -1 is no commit.
        return byPartition(
            *this, u"max"_s,
            u"(max_over_time(%1%2) or %1) >= 0"_s.arg(
                selector(*this, metric, groupMatcher(*this, group)), lookBack(step)));
    };
    QString query = peaksOf(lag);
    if (!topicLag.isEmpty())
        query += u" or on (%1, %2) %3"_s.arg(groupLabel, topicLabel, peaksOf(topicLag));
    return group ? query : u"sum by (%1) (%2)"_s.arg(groupLabel, query);
}

QString Exporter::inQuery(const QStringList &topics) const
{
    // irate takes a fall for a counter's reset. Without a current sample it would repeat the last.
    return byPartition(*this, u"max"_s,
                       u"irate(%1[5m]) and idelta(%1[5m]) >= 0 and %1"_s.arg(
                           selector(*this, end, topicsMatcher(*this, topics))));
}

QString Exporter::outQuery(const QString &group, Millis step) const
{
    // Over several commits and scrapes. A rewind or a first commit is no rate.
    return byPartition(
        *this, u"max"_s,
        u"deriv(%1%2) and resets(%1%2) == 0 and min_over_time(%1%2) >= 0 and %1"_s.arg(
            selector(*this, commit, groupMatcher(*this, group)),
            lookBack(std::max<Millis>(step, 150s))));
}

QString Exporter::endQuery(const QString &aggregation, const QStringList &topics) const
{
    return byPartition(*this, aggregation, selector(*this, end, topicsMatcher(*this, topics)));
}

std::vector<Exporter> knownExporters(const PrometheusSource &source)
{
    static const QRegularExpression braces(uR"(^\s*\{|\}\s*$)"_s);
    const QString matchers = QString(source.labels).remove(braces).trimmed();
    return {{.name = u"kafka_exporter"_s,
             .groupLabel = u"consumergroup"_s,
             .topicLabel = u"topic"_s,
             .partitionLabel = u"partition"_s,
             .lag = u"kafka_consumergroup_lag"_s,
             .end = u"kafka_topic_partition_current_offset"_s,
             .commit = u"kafka_consumergroup_current_offset"_s,
             .matchers = matchers},
            {.name = u"KMinion"_s,
             .groupLabel = u"group_id"_s,
             .topicLabel = u"topic_name"_s,
             .partitionLabel = u"partition_id"_s,
             .lag = u"kminion_kafka_consumer_group_topic_partition_lag"_s,
             .topicLag = u"kminion_kafka_consumer_group_topic_lag"_s,
             .end = u"kminion_kafka_topic_partition_high_water_mark"_s,
             .commit = u"kminion_kafka_consumer_group_topic_offset_sum"_s,
             .matchers = matchers}};
}

} // namespace lagwarden
