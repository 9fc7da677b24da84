// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profile.h"

#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/accesstables.h"
#include "core/profile/bootstrap.h"
#include "core/profile/tomlvalues.h"
#include "core/tunnel/tunnel.h"

#include <QUrl>

#include <sstream>

namespace lagwarden {

using namespace tomlvalues;

namespace {

const QStringList writeLevels{u"never"_s, u"reviewed"_s, u"solo"_s};

Result<> readGroups(Profile &profile, const toml::node &node)
{
    Result<> read = assign(profile.groups, listOf(node));
    for (const QString &group : std::as_const(profile.groups)) {
        if (Result<> valid = checkGroupName(group); !valid)
            return valid;
    }
    return read;
}

Result<> readWriteLevel(Profile &profile, const toml::node &node)
{
    const Result<QString> text = textOf(node);
    const qsizetype level = text ? writeLevels.indexOf(text->trimmed().toLower()) : -1;
    if (level < 0)
        return Failure{Tr::tr("This value must be \"never\", \"reviewed\" or \"solo\".")};
    profile.writes.level = WritePolicy::Level(level);
    return {};
}

Result<> addSchemaFile(SchemaFiles &files, const QString &name, const QString &file)
{
    static const QRegularExpression named(uR"(\A([\w.-]{1,249})(?::(?:(key)|value))?\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = named.match(name.trimmed());
    if (!match.hasMatch() || file.trimmed().isEmpty())
        return Failure{
            Tr::tr("\"%1\" does not name a topic and its schema's file.").arg(shortened(name, 80)),
            Tr::tr("Write it like orders = order.avsc, or orders:key = key.avsc.")};
    files[match.captured(1) + (match.hasCaptured(2) ? u":key"_s : QString())] = file.trimmed();
    return {};
}

/// Without quotes, a topic with dots in its name reads as tables within tables.
Result<> readSchemaFiles(SchemaFiles &files, const toml::node &node, const QString &name = {})
{
    if (!node.is_table()) {
        const Result<QString> file = textOf(node);
        return file ? addSchemaFile(files, name, *file) : file.failure();
    }
    for (const auto &[key, value] : *node.as_table()) {
        const QString part = QString::fromStdString(std::string(key.str()));
        if (Result<> read =
                readSchemaFiles(files, value, name.isEmpty() ? part : name + u'.' + part);
            !read)
            return read;
    }
    return {};
}

/// `page` matches the ending of an address that was copied from a browser.
Result<QString> parseServiceUrl(const QString &text, const QRegularExpression &page,
                                const QString &service, const QString &example,
                                const QString &loginKey)
{
    const QString typed = text.trimmed();
    if (typed.isEmpty())
        return typed;
    const QUrl url(typed.contains(u"://") ? typed : u"http://"_s + typed);
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Failure{Tr::tr("The address of %1 is not a web address.").arg(service),
                       Tr::tr("For example: %1").arg(example)};
    if (!url.userInfo().isEmpty())
        return Failure{Tr::tr("The address of %1 must not hold a user or password.").arg(service),
                       Tr::tr("Name an environment variable in %1.").arg(loginKey)};
    return url.toString(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)
           + url.path(QUrl::FullyEncoded).remove(page);
}

/// Gives nothing for a key that is not about Connect or Kubernetes.
std::optional<Result<>> readSurroundings(Profile &profile, const QString &key,
                                         const toml::node &node)
{
    if (key == u"connect") {
        const Result<QString> text = textOf(node);
        return text ? assign(profile.connect.url, parseConnectUrl(*text)) : text.failure();
    }
    if (key == u"connect_authorization_env")
        return assign(profile.connect.authorizationVariable, textOf(node));
    if (key == u"connect_ca_file")
        return assign(profile.connect.caFile, textOf(node));
    if (key == u"kubernetes_context")
        return assign(profile.kubernetes.context, textOf(node));
    if (key != u"kubernetes_namespaces")
        return std::nullopt;
    const Result<QStringList> list = listOf(node);
    return list ? assign(profile.kubernetes.namespaces, parseNamespaces(list->join(u',')))
                : list.failure();
}

Result<> readSetting(Profile &profile, const QString &key, const toml::node &node)
{
    if (const std::optional<Result<>> read = readSurroundings(profile, key, node))
        return *read;
    if (key == u"name")
        return assign(profile.name, textOf(node));
    if (key == u"environment")
        return assign(profile.environment, textOf(node));
    if (key == u"ssh") {
        const Result<QString> text = textOf(node);
        return text ? assign(profile.access.ssh, tunnel::parseBastion(*text)) : text.failure();
    }
    if (key == u"groups")
        return readGroups(profile, node);
    if (key == u"bootstrap_servers") {
        const Result<QStringList> list = listOf(node);
        if (!list)
            return list.failure();
        return assign(profile.bootstrapServers, parseBootstrapServers(list->join(u',')));
    }
    if (key == u"interval") {
        const Result<QString> text = numberOrTextOf(node);
        return text ? assign(profile.interval, parseInterval(*text)) : text.failure();
    }
    if (key == u"read_records")
        return assign(profile.readsRecords, flagOf(node));
    if (key == u"local_quarantine")
        return assign(profile.keepsLocalCopies, flagOf(node));
    if (key == u"writes")
        return readWriteLevel(profile, node);
    if (key == u"protected_groups")
        return assign(profile.writes.protectedGroups, listOf(node));
    if (key == u"prometheus") {
        const Result<QString> text = textOf(node);
        return text ? assign(profile.prometheus.url, parsePrometheusUrl(*text)) : text.failure();
    }
    if (key == u"prometheus_labels")
        return assign(profile.prometheus.labels, textOf(node));
    if (key == u"prometheus_authorization_env")
        return assign(profile.prometheus.authorizationVariable, textOf(node));
    if (key == u"prometheus_ca_file")
        return assign(profile.prometheus.caFile, textOf(node));
    if (key == u"include_groups")
        return assign(profile.filter.include, listOf(node));
    if (key == u"exclude_groups")
        return assign(profile.filter.exclude, listOf(node));
    if (key == u"schemas")
        return readSchemaFiles(profile.schemaFiles, node);
    if (key == u"version" || key == u"client_group") // Profiles of version 1 may have the second.
        return {};
    return Failure{
        Tr::tr("There is no setting \"%1\".").arg(key),
        Tr::tr("The settings are version, name, bootstrap_servers, ssh, environment, "
               "interval, groups, read_records, local_quarantine, writes, "
               "protected_groups, prometheus, "
               "prometheus_labels, prometheus_authorization_env, prometheus_ca_file, "
               "connect, connect_authorization_env, connect_ca_file, kubernetes_context, "
               "kubernetes_namespaces, include_groups and exclude_groups, "
               "and the tables [client], [secrets], [addresses] and [schemas].")};
}

} // namespace

/// Qt's own wildcards give / and [ a meaning, and group names may hold both.
QRegularExpression groupPattern(const QString &pattern)
{
    const QString expression = QRegularExpression::escape(pattern.trimmed())
                                   .replace(u"\\*"_s, u".*"_s)
                                   .replace(u"\\?"_s, u"."_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::DotMatchesEverythingOption);
}

std::function<bool(const QString &)> GroupFilter::test() const
{
    const auto anyOf = [](const QStringList &patterns) {
        std::vector<QRegularExpression> expressions;
        std::ranges::transform(patterns, std::back_inserter(expressions), groupPattern);
        return [expressions](const QString &group) {
            return std::ranges::any_of(expressions, [&group](const QRegularExpression &expression) {
                return expression.match(group).hasMatch();
            });
        };
    };
    return [all = include.isEmpty(), included = anyOf(include), excluded = anyOf(exclude)](
               const QString &group) { return (all || included(group)) && !excluded(group); };
}

bool WritePolicy::protects(const QString &group) const
{
    return std::ranges::any_of(protectedGroups, [&group](const QString &pattern) {
        return groupPattern(pattern).match(group).hasMatch();
    });
}

PrometheusSource Profile::prometheusWithRoute() const
{
    PrometheusSource source = prometheus;
    source.ssh = access.ssh;
    return source;
}

ConnectSource Profile::connectWithRoute() const
{
    ConnectSource source = connect;
    source.ssh = access.ssh;
    return source;
}

QString viaBastion(const QString &servers, const QString &bastion)
{
    return bastion.isEmpty() ? servers : servers + u" via "_s + bastion;
}

QString unsavedName(const Profile &profile)
{
    return viaBastion(profile.bootstrapServers.value(0), profile.access.ssh);
}

Result<QString> parsePrometheusUrl(const QString &text)
{
    static const QRegularExpression page(uR"((/(graph|query|api/v1(/query(_range)?)?))?/*$)"_s);
    return parseServiceUrl(text, page, u"Prometheus"_s, u"http://prometheus.example:9090"_s,
                           u"prometheus_authorization_env"_s);
}

Result<QString> parseConnectUrl(const QString &text)
{
    static const QRegularExpression page(uR"((/connectors(/.*)?)?/*$)"_s);
    return parseServiceUrl(text, page, u"Kafka Connect"_s, u"http://connect.example:8083"_s,
                           u"connect_authorization_env"_s);
}

Result<QStringList> parseNamespaces(const QString &text)
{
    static const QRegularExpression separator(uR"([,;\s]+)"_s);
    static const QRegularExpression legal(uR"(\A(\*|[a-z0-9][a-z0-9-]{0,62})\z)"_s);
    constexpr qsizetype maxNamespaces = 20;
    QStringList names = text.toLower().split(separator, Qt::SkipEmptyParts);
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        if (!name.contains(legal))
            return Failure{
                Tr::tr("\"%1\" is not the name of a namespace.").arg(shortened(name, 80))};
    }
    if (names.size() > maxNamespaces)
        return Failure{Tr::tr("Name at most %1 namespaces, or * for all.").arg(maxNamespaces)};
    return names.contains(u"*"_s) ? QStringList{u"*"_s} : names;
}

Result<SchemaFiles> parseSchemaFiles(const QString &text)
{
    SchemaFiles files;
    for (const QString &line : QString(text).remove(u'"').split(u'\n')) {
        if (const Result<> added =
                line.trimmed().isEmpty()
                    ? Result<>()
                    : addSchemaFile(files, line.section(u'=', 0, 0), line.section(u'=', 1));
            !added)
            return added.failure();
    }
    return files;
}

Result<Millis> parseInterval(const QString &text)
{
    Result<Millis> interval = parseDuration(text);
    if (interval && (*interval < 200ms || *interval > 10min))
        return Failure{Tr::tr("The interval must be from 200ms to 10m.")};
    return interval;
}

Result<> checkGroupName(const QString &name)
{
    constexpr qsizetype maxBytes = 32767;
    if (name.isEmpty() || name.contains(QChar::Null) || name.toUtf8().size() > maxBytes)
        return Failure{
            Tr::tr("A group name must have 1 to %1 bytes, none of them zero.").arg(maxBytes)};
    return {};
}

Result<Profile> parseProfile(const QByteArray &toml, const QString &origin)
{
    const Result<toml::table> table =
        parseToml(toml, origin, profileFormatVersion,
                  toml.contains("password") || toml.contains("secret") || toml.contains(".auth.")
                      ? Secrets::Held
                      : Secrets::None);
    if (!table)
        return table.failure();

    Profile profile{.writes = {WritePolicy::Reviewed}};
    for (const auto &[key, node] : *table) {
        const QString name = QString::fromStdString(std::string(key.str()));
        if (isAccessTable(name)) {
            if (const Result<> read = readAccessTable(profile.access, name, node, origin); !read)
                return read.failure();
        } else if (const Result<> read = readSetting(profile, name, node); !read) {
            return located(origin, node.source(), read.failure());
        }
    }
    profile.name = profile.name.trimmed();
    if (profile.name.isEmpty() || profile.bootstrapServers.isEmpty())
        return Failure{Tr::tr("%1 needs both a name and bootstrap_servers.").arg(origin)};
    if (profile.kubernetes.context.isEmpty() && !profile.kubernetes.namespaces.isEmpty())
        return Failure{
            Tr::tr("%1 has kubernetes_namespaces, but no kubernetes_context.").arg(origin)};
    return profile;
}

QByteArray spellProfile(const Profile &profile)
{
    std::ostringstream text;
    const auto write = [&text](const char *key, auto value) {
        writeSetting(text, key, std::move(value));
    };
    write("version", profileFormatVersion);
    write("name", profile.name.toStdString());
    write("bootstrap_servers", arrayOf(profile.bootstrapServers));
    write("environment", profile.environment.toStdString());
    write("interval", spellDuration(profile.interval).toStdString());
    write("groups", arrayOf(profile.groups));
    write("read_records", profile.readsRecords);
    if (!profile.keepsLocalCopies)
        write("local_quarantine", false);
    write("writes", writeLevels.at(profile.writes.level).toStdString());
    write("protected_groups", arrayOf(profile.writes.protectedGroups));
    for (const auto &[key, value] :
         {std::pair("ssh", profile.access.ssh),
          {"prometheus", profile.prometheus.url},
          {"prometheus_labels", profile.prometheus.labels},
          {"prometheus_authorization_env", profile.prometheus.authorizationVariable},
          {"prometheus_ca_file", profile.prometheus.caFile},
          {"connect", profile.connect.url},
          {"connect_authorization_env", profile.connect.authorizationVariable},
          {"connect_ca_file", profile.connect.caFile},
          {"kubernetes_context", profile.kubernetes.context}}) {
        if (!value.isEmpty())
            write(key, value.toStdString());
    }
    if (!profile.kubernetes.namespaces.isEmpty())
        write("kubernetes_namespaces", arrayOf(profile.kubernetes.namespaces));
    if (!profile.filter.isEmpty()) {
        write("include_groups", arrayOf(profile.filter.include));
        write("exclude_groups", arrayOf(profile.filter.exclude));
    }
    writeAccessTables(text, profile.access);
    if (!profile.schemaFiles.empty())
        text << "\n[schemas]\n";
    for (const auto &[topic, file] : profile.schemaFiles)
        writeSetting(text, topic.toStdString(), file.toStdString());
    return QByteArray::fromStdString(text.str());
}

} // namespace lagwarden
