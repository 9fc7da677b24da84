// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/profile/profile.h"

#include <QObject>

#include <map>

class QNetworkAccessManager;

namespace lagwarden {

/// The times at which a query is evaluated: `count` of them, of which the last is `end`.
struct QueryRange
{
    Millis end{};
    Millis step{};
    int count = 0;

    Millis timeOf(int index) const { return end - (count - 1 - index) * step; }
};

struct QuerySeries
{
    std::map<QString, QString> labels;
    std::vector<double> values; ///< One for each time of the range; NaN where there is none.
};

using QueryResult = Result<std::vector<QuerySeries>>;

/// Runs range queries, and blocks. For use on a thread of its own, whose end cuts a query short.
class PrometheusClient : public QObject
{
public:
    explicit PrometheusClient(PrometheusSource source);

    const PrometheusSource &source() const { return m_source; }
    QueryResult query(const QString &promql, const QueryRange &range);

private:
    PrometheusSource m_source;
    QNetworkAccessManager *m_network = nullptr;
};

QString promqlString(const QString &text);

} // namespace lagwarden
