// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/nocontact.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"

#include <QDateTime>
#include <QSslCertificate>

#include <librdkafka/rdkafka.h>
#include <openssl/x509.h>

namespace lagwarden::kafka {
namespace {

NoContact explainCertificate(const RefusedCertificate &refused)
{
    const QSslCertificate certificate(refused.der, QSsl::Der);
    const auto dayOf = [](const QDateTime &time) {
        return formatZoned(Millis(time.toMSecsSinceEpoch()), u"yyyy-MM-dd HH:mm"_s);
    };
    const QString subject = shortened(certificate.subjectDisplayName(), 80);
    switch (refused.error) {
    case X509_V_ERR_CERT_HAS_EXPIRED:
        return {{Tr::tr("The certificate \"%1\" at %2 expired on %3.")
                     .arg(subject, refused.address, dayOf(certificate.expiryDate())),
                 Tr::tr("Have it renewed, or check this computer's clock.")},
                NoContact::Tls,
                u"certificate-expired"_s};
    case X509_V_ERR_CERT_NOT_YET_VALID:
        return {{Tr::tr("The certificate \"%1\" at %2 is not valid before %3.")
                     .arg(subject, refused.address, dayOf(certificate.effectiveDate())),
                 Tr::tr("Check this computer's clock.")},
                NoContact::Tls,
                u"certificate-not-yet-valid"_s};
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH: {
        const QStringList names = certificate.subjectAlternativeNames().values();
        return {{Tr::tr("The certificate at %1 is for another host: %2.")
                     .arg(refused.address,
                          names.isEmpty() ? subject : shortened(names.join(u", "_s), 200)),
                 Tr::tr("Connect by one of those names. For a tunnel, keep the broker's own name "
                        "and add it to the address map.")},
                NoContact::Tls,
                u"wrong-host-name"_s};
    }
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
        return {{Tr::tr("The certificate at %1 is signed by \"%2\", a CA that is not trusted.")
                     .arg(refused.address, shortened(certificate.issuerDisplayName(), 80)),
                 Tr::tr("Give that CA's certificate, or the truststore that Kafka's tools use.")},
                NoContact::Tls,
                u"unknown-ca"_s};
    default:
        return {{Tr::tr("The certificate \"%1\" at %2 is refused: %3.")
                     .arg(subject, refused.address,
                          QLatin1StringView(X509_verify_cert_error_string(refused.error))),
                 Tr::tr("Show this to those who run the cluster.")},
                NoContact::Tls,
                u"bad-certificate"_s};
    }
}

bool saysRefused(const QString &detail)
{
#ifdef Q_OS_WIN // There, librdkafka passes on the system's words, in its language.
    constexpr int connectionRefused = 10061;
    if (detail.contains(qt_error_string(connectionRefused).trimmed().chopped(1)))
        return true;
#endif
    return detail.contains(u"refused");
}

NoContact explainLogin(const Access &access, const QString &detail)
{
    const QString mechanism = access.mechanism();
    const auto login = [](const QString &cause, const QString &what, const QString &next) {
        return NoContact{{what, next}, NoContact::Login, cause};
    };
    if (detail.contains(u"Failed to acquire SASL OAUTHBEARER token"))
        return login(u"no-token"_s,
                     Tr::tr("No token could be had: %1").arg(detail.section(u"token: "_s, 1)),
                     access.usesAwsIam()
                         ? QString()
                         : Tr::tr("Check the token address, client id, client secret and scope."));
    if (detail.contains(u"not valid in current SASL state"))
        return login(u"login-not-expected"_s, Tr::tr("This listener takes no login."),
                     Tr::tr("Choose no login, or use the port of the SASL listener."));
    if (detail.contains(u"Unsupported SASL mechanism"))
        return login(
            u"wrong-mechanism"_s,
            Tr::tr("The broker does not offer %1, only: %2.")
                .arg(mechanism,
                     detail.section(u"supported mechanisms: "_s, 1).replace(u',', u", "_s)),
            Tr::tr("Choose one of those."));
    if (mechanism == u"GSSAPI")
        return login(u"kerberos"_s, Tr::tr("The Kerberos login failed: %1.").arg(detail),
                     Tr::tr("Run kinit, or check the keytab, principal and service name."));
    if (mechanism == u"OAUTHBEARER")
        return login(
            u"token-refused"_s, Tr::tr("The broker refused the token: %1.").arg(detail),
            access.usesAwsIam()
                ? Tr::tr("Check the region, and that this identity may kafka-cluster:Connect.")
                : Tr::tr("Check its scope, audience and extensions."));
    return login(
        u"wrong-password"_s,
        Tr::tr("The broker refused user \"%1\" by %2.")
            .arg(shortened(access.value(u"sasl.username"_s), 80), mechanism),
        mechanism == u"PLAIN"
            ? Tr::tr("Check the user name and password.")
            : Tr::tr(
                  "Check the user name and password, and that the user has this kind of SCRAM."));
}

} // namespace

NoContact explainNoContact(const ClientSettings &settings, const ContactLog &log)
{
    const Access &access = settings.access;
    const QString &detail = log.errorText;
    if (log.refused)
        return explainCertificate(*log.refused);
    if (const std::optional<Failure> tunnel = access.tunnelProblem(log.addresses))
        return {*tunnel, NoContact::Tcp, u"ssh"_s};
    if (log.errorCode == RD_KAFKA_RESP_ERR__AUTHENTICATION)
        return explainLogin(access, detail);

    // No broker is even looked up until there is a token.
    if (access.mechanism() == u"OAUTHBEARER" && log.addresses.isEmpty())
        return {
            {access.usesAwsIam()
                 ? Tr::tr("The aws command has not answered.")
                 : Tr::tr("No token has come from %1")
                       .arg(shortened(access.value(u"sasl.oauthbearer.token.endpoint.url"_s), 200)),
             Tr::tr("Check that it works, and can be reached from here.")},
            NoContact::Login,
            u"no-token"_s};

    const QString servers = settings.bootstrapServers.join(u", "_s);
    const QString what = detail.isEmpty()
                             ? Tr::tr("No answer from %1.").arg(servers)
                             : Tr::tr("Cannot connect to %1: %2.").arg(servers, detail);
    if (log.errorCode == RD_KAFKA_RESP_ERR__RESOLVE)
        return {{what, Tr::tr("Check the host name, and that your VPN is up.")},
                NoContact::Name,
                u"unknown-host"_s};
    if (saysRefused(detail))
        return {
            {what, access.addresses.empty()
                       ? Tr::tr("Nothing listens there. Check the port, and that Kafka is running.")
                       : Tr::tr("Nothing listens there. Check that the tunnel is up.")},
            NoContact::Tcp,
            u"refused"_s};
    if (log.sawCertificate && detail.contains(u"alert"))
        return {{Tr::tr("The broker at %1 wants a client certificate that it trusts.").arg(servers),
                 Tr::tr("Give a keystore, or check that its certificate is in date and from the "
                        "cluster's CA.")},
                NoContact::Tls,
                u"client-certificate"_s};
    if (access.usesTls() && !log.sawCertificate && !detail.isEmpty())
        return {
            {what, Tr::tr("Check that this is a TLS listener.")}, NoContact::Tls, u"handshake"_s};
    if (access.mechanism().isEmpty() && log.sawCertificate)
        return {{what, Tr::tr("The listener probably wants a login, or a client certificate.")},
                NoContact::Login,
                u"login-expected"_s};
    return {{what, Tr::tr("Check whether this listener wants TLS or a login, and that no firewall "
                          "or VPN is in the way. A connection test tells which.")},
            NoContact::Tcp,
            u"no-answer"_s};
}

} // namespace lagwarden::kafka
