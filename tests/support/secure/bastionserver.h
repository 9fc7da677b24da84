// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace lagwarden::testing {

/// Runs bastion.sh, and while it lives puts the ssh that knows it first on the PATH.
class BastionServer
{
    Q_DISABLE_COPY_MOVE(BastionServer)

public:
    BastionServer();
    ~BastionServer();

    /// It needs Linux's user namespaces. In CI their absence is fatal.
    static bool isAvailable();

    void start();
    /// Every connection through it drops.
    void kill();
    int logins() const;
    int refusals() const;
    /// The ids of the ssh processes that are configured for it, with the shells that watch them.
    QStringList clients() const;

private:
    QTemporaryDir m_folder;
    int m_port;
    QByteArray m_path = qgetenv("PATH");
    QProcess m_sshd;
};

} // namespace lagwarden::testing

#define REQUIRE_BASTION()                                                                          \
    if (!lagwarden::testing::BastionServer::isAvailable())                                         \
    QSKIP("NOT TESTED ON A REAL SSHD: this system gives no user namespaces.")
