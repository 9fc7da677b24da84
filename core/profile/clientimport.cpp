// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/clientimport.h"

#include "core/access/clientproperties.h"
#include "core/access/clientsyntax.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/profile/bootstrap.h"
#include "core/profile/configproviders.h"
#include "core/profile/registryimport.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace lagwarden {
namespace {

const ClientProperties clientAliases{
    {u"metadata.broker.list"_s, u"bootstrap.servers"_s},
    {u"sasl.mechanisms"_s, u"sasl.mechanism"_s},
    {u"request.timeout.ms"_s, u"socket.timeout.ms"_s},
    {u"ssl.truststore.certificates"_s, u"ssl.ca.pem"_s},
    {u"ssl.keystore.certificate.chain"_s, u"ssl.certificate.pem"_s},
    {u"ssl.keystore.key"_s, u"ssl.key.pem"_s},
    {u"sasl.oauthbearer.client.credentials.client.id"_s, u"sasl.oauthbearer.client.id"_s},
    {u"sasl.oauthbearer.client.credentials.client.secret"_s, u"sasl.oauthbearer.client.secret"_s},
};

/// Maps lower-case JAAS options to settings. Those that begin with `oauth.` are Strimzi's.
const ClientProperties jaasOptions{
    {u"username"_s, u"sasl.username"_s},
    {u"password"_s, u"sasl.password"_s},
    {u"clientid"_s, u"sasl.oauthbearer.client.id"_s},
    {u"clientsecret"_s, u"sasl.oauthbearer.client.secret"_s},
    {u"scope"_s, u"sasl.oauthbearer.scope"_s},
    {u"oauth.client.id"_s, u"sasl.oauthbearer.client.id"_s},
    {u"oauth.client.secret"_s, u"sasl.oauthbearer.client.secret"_s},
    {u"oauth.scope"_s, u"sasl.oauthbearer.scope"_s},
    {u"oauth.audience"_s, u"sasl.oauthbearer.audience"_s},
    {u"oauth.username.claim"_s, u"sasl.oauthbearer.sub.claim.name"_s},
    {u"oauth.token.endpoint.uri"_s, u"sasl.oauthbearer.token.endpoint.url"_s},
    {u"oauth.ssl.truststore.location"_s, u"https.ca.location"_s},
    {u"oauth.ssl.truststore.password"_s, u"https.truststore.password"_s},
    {u"oauth.ssl.truststore.certificates"_s, u"https.ca.pem"_s},
    {u"ssl.truststore.certificates"_s, u"https.ca.pem"_s},
    {u"ssl.truststore.location"_s, u"https.ca.location"_s},
    {u"ssl.truststore.password"_s, u"https.truststore.password"_s},
    {u"principal"_s, u"sasl.kerberos.principal"_s},
    {u"keytab"_s, u"sasl.kerberos.keytab"_s},
    {u"servicename"_s, u"sasl.kerberos.service.name"_s},
    {u"awsprofilename"_s, u"aws.profile"_s},
    {u"awsrolearn"_s, u"aws.role.arn"_s},
    {u"awsrolesessionname"_s, u"aws.role.session.name"_s},
    {u"awsroleexternalid"_s, u"aws.role.external.id"_s},
    {u"awsstsregion"_s, u"aws.sts.region"_s},
};

bool matchesKey(const QString &key, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(key).hasMatch();
}

QString whyIgnored(const QString &key)
{
    static const QRegularExpression commits(
        uR"(^(group\.|transactional\.id|enable\.auto\.)|auto\.(offset|commit))"_s);
    static const QRegularExpression runs(
        uR"(plugin\.|kinit|ssl\.engine|providers?$|\.class(es)?$|reporters|interceptor)"_s);
    if (commits.match(key).hasMatch())
        return Tr::tr("Lagwarden never joins or commits to your group.");
    if (runs.match(key).hasMatch())
        return Tr::tr("It would load or run code.");
    if (key.endsWith(u"store.type"))
        return Tr::tr("A store's type is told from its content.");
    if (key == u"ticketcache")
        return Tr::tr("The usual ticket cache is used, or the one in KRB5CCNAME.");
    if (key.startsWith(u"oauth.") || key.startsWith(u"sasl."))
        return Tr::tr("Lagwarden cannot apply it, which may keep the login from working.");
    if (key.startsWith(u"ssl.") || key.startsWith(u"schema.registry.ssl."))
        return Tr::tr("The TLS library's defaults apply.");
    return Tr::tr("It is not needed for watching.");
}

bool isKcatSyntax(const QString &text, const QString &fileName)
{
    constexpr auto options =
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression java(
        uR"(^[ \t]*(sasl\.jaas\.config|ssl\.truststore\.|ssl\.keystore\.(type|key|cert)))"_s,
        options);
    static const QRegularExpression native(
        uR"(^[ \t]*(metadata\.broker\.list|sasl\.(mechanisms|username|password)|ssl\.(ca|key|certificate)\.location)[ \t]*=)"_s,
        options);
    return !java.match(text).hasMatch()
           && (native.match(text).hasMatch() || fileName.endsWith(u".conf", Qt::CaseInsensitive));
}

/// Turns a file's lines into settings, by allow-list.
class ClientImporter
{
public:
    ClientImporter(const ClientLines &lines, ConfigProviders providers)
        : m_providers(std::move(providers))
    {
        for (const ClientLine &line : lines) {
            const QString key = line.key.toLower();
            if (!key.startsWith(u"config.providers"))
                m_lines[clientAliases.contains(key) ? clientAliases.at(key) : key] = line;
        }
    }

    ImportedClient run()
    {
        fillPlaceholders();
        takeServers();
        takeJavaStores();
        takeHandlers();
        takeJaas();
        ClientProperties registry;
        for (const auto &[name, line] : m_lines) {
            if (isRegistryKey(name))
                registry[name] = line.value;
            else if (name == u"client.id")
                ignore(line, Tr::tr("Lagwarden's reads would spend that application's quota."));
            else if (findAccessKey(name))
                set(name, line);
            else
                ignore(line, whyIgnored(name));
        }
        check();
        const RegistryImport rest = importRegistry(registry, m_result.access);
        for (const Failure &remark : rest.remarks)
            m_result.problems.push_back({remark});
        for (const QString &name : rest.ignored)
            ignore(take(name).value_or(ClientLine{name, name}), whyIgnored(name));
        return m_result;
    }

private:
    ClientProperties &settings() { return m_result.access.settings; }
    QString peek(const QString &name) const
    {
        return m_lines.contains(name) ? m_lines.at(name).value : QString();
    }

    std::optional<ClientLine> take(const QString &name)
    {
        const auto entry = m_lines.extract(name);
        return entry ? std::optional(entry.mapped()) : std::nullopt;
    }

    void block(const ClientLine &line, const Failure &failure)
    {
        m_result.problems.push_back(
            {{Tr::tr("%1, line %2: %3").arg(line.key, QString::number(line.number), failure.what),
              failure.next},
             true});
    }

    /// A broken continuation turns the rest of a password into a key.
    void ignore(const ClientLine &line, const QString &why)
    {
        static const QRegularExpression plausible(
            uR"(\A(([a-z]+\.)+[a-z_-]+[0-9]?|acks|retries|debug|[a-zA-Z_.]+ in JAAS)\z)"_s);
        const bool isName =
            line.key.size() < 100 && !line.value.isEmpty() && plausible.match(line.key).hasMatch();
        m_result.ignored.push_back({isName ? line.key : Tr::tr("line %1").arg(line.number), why});
    }

    void set(const QString &name, ClientLine line)
    {
        if (name == u"ssl.endpoint.identification.algorithm"
            && QString(line.value).remove(u'"').isEmpty())
            line.value = u"none"_s;
        if (line.value.isEmpty()
            || (line.value == u"default" && findAccessKey(name)->kind == AccessKey::Choice))
            return;
        const Result<QString> value = checkAccessValue(*findAccessKey(name), line.value);
        if (holdsPlaceholder(line.value))
            block(
                line,
                {Tr::tr("It is a placeholder that Kafka would not fill in."),
                 Tr::tr(
                     "Give the value itself, or write ${env:NAME} for an environment variable.")});

        else if (!value)
            block(line, value.failure());
        else
            keep(name, *value, line);
    }

    /// A password may have quotes of its own, so they cannot be dropped.
    void keep(const QString &name, const QString &value, const ClientLine &line)
    {
        settings()[name] = value;
        if (matchesKey(value, uR"((["']).*\1)"_s))
            m_result.problems.push_back(
                {{Tr::tr("%1, line %2: The quotes count as part of the value.")
                      .arg(line.key, QString::number(line.number)),
                  Tr::tr("Remove them if they are not.")}});
    }

    /// Only the settings that are used are filled in, so that no other secret is read.
    void fillPlaceholders()
    {
        for (auto &[name, line] : m_lines) {
            const bool isUsed = name == u"bootstrap.servers" || name == u"sasl.jaas.config"
                                || isRegistryKey(name)
                                || (findAccessKey(name) && name != u"client.id");
            const Result<QString> filled = isUsed ? m_providers.fill(line.value) : line.value;
            if (filled)
                line.value = *filled;
            else if (!isRegistryKey(name))
                block(std::exchange(line, {line.key, {}, line.number}), filled.failure());
            else
                m_result.problems.push_back(
                    {{u"%1: %2"_s.arg(std::exchange(line, {line.key}).key, filled.failure().what),
                      Tr::tr("It is left out, so records may not be decoded.")}});
        }
        m_result.sources = m_providers.sources();
    }

    void takeServers()
    {
        const std::optional<ClientLine> line = take(u"bootstrap.servers"_s);
        if (!line || line->value.isEmpty())
            return;
        if (const Result<QStringList> servers = parseBootstrapServers(line->value))
            m_result.servers = *servers;
        else
            block(*line, {Tr::tr("It is not a list of host:port addresses.")});
    }

    void takeJavaStores()
    {
        const auto isPem = [this](const QString &store) {
            return peek(store + u".type"_s).compare(u"PEM", Qt::CaseInsensitive) == 0
                   && m_lines.contains(store + u".location"_s);
        };
        if (isPem(u"ssl.truststore"_s))
            set(u"ssl.ca.location"_s, *take(u"ssl.truststore.location"_s));
        if (isPem(u"ssl.keystore"_s)) {
            const ClientLine line = *take(u"ssl.keystore.location"_s);
            set(u"ssl.certificate.location"_s, line);
            set(u"ssl.key.location"_s, line);
        }
    }

    void useAwsIam()
    {
        m_lines.erase(u"sasl.mechanism"_s);
        settings()[u"sasl.mechanism"_s] = u"OAUTHBEARER"_s;
        settings()[u"aws.iam"_s] = u"true"_s;
    }

    /// Classes are recognised, and never loaded. IBM has one of the same short name as AWS's.
    void takeHandlers()
    {
        if (peek(u"sasl.mechanism"_s).compare(u"AWS_MSK_IAM", Qt::CaseInsensitive) == 0)
            useAwsIam();
        for (const QString &name :
             {u"sasl.login.callback.handler.class"_s, u"sasl.client.callback.handler.class"_s,
              u"sasl.login.class"_s}) {
            const std::optional<ClientLine> line = take(name);
            if (!line || line->value.isEmpty())
                continue;
            if (line->value.startsWith(u"software.amazon.msk.auth.iam."))
                useAwsIam();
            else if (
                !matchesKey(
                    line->value,
                    uR"((org\.apache\.kafka\.common\.security|io\.strimzi\.kafka\.oauth\.client)\..*)"_s))
                block(*line, {Tr::tr("Lagwarden cannot run a Java class to log in.")});
        }
    }

    void takeJaas()
    {
        const std::optional<ClientLine> line = take(u"sasl.jaas.config"_s);
        if (!line || line->value.isEmpty())
            return;
        const Result<JaasLogin> login = parseJaas(line->value);
        if (!login)
            return block(*line, login.failure());
        const ClientProperties mechanisms{{u"PlainLoginModule"_s, u"PLAIN"_s},
                                          {u"ScramLoginModule"_s, {}},
                                          {u"OAuthBearerLoginModule"_s, u"OAUTHBEARER"_s},
                                          {u"Krb5LoginModule"_s, u"GSSAPI"_s}};
        const auto mechanism = mechanisms.find(login->module.section(u'.', -1));
        if (login->module == u"software.amazon.msk.auth.iam.IAMLoginModule")
            useAwsIam();
        else if (mechanism == mechanisms.end())
            return block(*line, {Tr::tr("Lagwarden cannot run its login module.")});
        else if (!mechanism->second.isEmpty())
            settings().try_emplace(u"sasl.mechanism"_s, mechanism->second);
        else if (peek(u"sasl.mechanism"_s).isEmpty())
            block(*line, {Tr::tr("The file does not say which SCRAM."),
                          Tr::tr("Set sasl.mechanism to SCRAM-SHA-256 or SCRAM-SHA-512.")});
        takeJaasOptions(*login, *line);
    }

    void takeJaasOptions(const JaasLogin &login, const ClientLine &line)
    {
        QStringList extensions;
        const bool shunsKeytab = std::ranges::any_of(login.options, [](const auto &option) {
            return option.first.toLower() == u"usekeytab" && option.second.toLower() == u"false";
        });
        for (const auto &[option, value] : login.options) {
            const QString name = option.toLower();
            if (jaasOptions.contains(name) && !(shunsKeytab && name == u"keytab"))
                set(jaasOptions.at(name), {line.key, value, line.number});
            else if (name.startsWith(u"extension_"))
                extensions << option.section(u'_', 1) + u'=' + value;
            else if (name.startsWith(u"oauth.sasl.extension."))
                extensions << option.section(u'.', 3) + u'=' + value;
            else if (name == u"awsroleaccesskeyid")
                block(line,
                      {Tr::tr("Lagwarden takes no AWS keys from this file."),
                       Tr::tr("Put them into an AWS profile, and name that in awsProfileName.")});
            else if (name == u"tokenauth")
                block(line, {Tr::tr("Delegation tokens are not supported.")});
            else
                ignore({option + u" in JAAS"_s, value, line.number}, whyIgnored(name));
        }
        set(u"sasl.oauthbearer.extensions"_s, {line.key, extensions.join(u','), line.number});
    }

    void check()
    {
        const Access &access = m_result.access;
        const auto note = [this](const Failure &failure) {
            m_result.problems.push_back({failure});
        };
        if (!m_result.blocker()) {
            for (const Failure &mistake : mistakesIn(access))
                m_result.problems.push_back({mistake, true});
        }
        for (const Failure &caution : cautionsOn(access))
            note(caution);
        if (access.has(u"sasl.oauthbearer.token.endpoint.url"_s))
            settings()[u"sasl.oauthbearer.method"_s] = u"oidc"_s;
        for (const Failure &remark : m_result.remarks())
            note(remark);
        if (m_result.servers.isEmpty())
            note({Tr::tr("The file names no broker."), Tr::tr("Give the address as well.")});
    }

    std::map<QString, ClientLine> m_lines; ///< Of lines with the same key, the last one is kept.
    ConfigProviders m_providers;
    ImportedClient m_result;
};

/// Java looks in the working directory, but such files travel with their stores.
void findFiles(Access &access, const QDir &folder)
{
    for (auto &[name, path] : access.settings) {
        if (findAccessKey(name)->kind != AccessKey::Path)
            continue;
        for (const QFileInfo &place :
             {QFileInfo(folder, path), QFileInfo(path),
              QFileInfo(folder, QString(path).replace(u'\\', u'/').section(u'/', -1))}) {
            if (place.exists() && !path.startsWith(u'~')) {
                path = place.absoluteFilePath();
                break;
            }
        }
    }
}

} // namespace

std::vector<Failure> remarksOnLogin(const Access &access)
{
    if (access.mechanism().isEmpty()
        && (access.has(u"sasl.mechanism"_s) || access.has(u"sasl.username"_s)))
        return {{Tr::tr(
            "The login is not used, as security.protocol is not SASL_SSL or SASL_PLAINTEXT.")}};
    if (access.usesAwsIam() && access.has(u"aws.role.arn"_s))
        return {{Tr::tr("To log in, the aws command is asked to assume the role %1.")
                     .arg(access.value(u"aws.role.arn"_s))}};
    if (access.usesAwsIam())
        return {
            {access.has(u"aws.profile"_s)
                 ? Tr::tr("To log in, the aws command is asked for the credentials of profile %1.")
                       .arg(access.value(u"aws.profile"_s))
                 : Tr::tr("To log in, AWS credentials are taken from the environment, or else from "
                          "the aws command.")}};
    if (const QString url = access.value(u"sasl.oauthbearer.token.endpoint.url"_s); !url.isEmpty())
        return {{Tr::tr("To log in, the client secret is sent to %1").arg(shortened(url, 200))}};
    return {};
}

std::vector<Failure> ImportedClient::remarks() const
{
    std::vector<Failure> all = remarksOnLogin(access);
    if (!sources.isEmpty())
        all.push_back(
            {Tr::tr("The file takes values from %1.").arg(shortened(sources.join(u", "_s), 400))});
    return all;
}

std::optional<Failure> ImportedClient::blocker() const
{
    const auto found = std::ranges::find_if(problems, &Problem::blocks);
    return found == problems.end() ? std::nullopt : std::optional<Failure>(*found);
}

ClientProperties ImportedClient::taken(bool showsSecrets) const
{
    ClientProperties shown;
    for (const auto &[name, value] : access.settings)
        shown[name] =
            showsSecrets || findAccessKey(name)->kind != AccessKey::Secret ? value : u"***"_s;
    if (!servers.isEmpty())
        shown[u"bootstrap.servers"_s] = servers.join(u',');
    return shown;
}

Result<ImportedClient> importClient(const QString &text, const QString &fileName,
                                    const std::optional<QDir> &folder)
{
    constexpr size_t maxSettings = 2000;
    const Result<ClientLines> lines =
        isKcatSyntax(text, fileName) ? parseKcatConfig(text) : parseJavaProperties(text);
    if (!lines)
        return Failure{u"%1, %2"_s.arg(fileName, lines.failure().what), lines.failure().next};
    if (lines->size() > maxSettings)
        return Failure{Tr::tr("%1 has over %2 settings.").arg(fileName, formatExact(maxSettings))};
    ImportedClient imported =
        ClientImporter(*lines, folder ? ConfigProviders(*lines, *folder) : ConfigProviders()).run();
    if (imported.servers.isEmpty() && imported.access.settings.empty() && !imported.blocker())
        return Failure{Tr::tr("%1 has no setting for connecting to Kafka.").arg(fileName),
                       Tr::tr("It should be a client.properties or kcat.conf.")};
    return imported;
}

Result<ImportedClient> importClientFile(const QString &path)
{
    const Result<QString> text = readPropertiesFile(path);
    if (!text)
        return text.failure();
    Result<ImportedClient> imported =
        importClient(*text, QDir::toNativeSeparators(path), QFileInfo(path).dir());
    if (!imported)
        return imported;
    findFiles(imported->access, QFileInfo(path).dir());
    if (const Result<ClientProperties> usable = propertiesFor(imported->access);
        !usable && !imported->blocker())
        imported->problems.insert(imported->problems.begin(), {usable.failure(), true});
    return imported;
}

} // namespace lagwarden
