// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/base/instant.h"
#include "core/base/result.h"

#include <QRegularExpression>
#include <QStringList>

namespace lagwarden {

/// What the operator may change in a cluster. It guards against mistakes; access is Kafka's ACLs.
struct WritePolicy
{
    enum Level { Never, Reviewed, Solo };
    Level level = Solo;
    QStringList protectedGroups; ///< Patterns with * and ?. These always need a reviewer.

    /// Set when a runbook that may protect the group cannot be read. It is never saved.
    std::optional<Failure> unreadable;

    bool protects(const QString &group) const;
    bool allowsSolo(const QString &group) const
    {
        return level == Solo && !unreadable && !protects(group);
    }
    bool operator==(const WritePolicy &) const = default;
};

/// Matches whole group names in any letter case, with * and ? as wildcards.
QRegularExpression groupPattern(const QString &pattern);

/// Which of the groups that a cluster lists are watched. Those that are named always are.
struct GroupFilter
{
    QStringList include; ///< Patterns with * and ?. An empty list includes every group.
    QStringList exclude;

    bool isEmpty() const { return include.isEmpty() && exclude.isEmpty(); }
    std::function<bool(const QString &)> test() const;
    bool operator==(const GroupFilter &) const = default;
};

/// A Prometheus server that has this cluster's past.
struct PrometheusSource
{
    QString url;    ///< Empty when there is none.
    QString labels; ///< Matchers that single out this cluster, such as `cluster="eu"`.
    QString authorizationVariable; ///< The environment variable that has the header's value.
    QString caFile;                ///< A PEM file of authorities to trust besides the system's.
    QString ssh; ///< The cluster's bastion. Only the copy that Profile makes for a client has it.

    bool operator==(const PrometheusSource &) const = default;
};

/// Drops a trailing slash. Refuses a URL that holds a password, since profiles are shared.
Result<QString> parsePrometheusUrl(const QString &text);

/// The Kafka Connect cluster that runs this cluster's connectors.
struct ConnectSource
{
    QString url;                   ///< Empty when there is none.
    QString authorizationVariable; ///< The environment variable that has the header's value.
    QString caFile;                ///< A PEM file of authorities to trust besides the system's.
    QString ssh; ///< The cluster's bastion. Only the copy that Profile makes for a client has it.

    bool operator==(const ConnectSource &) const = default;
};

/// Works like parsePrometheusUrl().
Result<QString> parseConnectUrl(const QString &text);

/// Where this cluster's consumers run. The context is always named, since kubectl's current one
/// can be changed in another terminal at any moment.
struct KubernetesSource
{
    QString context;        ///< Empty when Kubernetes is not to be asked.
    QStringList namespaces; ///< With none it is the context's own, and `*` is all.

    bool operator==(const KubernetesSource &) const = default;
};

/// Takes names that are separated by commas or spaces.
Result<QStringList> parseNamespaces(const QString &text);

/// Maps a topic, or `TOPIC:key` for its keys, to a schema's file. `FILE#Name` picks a message.
using SchemaFiles = std::map<QString, QString>;

/// Reads lines of `topic = file`.
Result<SchemaFiles> parseSchemaFiles(const QString &text);

/// How to reach and watch one cluster.
struct Profile
{
    QString name;
    QStringList bootstrapServers;
    QString environment; ///< A label such as "production".
    Millis interval = 2s;
    QStringList groups; ///< These are watched even when the cluster does not list them.

    bool readsRecords = true; ///< False forbids reading any record; ages are then estimates.
    WritePolicy writes;
    PrometheusSource prometheus;
    Access access;
    GroupFilter filter;
    bool keepsLocalCopies = true; ///< False keeps quarantined records off this computer.
    SchemaFiles schemaFiles;
    ConnectSource connect;
    KubernetesSource kubernetes;

    PrometheusSource prometheusWithRoute() const;
    ConnectSource connectWithRoute() const;

    bool operator==(const Profile &) const = default;
};

/// Writes `kafka:9092 via bastion`, or only the servers if there is no bastion.
QString viaBastion(const QString &servers, const QString &bastion);
/// Names a cluster by its address. Behind two bastions, one address is two clusters.
QString unsavedName(const Profile &profile);

constexpr int profileFormatVersion = 1;

/// Accepts a duration from 200 ms to 10 min.
Result<Millis> parseInterval(const QString &text);
/// Refuses what Kafka's protocol cannot carry as a group name.
Result<> checkGroupName(const QString &name);

/// `origin` names the file in messages.
Result<Profile> parseProfile(const QByteArray &toml, const QString &origin);
QByteArray spellProfile(const Profile &profile);

} // namespace lagwarden
