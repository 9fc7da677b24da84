// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QProcess>
#include <QTimer>

#include <QElapsedTimer>
#include <optional>

class QTcpSocket;

namespace lagwarden {

/// One run of the system's ssh, which opens connections from the bastion for whoever asks its
/// SOCKS proxy. One login then serves every broker, even on Windows, whose ssh shares no logins.
class SshProcess : public QObject
{
    Q_OBJECT

public:
    /// `askpass` is a program that asks for a passphrase, or empty to leave that to the terminal.
    SshProcess(QString destination, const QString &askpass, QObject *parent);
    ~SshProcess() override;

    bool isReady() const { return m_isReady; }
    /// Returns nothing if the proxy takes no connection.
    std::unique_ptr<QTcpSocket> connectToProxy() const;
    /// Returns why the bastion could not open a connection, once for each that it could not.
    std::optional<QString> takeRefusal();

signals:
    void ready();
    /// `isRefused` says that the login or the host key was refused, which a retry does not mend.
    void ended(const Failure &why, bool isRefused);

private:
    void start(const QString &program);
    void readErrors();
    void explainEnd();

    QString m_destination;
    QString m_proxy; ///< The path of a socket's file, or on Windows a port on loopback.
    QProcess m_process;
    QTimer m_probe;
    QElapsedTimer m_age;
    bool m_isReady = false;
    QStringList m_lastWords;
    QStringList m_refusals;
};

} // namespace lagwarden
