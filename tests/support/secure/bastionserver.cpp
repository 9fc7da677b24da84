// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/secure/bastionserver.h"

#include "tests/support/childprocess.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/storage.h"

#include <QDir>
#include <QTest>

namespace lagwarden::testing {

BastionServer::BastionServer()
    : m_port(freePorts())
{
    start();
    qputenv("PATH", m_folder.filePath("bin").toUtf8() + ':' + m_path);
}

BastionServer::~BastionServer()
{
    kill();
    qputenv("PATH", m_path);
}

bool BastionServer::isAvailable()
{
    const bool available = QProcess::execute("unshare", {"--map-root-user", "--mount", "unshare",
                                                         "--map-user=1", "true"})
                           == 0;
    if (!available && QSysInfo::kernelType() == "linux" && !qEnvironmentVariableIsEmpty("CI"))
        qFatal("CI must test on a real sshd, which needs user namespaces.");
    return available;
}

void BastionServer::start()
{
    const auto starts = [this] {
        return contentOf(m_folder.filePath("log")).count("Server listening");
    };
    const qsizetype before = starts();
    endWithTest(m_sshd);
    m_sshd.start("bash", {programPath("bastion.sh"), m_folder.path(), QString::number(m_port)});
    if (!QTest::qWaitFor([&] { return starts() > before; }, 30'000))
        qFatal("sshd has not started: %s",
               (contentOf(m_folder.filePath("log")) + m_sshd.readAllStandardError()).constData());
}

void BastionServer::kill()
{
    m_sshd.kill();
    m_sshd.waitForFinished();
}

int BastionServer::logins() const
{
    return int(contentOf(m_folder.filePath("log")).count("Accepted publickey"));
}

int BastionServer::refusals() const
{
    return int(contentOf(m_folder.filePath("log")).count("by authenticating user"));
}

QStringList BastionServer::clients() const
{
    QStringList ids = QDir("/proc").entryList({"[0-9]*"});
    ids.removeIf([this](const QString &id) {
        const QByteArray command = contentOf("/proc/" + id + "/cmdline");
        return !command.contains(m_folder.filePath("config").toUtf8())
               && !command.contains(m_folder.filePath("bin/ssh").toUtf8());
    });
    return ids;
}

} // namespace lagwarden::testing
