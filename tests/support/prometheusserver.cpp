// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/prometheusserver.h"

#include "core/base/home.h"
#include "tests/support/childprocess.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/storage.h"

#include <QDeadlineTimer>

#include <cmath>

namespace lagwarden::testing {
namespace {

QString prometheusProgram(const QString &name)
{
    return qEnvironmentVariable("LAGWARDEN_PROMETHEUS") + '/' + name;
}

} // namespace

bool PrometheusServer::isAvailable()
{
    const bool available = !qEnvironmentVariableIsEmpty("LAGWARDEN_PROMETHEUS");
    if (!available && QSysInfo::kernelType() == "linux" && !qEnvironmentVariableIsEmpty("CI"))
        qFatal("CI must test on real Prometheus, but LAGWARDEN_PROMETHEUS is not set.");
    return available;
}

void PrometheusServer::backfill(const std::vector<Recorded> &past, Millis end, Millis span) const
{
    QByteArray text;
    for (const Recorded &recorded : past) {
        for (Millis at{}; at <= span; at += 15s) {
            if (const double value = recorded.value(toSeconds(at)); !std::isnan(value))
                text += recorded.series.toUtf8() + ' ' + QByteArray::number(value, 'f', 3) + ' '
                        + QByteArray::number(toSeconds(end - span + at), 'f', 3) + '\n';
        }
    }
    const QString file = m_directory.filePath("past.txt");
    if (!writeFile(file, text + "# EOF\n")
        || QProcess::execute(prometheusProgram("promtool"),
                             {"tsdb", "create-blocks-from", "--quiet", "openmetrics", file,
                              m_directory.filePath("data")})
               != 0)
        qFatal("promtool did not take the past.");
}

PrometheusServer::PrometheusServer(const std::vector<Recorded> &past, Millis end, Millis span)
    : m_address(QString("127.0.0.1:%1").arg(freePorts()))
{
    backfill(past, end, span);
    start({});
}

PrometheusServer::PrometheusServer(const QByteArray &config)
    : m_address(QString("127.0.0.1:%1").arg(freePorts()))
{
    start(config);
}

QString PrometheusServer::promtool(const QStringList &arguments, const QByteArray &input)
{
    QProcess tool;
    tool.setProcessChannelMode(QProcess::MergedChannels);
    tool.start(prometheusProgram("promtool"), arguments);
    tool.write(input);
    tool.closeWriteChannel();
    return tool.waitForFinished(60'000) && tool.exitCode() == 0
               ? QString()
               : "promtool failed: " + tool.readAll();
}

void PrometheusServer::start(const QByteArray &config)
{
    if (!writeFile(m_directory.filePath("prometheus.yml"), config))
        qFatal("Prometheus's settings could not be written.");
    const QString log = m_directory.filePath("log");
    endWithTest(m_process);
    m_process.setStandardErrorFile(log);
    m_process.start(prometheusProgram("prometheus"),
                    {"--config.file=" + m_directory.filePath("prometheus.yml"),
                     "--web.listen-address=" + m_address,
                     "--storage.tsdb.path=" + m_directory.filePath("data")});
    for (const QDeadlineTimer deadline(60s); !contentOf(log).contains("Server is ready");) {
        if (m_process.waitForFinished(50) || deadline.hasExpired())
            qFatal("Prometheus did not start:\n%s", contentOf(log).right(4000).constData());
    }
}

PrometheusServer::~PrometheusServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace lagwarden::testing
