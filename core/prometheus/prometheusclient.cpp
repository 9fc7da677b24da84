// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/prometheus/prometheusclient.h"

#include "core/base/format.h"
#include "core/base/http.h"
#include "core/base/text.h"
#include "core/tunnel/tunnel.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>

#include <cmath>

namespace lagwarden {
namespace {

constexpr HttpLimits queryLimits{30s, 32'000'000};
constexpr qsizetype maxValues = 4'000'000;

QByteArray formOf(const QString &promql, const QueryRange &range)
{
    const auto seconds = [](Millis time) { return QByteArray::number(toSeconds(time), 'f', 3); };
    return "query=" + QUrl::toPercentEncoding(promql) + "&start=" + seconds(range.timeOf(0))
           + "&end=" + seconds(range.end) + "&step=" + seconds(range.step);
}

QuerySeries seriesIn(const QJsonObject &json, const QueryRange &range)
{
    QuerySeries series{.values = std::vector<double>(size_t(range.count), qQNaN())};
    const QJsonObject labels = json[u"metric"].toObject();
    for (auto label = labels.begin(); label != labels.end(); ++label)
        series.labels[label.key()] = label->toString();
    const QJsonArray points = json[u"values"].toArray();
    for (const QJsonValue point : points) {
        // Query front ends move the times to multiples of the step.
        const double index =
            std::round((point[0].toDouble() - toSeconds(range.timeOf(0))) / toSeconds(range.step));
        bool isNumber = false;
        const double value = point[1].toString().toDouble(&isNumber);
        if (index >= 0 && index < range.count && isNumber && std::isfinite(value))
            series.values[size_t(index)] = value;
    }
    return series;
}

QueryResult resultOf(const HttpReply &reply, const QueryRange &range)
{
    if (reply.status == 0)
        return Failure{Tr::tr("Prometheus cannot be reached: %1.").arg(reply.error)};
    if (reply.status == 401 || reply.status == 403)
        return Failure{Tr::tr("Prometheus answered HTTP %1.").arg(reply.status),
                       Tr::tr("Name a variable with the Authorization header in the profile's "
                              "prometheus_authorization_env.")};
    const QJsonObject json = QJsonDocument::fromJson(reply.body).object();
    const QJsonArray results = json[u"data"][u"result"].toArray();
    if (reply.isCut || results.size() * range.count > maxValues)
        return Failure{Tr::tr("The answer from Prometheus is over 32 MB or 4 million values.")};
    if (json[u"status"].toString() == u"error")
        return Failure{Tr::tr("Prometheus refused a query: %1")
                           .arg(printable(json[u"error"].toString().left(300)))};
    if (json[u"data"][u"resultType"].toString() != u"matrix")
        return Failure{
            Tr::tr("The answer, HTTP %1, is not from Prometheus's query API.").arg(reply.status),
            Tr::tr("Check its address.")};
    std::vector<QuerySeries> series;
    for (const QJsonValue result : results)
        series.push_back(seriesIn(result.toObject(), range));
    return series;
}

} // namespace

PrometheusClient::PrometheusClient(PrometheusSource source)
    : m_source(std::move(source))
{}

QueryResult PrometheusClient::query(const QString &promql, const QueryRange &range)
{
    QNetworkRequest request(QUrl(m_source.url + u"/api/v1/query_range"_s));
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/x-www-form-urlencoded"_s);
    if (const QString &variable = m_source.authorizationVariable; !variable.isEmpty()) {
        const QByteArray header = qgetenv(variable.toLocal8Bit().constData()).simplified();
        if (header.isEmpty())
            return Failure{
                Tr::tr("The variable that prometheus_authorization_env names is not set.")};
        request.setRawHeader("Authorization", header);
    }
    if (const Result<> trusted = trustAuthorities(request, m_source.caFile); !trusted)
        return trusted.failure();
    if (!m_network)
        m_network = new QNetworkAccessManager(this);

    const HttpReply reply =
        tunnel::through(m_source.ssh, request, [&](const QNetworkRequest &routed) {
            HttpReply got;
            QEventLoop wait;
            httpPost(*m_network, routed, formOf(promql, range), queryLimits, &wait,
                     [&](const HttpReply &answer) {
                         got = answer;
                         wait.quit();
                     });
            wait.exec();
            return got;
        });
    return resultOf(reply, range);
}

QString promqlString(const QString &text)
{
    return u'"'
           + QString(text)
                 .replace(u'\\', uR"(\\)"_s)
                 .replace(u'"', uR"(\")"_s)
                 .replace(u'\n', uR"(\n)"_s)
           + u'"';
}

} // namespace lagwarden
