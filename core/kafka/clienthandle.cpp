// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/clienthandle.h"

#include "core/access/clientproperties.h"
#include "core/access/kerberos.h"
#include "core/base/text.h"
#include "core/kafka/rawsend.h"
#include "core/kafka/replies.h"
#include "core/kafka/tokenlogin.h"

#include <array>
#include <mutex>

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#else
#include <netdb.h>
#endif

namespace lagwarden::kafka {
namespace {

/// Holds what a handle's callbacks need. They run on librdkafka's threads.
struct HandleContext
{
    Access access;
    TokenLogin tokens;
    std::stop_source closing;
    std::once_flag trustsIntermediates;
    std::shared_ptr<LoginBackoff> loginBackoff;
    std::shared_ptr<std::atomic<int>> requestsSent;
    std::shared_ptr<KerberosIdentity> kerberos;
    std::mutex mutex;
    ContactLog log;
};

/// Each broker has a thread of its own, on which it is resolved and its errors are logged.
thread_local std::string threadsBroker;

/// The log, unlike the error events, is also heard on a handle that nobody polls.
void noteRefusedPassword(const rd_kafka_t *handle, int, const char *, const char *line)
{
    const QLatin1StringView text(line);
    if (!text.contains("SASL authentication error"_L1) || text.contains("Local: "_L1))
        return;
    static_cast<HandleContext *>(rd_kafka_opaque(handle))
        ->loginBackoff->noteRefusal(QString::fromStdString(threadsBroker), Instant::now().steady);
}

/// Sends only the socket through a tunnel: TLS and Kerberos keep the broker's own name.
int resolveBroker(const char *host, const char *port, const addrinfo *hints, addrinfo **found,
                  void *opaque)
{
    if (!host && !port) {
        freeaddrinfo(*found);
        return 0;
    }
    auto &context = *static_cast<HandleContext *>(opaque);
    const QString address = brokerAddress(host, QByteArray(port).toInt());
    if (const std::scoped_lock lock(context.mutex);
        !context.log.addresses.contains(address) && context.log.addresses.size() < 1000)
        context.log.addresses << address;
    threadsBroker = address.toStdString();
    if (context.loginBackoff->holds(address, Instant::now().steady))
        return EAI_AGAIN;
    const Result<QString> route = context.access.routeOf(address);
    if (!route)
        return EAI_AGAIN;
    return getaddrinfo(qUtf8Printable(route->section(u':', 0, -2).remove(u'[').remove(u']')),
                       qUtf8Printable(route->section(u':', -1)), hints, found);
}

/// Notes why OpenSSL refuses a certificate, and never overrules it. librdkafka sets the signature.
// NOLINTNEXTLINE(readability-non-const-parameter)
int noteCertificate(rd_kafka_t *, const char *address, int32_t, int *error, int, const char *der,
                    size_t size, char *message, size_t, void *opaque)
{
    auto &context = *static_cast<HandleContext *>(opaque);
    const std::scoped_lock lock(context.mutex);
    *message = 0;
    context.log.sawCertificate = true;
    if (*error != 0 && context.access.value(u"enable.ssl.certificate.verification"_s) != u"false")
        context.log.refused = {*error, QByteArray(der, qsizetype(size)),
                               QString::fromUtf8(address)};
    return *error == 0 ? 1 : 0;
}

void renewToken(rd_kafka_t *handle, const char *, void *opaque)
{
    const auto &context = *static_cast<const HandleContext *>(opaque);
    context.tokens.renew(handle, context.closing.get_token());
}

/// This is the only hook between the making of a handle's TLS settings and their first use.
rd_kafka_resp_err_t prepareTls(rd_kafka_t *handle, rd_kafka_thread_type_t type, const char *,
                               void *opaque)
{
    if (type == RD_KAFKA_THREAD_BROKER)
        std::call_once(static_cast<HandleContext *>(opaque)->trustsIntermediates,
                       rawTrustIntermediates, handle);
    return RD_KAFKA_RESP_ERR_NO_ERROR;
}

rd_kafka_resp_err_t countRequest(rd_kafka_t *, int, const char *, int32_t, int16_t, int16_t,
                                 int32_t, size_t, void *counter)
{
    ++*static_cast<std::atomic<int> *>(counter);
    return RD_KAFKA_RESP_ERR_NO_ERROR;
}

rd_kafka_resp_err_t addHooks(rd_kafka_t *handle, const rd_kafka_conf_t *, void *opaque, char *,
                             size_t)
{
    rd_kafka_interceptor_add_on_thread_start(handle, "tls", prepareTls, opaque);
    return rd_kafka_interceptor_add_on_request_sent(
        handle, "requests", countRequest, static_cast<HandleContext *>(opaque)->requestsSent.get());
}

Result<ClientProperties> allProperties(const ClientSettings &settings, const Properties &more)
{
    Result<ClientProperties> all = propertiesFor(settings.access);
    if (!all)
        return all;
    all->try_emplace(u"client.id"_s, u"lagwarden"_s);
    Properties fixed{{"bootstrap.servers", settings.bootstrapServers.join(u',')},
                     {"allow.auto.create.topics", u"false"_s},
                     {"enable.auto.commit", u"false"_s},
                     {"enable.metrics.push", u"false"_s},
                     // A dead bootstrap server must not delay the rest.
                     {"enable.sparse.connections", u"false"_s},
                     {"socket.nagle.disable", u"true"_s},
                     {"socket.keepalive.enable", u"true"_s},
                     {"socket.connection.setup.timeout.ms", u"10000"_s},
                     // Every attempt is then resolved anew, where a refused password stops it.
                     {"broker.address.ttl", settings.access.usesPassword() ? u"0"_s : u"1000"_s},
                     {"reconnect.backoff.ms", u"20"_s},
                     {"reconnect.backoff.max.ms", u"2000"_s}};
    fixed.insert(fixed.end(), more.begin(), more.end());
    for (const auto &[name, value] : fixed)
        (*all)[QLatin1StringView(name)] = value;
    return all;
}

} // namespace

void destroyWithoutLeaving(rd_kafka_t *handle)
{
    const std::unique_ptr<HandleContext> context(
        static_cast<HandleContext *>(rd_kafka_opaque(handle)));
    context->closing.request_stop();
    rd_kafka_destroy_flags(handle, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
}

ContactLog contactLogOf(const ClientHandle &handle)
{
    auto &context = *static_cast<HandleContext *>(rd_kafka_opaque(handle.get()));
    const std::scoped_lock lock(context.mutex);
    return context.log;
}

Result<ClientHandle> openClient(const ClientSettings &settings, const Properties &more,
                                const std::function<void(rd_kafka_conf_t *)> &adjust,
                                rd_kafka_type_t type)
{
    const Access &access = settings.access;
    Result<ClientProperties> properties = allProperties(settings, more);
    const Result<TokenLogin> tokens =
        properties ? TokenLogin::of(settings, *properties) : properties.failure();
    if (!tokens)
        return tokens.failure();
    const bool usesTokens = access.mechanism() == u"OAUTHBEARER";

    std::array<char, 512> error{};
    const auto refused = [&] {
        return Failure{Tr::tr("Cannot start the Kafka client: %1.")
                           .arg(access.redacted(QString::fromUtf8(error.data()))),
                       access.usesTls()
                           ? Tr::tr("Check the certificate, its key and their passwords.")
                           : QString()};
    };
    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
    for (const auto &[name, value] : *properties) {
        if (rd_kafka_conf_set(conf.get(), qUtf8Printable(name), qUtf8Printable(value), error.data(),
                              error.size())
            != RD_KAFKA_CONF_OK)
            return refused();
    }
    auto context = std::make_unique<HandleContext>();
    context->access = access;
    context->tokens = *tokens;
    context->loginBackoff = settings.loginBackoff;
    context->requestsSent = settings.requestsSent;
    if (access.mechanism() == u"GSSAPI") {
        const auto identity = holdKerberosIdentity(access);
        if (!identity)
            return identity.failure();
        context->kerberos = *identity;
    }
    rd_kafka_conf_set_opaque(conf.get(), context.get());
    rd_kafka_conf_set_log_cb(conf.get(), access.usesPassword() ? noteRefusedPassword : nullptr);
    rd_kafka_conf_set_resolve_cb(conf.get(), resolveBroker);
    rd_kafka_conf_interceptor_add_on_new(conf.get(), "lagwarden", addHooks, context.get());
    rd_kafka_conf_set_ssl_cert_verify_cb(conf.get(), noteCertificate);
    if (usesTokens) {
        // Nobody polls the queue that the callback would otherwise wait on.
        rd_kafka_conf_enable_sasl_queue(conf.get(), 1);
        rd_kafka_conf_set_oauthbearer_token_refresh_cb(conf.get(), renewToken);
    }
    adjust(conf.get());

    ClientHandle handle(rd_kafka_new(type, conf.get(), error.data(), error.size()));
    if (!handle)
        return refused();
    std::ignore = conf.release(); // The handle owns both now.
    std::ignore = context.release();
    if (usesTokens)
        rd_kafka_error_destroy(rd_kafka_sasl_background_callbacks_enable(handle.get()));
    return handle;
}

} // namespace lagwarden::kafka
