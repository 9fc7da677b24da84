// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/base/http.h"
#include "core/schemas/framing.h"

#include <set>

namespace lagwarden {

/// Reads schemas from a registry with Confluent's API, or with Apicurio's own. It only ever reads.
/// Calls block for a bounded time, and are for one thread.
class Registry
{
public:
    explicit Registry(Access access);

    bool isNamed() const { return !m_urls.isEmpty(); }
    /// Gives nothing if the registry says that it has no such schema. A failure is the registry's.
    Result<std::optional<SchemaText>> fetch(const SchemaId &id, const std::stop_token &stop);
    /// Tries the address and the login.
    Result<> test(const std::stop_token &stop);
    /// Whether the last failure would be the same for any schema, as when it cannot be reached.
    bool isOut() const { return m_isOut; }

    static constexpr Millis patience = 5s;

private:
    /// A schema, and for each name that it refers to, the path of that schema.
    struct Entry
    {
        RecordFormat format = RecordFormat::Avro;
        QByteArray text;
        std::vector<std::pair<QString, QString>> references;
    };
    /// The reply is empty where the registry itself says "not found".
    using Found = Result<std::optional<HttpReply>>;

    Result<QNetworkRequest> request(const std::stop_token &stop);
    Result<QByteArray> token(const std::stop_token &stop);
    Found get(const QString &path, const std::stop_token &stop);
    QString pathOf(const SchemaId &id) const;
    Result<std::optional<Entry>> entryAt(const QString &path, const std::stop_token &stop);
    Result<std::optional<Entry>> apicurioEntryAt(const QString &path, const std::stop_token &stop);
    Result<> addParts(const QString &name, const Entry &entry, SchemaText &schema,
                      std::set<QString> &seen, const std::stop_token &stop);

    Access m_access;
    QStringList m_urls; ///< The one that answered last comes first.
    QByteArray m_token;
    Millis m_tokenEnds{};
    bool m_isOut = false;
};

} // namespace lagwarden
