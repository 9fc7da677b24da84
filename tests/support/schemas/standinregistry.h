// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/hookserver.h"

#include <QJsonArray>
#include <QThread>

#include <mutex>

namespace lagwarden::testing {

/// Stands in for a schema registry, with as much of Confluent's and Apicurio's APIs as serializers
/// and Lagwarden use. It serves from a thread of its own, so that a test may block.
class StandInRegistry
{
    Q_DISABLE_COPY_MOVE(StandInRegistry)

public:
    explicit StandInRegistry(HookServer::Security security = HookServer::Plain);
    ~StandInRegistry();

    QString url() const { return m_url; }
    /// Returns its id. Each subject has one version.
    int add(const QString &subject, const QString &schema, const QString &type = "AVRO",
            const QJsonArray &references = {});
    /// From now on, any other Authorization header gets 401.
    void demand(const QByteArray &authorization);
    /// From now on, every request gets this status. With none, it serves again.
    void failWith(const QByteArray &status);
    /// The heads of the requests so far, in lower case.
    QByteArrayList requests();

private:
    HookServer::Answer answer(const HookServer::Post &request);
    HookServer::Answer answerAsApicurio(const HookServer::Post &request, const QStringList &path);
    QJsonObject find(const QString &key, const QString &value) const;

    std::recursive_mutex m_mutex;
    std::vector<QJsonObject> m_schemas;
    QByteArray m_authorization;
    QByteArray m_failure;
    QByteArrayList m_requests;
    QString m_url;
    std::unique_ptr<QThread> m_thread;
};

/// Puts Confluent's frame before a payload.
QByteArray framed(int id, const QByteArray &payload);

} // namespace lagwarden::testing
