// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <map>
#include <optional>

class QTcpServer;

namespace lagwarden {

class Relay;
class SshProcess;

/// Forwards a port on loopback to each address behind one bastion. The ports are this program's
/// own, so they stay the same, and no other program can take one, while ssh is being restarted.
class Bastion : public QObject
{
public:
    Bastion(QString destination, QString askpass, QObject *parent);

    /// Starts ssh unless it runs, or has failed too lately.
    void logIn();
    /// Lets the next logIn() try at once.
    void forgetFailure();
    bool isLoggingIn() const;
    Result<quint16> portFor(const QString &address);
    /// Says why the tunnel is down, or else why the bastion could not reach one of these.
    std::optional<Failure> problem(const QStringList &addresses) const;

private:
    void carry(Relay *relay);
    void noteEnd(const Failure &why, bool isRefused);
    void closeIfIdle();

    QString m_destination;
    QString m_askpass;
    SshProcess *m_ssh = nullptr;
    std::map<QString, QTcpServer *> m_ports;
    std::map<QString, QString> m_refusals; ///< By address, until it next answers.
    std::optional<Failure> m_failure;      ///< Why ssh ended, until it next logs in.
    int m_failuresInARow = 0;
    QDeadlineTimer m_nextTry;
    QDeadlineTimer m_steadyAt; ///< When this login has lasted long enough to count as a success.
    QTimer m_idle;
};

} // namespace lagwarden
