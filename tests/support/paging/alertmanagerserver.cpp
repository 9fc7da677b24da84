// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/paging/alertmanagerserver.h"

#include "core/base/home.h"
#include "tests/support/childprocess.h"
#include "tests/support/kafkacluster.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTest>

namespace lagwarden::testing {

QByteArray httpGet(const QString &url)
{
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setTransferTimeout(30'000);
    QNetworkReply *reply = network.get(QNetworkRequest(url));
    QEventLoop wait;
    QObject::connect(reply, &QNetworkReply::finished, &wait, &QEventLoop::quit);
    wait.exec();
    return reply->error() ? QByteArray() : reply->readAll();
}

AlertmanagerServer::AlertmanagerServer()
    : m_address(QString("127.0.0.1:%1").arg(freePorts()))
{
    if (!writeFile(m_directory.filePath("config.yml"),
                   "route: {receiver: nobody}\nreceivers: [{name: nobody}]\n"))
        qFatal("Alertmanager's settings could not be written.");
    endWithTest(m_process);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    start();
}

void AlertmanagerServer::start()
{
    if (m_process.state() != QProcess::NotRunning)
        return;
    const QString unpacked = qEnvironmentVariable("LAGWARDEN_ALERTMANAGER");
    m_process.setWorkingDirectory(unpacked); // Its templates are found from there.
    m_process.start(unpacked + "/usr/bin/prometheus-alertmanager",
                    {"--config.file=" + m_directory.filePath("config.yml"),
                     "--storage.path=" + m_directory.path(), "--web.listen-address=" + m_address,
                     "--cluster.listen-address="});
    if (!QTest::qWaitFor([this] { return !httpGet(url() + "/-/ready").isEmpty(); }, 60'000))
        qFatal("Alertmanager did not start.");
}

void AlertmanagerServer::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

QJsonArray AlertmanagerServer::alerts() const
{
    return QJsonDocument::fromJson(httpGet(url() + "/api/v2/alerts")).array();
}

QString AlertmanagerServer::alertsText() const
{
    QStringList words;
    const QJsonArray firing = alerts();
    for (const QJsonValue alert : firing)
        words << alert["labels"]["group"].toString() + ':' + alert["labels"]["level"].toString()
                     + (alert["annotations"]["acknowledged_by"].isString() ? ":acknowledged" : "");
    words.sort();
    return words.join(' ');
}

} // namespace lagwarden::testing
