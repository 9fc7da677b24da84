// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/oauth.h"
#include "core/kafka/clientsettings.h"
#include "core/kafka/handles.h"

namespace lagwarden::kafka {

/// Gives a librdkafka handle its OAUTHBEARER tokens, from a token server or signed for AWS.
class TokenLogin
{
public:
    /// Takes the settings that are for the token server out of `properties`.
    static Result<TokenLogin> of(const ClientSettings &settings, ClientProperties &properties);

    /// librdkafka asks at the start, at 80% of a token's life, and 10 s after a failure.
    void renew(rd_kafka_t *handle, const std::stop_token &stop) const;

private:
    Result<oauth::Token> token(const std::stop_token &stop) const;

    Access m_access;
    QString m_awsRegion;
    oauth::Client m_client;
};

} // namespace lagwarden::kafka
