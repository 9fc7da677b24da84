// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace lagwarden {

/// Whom a client quota is for: a user, a client id, or a pair of them.
struct QuotaEntity
{
    struct Part
    {
        /// A default stands for each user or client id that has no quota of its own.
        enum Kind { Named, Default, Absent };

        Kind kind = Absent;
        QString name;

        static Part named(const QString &name) { return {Named, name}; }

        bool operator==(const Part &) const = default;
        bool operator<(const Part &other) const
        {
            return std::pair(kind, name) < std::pair(other.kind, other.name);
        }
    };

    Part user;
    Part client;

    /// Gives `user alice, client id billing`, safe to show.
    QString text() const;
    bool operator==(const QuotaEntity &) const = default;
    bool operator<(const QuotaEntity &other) const
    {
        return std::pair(user, client) < std::pair(other.user, other.client);
    }
};

/// The bytes a second that each entity may move to or from each broker. Their order is Kafka's
/// precedence: of those that cover a client, the first applies, whether it is the lowest or not.
using ByteRates = std::map<QuotaEntity, double>;

struct Quotas
{
    ByteRates producers;
    ByteRates consumers;
};

/// The key is the entity. One without a value loses its quota.
using QuotaSettings = std::map<QuotaEntity, std::optional<double>>;

/// Finds the quota that applies to a client, or null. A part that is not named stands for a user or
/// client id that no quota names.
const ByteRates::value_type *quotaFor(const ByteRates &rates, const QuotaEntity &client);

/// Chooses the quotas to set for `rate` to hold every producer with this user and client id, of
/// which one may be empty. A producer that is held to less already stays so.
ByteRates quotasToLimit(const ByteRates &rates, const QString &user, const QString &clientId,
                        double rate);

} // namespace lagwarden
