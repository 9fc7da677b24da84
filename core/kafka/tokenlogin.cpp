// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/tokenlogin.h"

#include "core/access/awsiam.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <array>

namespace lagwarden::kafka {

Result<TokenLogin> TokenLogin::of(const ClientSettings &settings, ClientProperties &properties)
{
    const Result<QString> region = settings.access.usesAwsIam()
                                       ? aws::regionOf(settings.access, settings.bootstrapServers)
                                       : QString();
    const Result<oauth::Client> client =
        region ? oauth::brokersClient(properties) : region.failure();
    if (!client)
        return client.failure();
    std::erase_if(properties, [](const auto &entry) {
        return entry.first.startsWith(u"sasl.oauthbearer.") || entry.first.startsWith(u"https.");
    });
    TokenLogin login;
    login.m_access = settings.access;
    login.m_awsRegion = *region;
    login.m_client = *client;
    return login;
}

Result<oauth::Token> TokenLogin::token(const std::stop_token &stop) const
{
    if (!m_access.usesAwsIam()) {
        const Result<oauth::Token> fetched = oauth::fetchToken(m_client, 10s, stop);
        return fetched ? fetched
                       : Failure{u"%1 (%2)."_s.arg(fetched.failure().what,
                                                   shortened(m_client.url, 200))};
    }
    const Result<aws::Credentials> credentials = aws::credentialsOf(m_access);
    if (!credentials)
        return credentials.failure();
    const Millis now = Instant::now().utc;
    const aws::Token presigned = aws::mskToken(m_awsRegion, *credentials, now);
    return oauth::Token{presigned.value, presigned.expiry - now};
}

void TokenLogin::renew(rd_kafka_t *handle, const std::stop_token &stop) const
{
    const Result<oauth::Token> fresh = token(stop);
    if (!fresh) {
        rd_kafka_oauthbearer_set_token_failure(handle, qUtf8Printable(fresh.failure().text()));
        return;
    }
    QByteArrayList extensions; // Names and values by turns.
    if (!m_access.usesAwsIam()) {
        for (const QString &pair :
             m_access.value(u"sasl.oauthbearer.extensions"_s).split(u',', Qt::SkipEmptyParts))
            extensions << pair.section(u'=', 0, 0).trimmed().toUtf8()
                       << pair.section(u'=', 1).toUtf8();
    }
    std::vector<const char *> texts;
    std::ranges::transform(extensions, std::back_inserter(texts),
                           [](const QByteArray &text) { return text.constData(); });
    // Only the broker decides who we are, so a token that lacks this claim is still offered.
    const QString claim = m_access.value(u"sasl.oauthbearer.sub.claim.name"_s);
    const QString principal =
        fresh->claims.value(claim.isEmpty() ? u"sub"_s : claim).toString(u"lagwarden"_s);
    std::array<char, 256> error{};
    if (rd_kafka_oauthbearer_set_token(
            handle, fresh->value.constData(), (Instant::now().utc + fresh->lifetime).count(),
            qUtf8Printable(principal), texts.data(), texts.size(), error.data(), error.size()))
        rd_kafka_oauthbearer_set_token_failure(handle, error.data());
}

} // namespace lagwarden::kafka
