// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/sshprocess.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tunnel/childprocess.h"
#include "core/tunnel/tunnel.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#ifndef Q_OS_WIN
#include <QLocalSocket>

#include <fcntl.h>
#endif

namespace lagwarden {
namespace {

/// The command line wins over the user's configuration, so it sets only what a tunnel needs.
QStringList tunnelOptions(const QString &program, const QString &destination)
{
    QStringList settings{
        // A login that is shared with other programs would keep the proxy after this one ends.
        u"ControlPath=none"_s,
        // The user's own forwards for this host may be in use by their shell.
        u"ExitOnForwardFailure=no"_s, u"LogLevel=INFO"_s, u"ConnectTimeout=15"_s,
        u"ServerAliveInterval=5"_s, u"ServerAliveCountMax=3"_s};
    // An ssh before 8.7 refuses this setting, so it is given only where it must be undone.
    QProcess query;
    query.setStandardInputFile(QProcess::nullDevice());
    query.start(program, {u"-G"_s, u"-N"_s, u"--"_s, destination});
    if (query.waitForFinished(5000)
        && query.readAllStandardOutput().contains("forkafterauthentication yes"))
        settings << u"ForkAfterAuthentication=no"_s;
    QStringList options{u"-N"_s};
    for (const QString &setting : std::as_const(settings))
        options << u"-o"_s << setting;
    return options;
}

} // namespace

SshProcess::SshProcess(QString destination, const QString &askpass, QObject *parent)
    : QObject(parent)
    , m_destination(std::move(destination))
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!askpass.isEmpty()) {
        if (!environment.contains(u"SSH_ASKPASS"_s))
            environment.insert(u"SSH_ASKPASS"_s, askpass);
        environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"force"_s);
        environment.insert(QString::fromLatin1(tunnel::askingVariable), m_destination);
    }
    m_process.setProcessEnvironment(environment);
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setReadChannel(QProcess::StandardError);
    connect(&m_process, &QProcess::readyReadStandardError, this, &SshProcess::readErrors);
    connect(&m_process, &QProcess::finished, this, &SshProcess::explainEnd);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            explainEnd();
    });
    // ssh listens only once it has logged in.
    m_probe.callOnTimeout([this] {
        if (!connectToProxy())
            return;
        m_probe.stop();
        m_isReady = true;
        m_lastWords.clear();
        emit ready();
    });
    QTimer::singleShot(0, this, [this] { start(QStandardPaths::findExecutable(u"ssh"_s)); });
}

SshProcess::~SshProcess()
{
    m_process.disconnect(this);
    endChild(m_process);
    m_process.waitForFinished(1000);
}

void SshProcess::start(const QString &program)
{
    if (program.isEmpty()) {
        emit ended({Tr::tr("There is no ssh command on this computer."),
                    Tr::tr("Install the OpenSSH client.")},
                   false);
        return;
    }
    // The proxy reaches all that the bastion does, so it is a file in a folder that only this user
    // can enter. The usual temporary folder of macOS is too long a path for a socket.
    QTemporaryDir folder(QDir::tempPath().size() < 60 ? QString() : u"/tmp/lagwarden-XXXXXX"_s);
    if (!folder.isValid()) {
        emit ended({Tr::tr("There is no folder for the tunnel: %1.").arg(folder.errorString())},
                   false);
        return;
    }
    folder.setAutoRemove(false);
#ifdef Q_OS_WIN
    if (QTcpServer spare; spare.listen(QHostAddress::LocalHost))
        m_proxy = u"127.0.0.1:%1"_s.arg(spare.serverPort());
#else
    m_proxy = folder.filePath(u"proxy"_s);
#endif
    m_age.start();
    m_probe.start(50ms);
    startChild(m_process, program,
               tunnelOptions(program, m_destination)
                   << u"-D"_s << m_proxy << u"--"_s << m_destination,
               folder.path());
}

std::unique_ptr<QTcpSocket> SshProcess::connectToProxy() const
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
#ifdef Q_OS_WIN
    socket->connectToHost(QHostAddress::LocalHost, m_proxy.section(u':', -1).toUShort());
    const bool isOpen = socket->waitForConnected(200);
#else
    // QLocalSocket does the same inside, but does not share an interface with the other end.
    QLocalSocket file;
    file.connectToServer(m_proxy);
    const bool isOpen =
        file.waitForConnected(1000)
        && socket->setSocketDescriptor(fcntl(int(file.socketDescriptor()), F_DUPFD_CLOEXEC, 0));
#endif
    return isOpen ? std::move(socket) : nullptr;
}

void SshProcess::readErrors()
{
    static const QRegularExpression refusal(
        uR"(^channel \d+: open failed: (?:connect failed: )?(.+))"_s);
    constexpr qsizetype maxKept = 100;
    while (m_process.canReadLine()) {
        const QString line = QString::fromLocal8Bit(m_process.readLine()).trimmed();
        const QRegularExpressionMatch match = refusal.match(line);
        QStringList &lines = match.hasMatch() ? m_refusals : m_lastWords;
        if (!line.isEmpty())
            lines << (match.hasMatch() ? match.captured(1) : line);
        if (lines.size() > maxKept)
            lines.removeFirst();
    }
}

std::optional<QString> SshProcess::takeRefusal()
{
    m_process.waitForReadyRead(0); // ssh writes the reason just before it closes the connection.
    return m_refusals.isEmpty() ? std::nullopt : std::optional(m_refusals.takeFirst());
}

void SshProcess::explainEnd()
{
    m_probe.stop();
    readErrors();
    const QString all = m_lastWords.join(u' ');
    QString last = m_lastWords.isEmpty() ? Tr::tr("ssh ended without a word")
                                         : shortened(m_lastWords.constLast(), 200);
    if (last.endsWith(u'.'))
        last.chop(1);
    const QString what = Tr::tr("ssh cannot log in to %1: %2.").arg(m_destination, last);
    if (m_isReady) {
        emit ended({Tr::tr("The SSH connection to %1 dropped: %2.").arg(m_destination, last),
                    Tr::tr("Lagwarden is connecting again.")},
                   false);
    } else if (all.contains(u"IDENTIFICATION HAS CHANGED")) {
        emit ended({Tr::tr("The host key of %1 is not the one that ssh knows.").arg(m_destination),
                    Tr::tr("Ask whoever runs it whether the key has really changed.")},
                   true);
    } else if (all.contains(u"Host key verification failed")) {
        emit ended({what, Tr::tr("Run ssh %1 in a terminal once, and check the key that it shows.")
                              .arg(m_destination)},
                   true);
    } else {
        // After a while, a bastion hangs up on a question that nobody answers.
        const bool hasHungUp = all.contains(u"Connection closed by") && m_age.hasExpired(30'000);
        const bool isRefused = hasHungUp || all.contains(u"Permission denied (")
                               || all.contains(u"Received disconnect");
        emit ended(
            {what, (isRefused ? Tr::tr("Check that your key is in the agent, and that ssh %1 "
                                       "works in a terminal.")
                              : Tr::tr("Check your VPN, and that ssh %1 works in a terminal."))
                       .arg(m_destination)},
            isRefused);
    }
}

} // namespace lagwarden
