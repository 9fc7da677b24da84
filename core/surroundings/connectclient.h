// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/http.h"
#include "core/cluster/connectapi.h"
#include "core/profile/profile.h"

class QJsonObject;

namespace lagwarden {

/// Talks to a real Connect cluster. It never asks for a connector's settings, which hold passwords.
class ConnectClient final : public ConnectApi
{
public:
    explicit ConnectClient(ConnectSource source, HttpLimits limits = {10s, 16'000'000})
        : m_source(std::move(source))
        , m_limits(limits)
    {}

    QString address() const override { return m_source.url; }
    Result<QString> clusterId(const std::stop_token &stop) override;
    Result<std::map<QString, Connector>> connectors(const std::stop_token &stop) override;
    Result<Connector> connector(const QString &name, const std::stop_token &stop) override;
    WriteReply restart(const WritePermit &permit, const QString &connector, int task) override;
    WriteReply setState(const WritePermit &permit, const QString &connector,
                        TargetState state) override;

private:
    Result<HttpReply> call(const QByteArray &verb, const QString &path,
                           const std::stop_token &stop) const;
    Result<QJsonObject> get(const QString &path, const std::stop_token &stop) const;
    Failure failureOf(const HttpReply &reply) const;
    WriteReply writeReplyOf(const Result<HttpReply> &reply) const;

    ConnectSource m_source;
    HttpLimits m_limits;
};

} // namespace lagwarden
