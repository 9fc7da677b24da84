// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/surroundings/servers.h"

#include "core/base/home.h"
#include "core/base/http.h"
#include "tests/support/childprocess.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/storage.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkRequest>

namespace lagwarden::testing {
namespace {

void startScript(QProcess &process, const QString &log, const QString &script,
                 const QStringList &arguments)
{
    endWithTest(process);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(log);
    process.start("bash", QStringList{programPath("surroundings/" + script)} + arguments);
    process.waitForStarted();
}

void awaitServer(QProcess &process, const QString &log, const std::function<bool()> &isUp)
{
    for (const QDeadlineTimer deadline(240s); !isUp();) {
        if (process.waitForFinished(300) || deadline.hasExpired())
            qFatal("A server did not start:\n%s", contentOf(log).right(4000).constData());
    }
}

HttpReply askWorker(const QString &url, const std::optional<QByteArray> &putting = {})
{
    QNetworkRequest request{QUrl(url)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    return httpWait(request, putting, {90s, 1'000'000}, {}, "PUT");
}

} // namespace

ConnectWorker::ConnectWorker(const QString &bootstrap)
    : m_url(QString("http://127.0.0.1:%1").arg(freePorts()))
{
    const QString log = m_folder.filePath("log");
    startScript(m_process, log, "connect.sh", {m_folder.path(), bootstrap, m_url});
    awaitServer(m_process, log, [this] { return askWorker(m_url + "/connectors").status == 200; });
}

ConnectWorker::~ConnectWorker()
{
    m_process.kill();
    m_process.waitForFinished();
}

void ConnectWorker::addSink(const QString &name, const QString &topic, int tasks) const
{
    const QJsonObject settings{{"connector.class", "PickySink"},
                               {"topics", topic},
                               {"tasks.max", QString::number(tasks)},
                               {"file", m_folder.filePath(name)}};
    HttpReply reply;
    for (int tries = 0; tries < 5 && reply.status / 100 != 2;
         ++tries) // It refuses during a rebalance.
        reply =
            askWorker(m_url + "/connectors/" + name + "/config", QJsonDocument(settings).toJson());
    if (reply.status / 100 != 2)
        qFatal("The connector was refused: %s", reply.body.constData());
}

void ConnectWorker::mend(const QString &name) const
{
    std::ignore = writeFile(m_folder.filePath(name + ".mended"), "yes");
}

QStringList ConnectWorker::written(const QString &name) const
{
    return QString(contentOf(m_folder.filePath(name))).split('\n', Qt::SkipEmptyParts);
}

QString ConnectWorker::states(const QString &name) const
{
    const QJsonDocument status =
        QJsonDocument::fromJson(askWorker(m_url + "/connectors/" + name + "/status").body);
    QStringList states{status["connector"]["state"].toString()};
    for (const QJsonValue task : status["tasks"].toArray())
        states << task["state"].toString();
    return states.join(' ');
}

void ConnectWorker::pause(const QString &name) const
{
    askWorker(m_url + "/connectors/" + name + "/pause", QByteArray());
}

KubeApiServer::KubeApiServer()
{
    qputenv("PATH", qgetenv("LAGWARDEN_KUBERNETES") + ':' + qgetenv("PATH"));
    qputenv("KUBECONFIG", m_folder.filePath("config").toUtf8());
    qputenv("KUBECACHEDIR", m_folder.filePath("cache").toUtf8());
    const QString port = QString::number(freePorts(3));
    const QString log = m_folder.filePath("log");
    startScript(m_etcd, log + "-etcd", "kubernetes.sh", {"etcd", m_folder.path(), port});
    startScript(m_server, log, "kubernetes.sh", {"server", m_folder.path(), port});
    awaitServer(m_server, log, [this] {
        QProcess ready; // Without its configuration, kubectl would try an address of its own.
        if (QFile::exists(m_folder.filePath("config")))
            ready.start("kubectl", {"--context=admin", "get", "--raw=/readyz"});
        return ready.waitForFinished() && ready.exitCode() == 0;
    });
    kubectl("create namespace shop");
}

KubeApiServer::~KubeApiServer()
{
    for (QProcess *process : {&m_server, &m_etcd}) {
        process->kill();
        process->waitForFinished();
    }
}

QString KubeApiServer::kubectl(const QString &arguments, const QString &input)
{
    QProcess process;
    process.start("kubectl", QStringList{"--context=admin"} + arguments.split(' '));
    process.write(input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        qFatal("kubectl %s: %s", qPrintable(arguments), process.readAllStandardError().constData());
    return QString(process.readAllStandardOutput()).trimmed();
}

} // namespace lagwarden::testing
