// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/secure/securekafka.h"

#include "tests/support/kafkaadmin.h"

namespace lagwarden::testing {
namespace {

const QStringList listenerNames =
    QString("PLAINTEXT TLS MUTUAL LOGIN SCRAM EXPIRED INTERNAL ASTRAY").split(' ');
const QStringList listenerProtocols =
    QString("PLAINTEXT SSL SSL SASL_SSL SASL_PLAINTEXT SSL SSL PLAINTEXT PLAINTEXT").split(' ');
const QString modules = "org.apache.kafka.common.security.";

std::unique_ptr<SecureKafka> sharedSecureKafka;

} // namespace

SecureKafka::SecureKafka()
    : m_cluster(1, brokerProperties(), m_firstPort)
{
    KafkaAdmin admin(address(Plain));
    admin.setPartitions("secure", 3);
    admin.appendToEach("secure", 100);
    admin.commit("secure", {{{"secure", 0}, 40}, {{"secure", 1}, 40}, {{"secure", 2}, 40}});
}

QStringList SecureKafka::brokerProperties() const
{
    QString bound = QString("listeners=CONTROLLER://127.0.0.1:%1").arg(m_firstPort + 10);
    QString protocols = "listener.security.protocol.map=CONTROLLER:PLAINTEXT";
    QStringList advertised;
    for (int index = 0; index < listenerNames.size(); ++index) {
        const QString &name = listenerNames[index];
        bound += ',' + name + "://" + address(Listener(index));
        protocols += ',' + name + ':' + listenerProtocols[index];
        advertised << name + "://"
                          + (index == Internal
                                 ? "kafka-0.invalid:9093"
                                 : address(index == Astray ? Closed : Listener(index)));
    }
    const QString scram = ".sasl.jaas.config=" + modules + "scram.ScramLoginModule required;";
    QStringList properties{
        bound, protocols, "advertised.listeners=" + advertised.join(','), "num.network.threads=1",
        "transaction.partition.verification.enable=false", // So that one can be made to hang.

        "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
        "super.users=User:ANONYMOUS;User:admin;User:CN=client", "ssl.keystore.type=PEM",
        "ssl.keystore.location=" + pkiFile("broker.pem"),
        "listener.name.expired.ssl.keystore.location=" + pkiFile("expired.pem"),
        "listener.name.internal.ssl.keystore.location=" + pkiFile("internal.pem"),
        "ssl.truststore.type=PEM", "ssl.truststore.location=" + pkiFile("ca.crt"),
        "listener.name.mutual.ssl.client.auth=required",
        "sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER",
        "listener.name.scram.sasl.enabled.mechanisms=SCRAM-SHA-512",
        "listener.name.scram.scram-sha-512" + scram, "listener.name.login.scram-sha-256" + scram,
        "listener.name.login.scram-sha-512" + scram,
        "listener.name.login.plain.sasl.jaas.config=" + modules
            + R"(plain.PlainLoginModule required user_admin="user-pass-73";)",
        "listener.name.login.oauthbearer.sasl.jaas.config=" + modules
            + R"(oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub="broker" unsecuredValidatorRequiredScope="kafka";)",
        // With any limit, a session also ends when its token does.
        "listener.name.login.oauthbearer.connections.max.reauth.ms=3600000",
        "--add-scram=SCRAM-SHA-256=[name=admin,password=user-pass-73]"};
    for (const char *user : {"admin", "viewer", "narrow"})
        properties
            << QString("--add-scram=SCRAM-SHA-512=[name=%1,password=user-pass-73]").arg(user);
    return properties;
}

SecureKafka &SecureKafka::shared()
{
    if (!sharedSecureKafka)
        sharedSecureKafka = std::make_unique<SecureKafka>();
    return *sharedSecureKafka;
}

void SecureKafka::stopShared()
{
    sharedSecureKafka.reset();
}

QString SecureKafka::address(Listener listener) const
{
    return QString("127.0.0.1:%1").arg(m_firstPort + listener);
}

QString SecureKafka::properties(Listener listener) const
{
    return QString("bootstrap.servers=%1\nsecurity.protocol=%2\nssl.truststore.location=trust."
                   "jks\nssl.truststore.password=store-pass-71\n")
        .arg(address(listener), listenerProtocols[listener]);
}

QString SecureKafka::password(const QString &mechanism, const QString &user, const QString &secret)
{
    return QString(
               "sasl.mechanism=%1\nsasl.jaas.config=%2 required username=\"%3\" password=\"%4\";\n")
        .arg(mechanism,
             modules + (mechanism == "PLAIN" ? "plain.PlainLoginModule" : "scram.ScramLoginModule"),
             user, secret);
}

QString SecureKafka::oidc(const QString &url, const QString &secret)
{
    return QString("sasl.mechanism=OAUTHBEARER\nsasl.oauthbearer.token.endpoint.url=%1\nsasl.jaas."
                   "config=%2oauthbearer.OAuthBearerLoginModule required clientId=dashboard "
                   "clientSecret=\"%3\";\n")
        .arg(url, modules, secret);
}

void SecureKafka::allow(const QString &user, const QStringList &operations,
                        const QStringList &resources) const
{
    QStringList arguments{"--add", "--allow-principal", "User:" + user};
    for (const QString &operation : operations)
        arguments << "--operation" << operation;
    m_cluster.runAclTool(arguments + resources);
}

} // namespace lagwarden::testing
