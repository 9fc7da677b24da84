// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/kafkacluster.h"
#include "tests/support/secure/pki.h"

namespace lagwarden::testing {

/// One real broker with a listener of each kind, on which only ACLs grant anything. The group and
/// topic `secure` have a backlog of 180. `admin`, certificates and the plaintext listener may do
/// all; `viewer` and `narrow` nothing at first. Every password is user-pass-73.
class SecureKafka
{
public:
    enum Listener {
        Plain,
        Tls,
        Mutual,
        Login,     ///< TLS with PLAIN, both SCRAMs and OAUTHBEARER.
        ScramOnly, ///< SCRAM-SHA-512 without TLS.
        Expired,
        Internal, ///< TLS; it calls itself kafka-0.invalid:9093, as its certificate does.
        Astray,   ///< It advertises the address of `Closed`.
        Closed,
    };

    SecureKafka();
    static SecureKafka &shared();
    static void stopShared();

    QString address(Listener listener) const;
    /// Lines of a client.properties: the listener's address and protocol, and the CA.
    QString properties(Listener listener) const;
    static QString password(const QString &mechanism, const QString &user = "admin",
                            const QString &secret = "user-pass-73");
    static QString oidc(const QString &url, const QString &secret = "client-secret-74");
    /// `resources` are arguments of Apache's ACL tool.
    void allow(const QString &user, const QStringList &operations,
               const QStringList &resources) const;

private:
    QStringList brokerProperties() const;

    int m_firstPort = freePorts(11);
    KafkaCluster m_cluster;
};

} // namespace lagwarden::testing
