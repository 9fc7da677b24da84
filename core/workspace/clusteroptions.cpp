// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/clusteroptions.h"

#include "core/base/text.h"
#include "core/profile/bootstrap.h"
#include "core/profile/clientimport.h"
#include "core/profile/profilestore.h"
#include "core/profile/secrets.h"
#include "core/tunnel/tunnel.h"

#include <QCommandLineParser>
#include <QUrl>

namespace lagwarden {
namespace {

const QString bootstrapOption = u"bootstrap-server"_s;
const QString configOption = u"command-config"_s;
const QString profileOption = u"profile"_s;
const QString drillOption = u"drill"_s;
const QString sshOption = u"ssh"_s;
const QString intervalOption = u"interval"_s;
const QString registryOption = u"schema-registry"_s;
const QString connectOption = u"connect"_s;
const QString contextOption = u"kube-context"_s;
const QString namespaceOption = u"kube-namespace"_s;
const QString groupOption = u"group"_s;

bool namesUnsaved(const QCommandLineParser &parser)
{
    return parser.isSet(bootstrapOption) || parser.isSet(configOption);
}

/// As with Kafka's tools, the addresses on the command line win over the file's.
Result<Profile> unsavedProfile(const QCommandLineParser &parser)
{
    if (parser.values(configOption).size() > 1)
        return Failure{Tr::tr("Give --command-config only once.")};
    const Result<ImportedClient> file = parser.isSet(configOption)
                                            ? importClientFile(parser.value(configOption))
                                            : ImportedClient();
    if (!file)
        return file.failure();
    if (const std::optional<Failure> blocker = file->blocker())
        return *blocker;
    const Result<QStringList> servers =
        parser.isSet(bootstrapOption)
            ? parseBootstrapServers(parser.values(bootstrapOption).join(u','))
            : file->servers;
    if (!servers)
        return servers.failure();
    if (servers->isEmpty())
        return Failure{Tr::tr("%1 names no broker.").arg(parser.value(configOption)),
                       Tr::tr("Give --bootstrap-server as well.")};
    for (const Failure &remark : file->remarks())
        prompts().warn(remark);
    return Profile{.name = servers->front(), .bootstrapServers = *servers, .access = file->access};
}

Result<std::vector<Target>> namedTargets(const QCommandLineParser &parser)
{
    std::vector<Target> targets;
    if (namesUnsaved(parser)) {
        const Result<Profile> profile = unsavedProfile(parser);
        if (!profile)
            return profile.failure();
        targets.push_back({*profile});
    }
    for (const QString &name : parser.values(profileOption)) {
        const Result<Profile> profile = ProfileStore().find(name);
        if (!profile)
            return profile.failure();
        targets.push_back({*profile});
    }
    for (const QString &name : parser.values(drillOption)) {
        const Result<Target> drill = drillTarget(name);
        if (!drill)
            return drill.failure();
        targets.push_back(*drill);
    }
    return targets;
}

/// A login that was given for one registry is not sent to another.
void useRegistry(Access &access, const QString &urls)
{
    const auto serverOf = [](const QString &url) { return QUrl(url).adjusted(QUrl::RemovePath); };
    const QStringList before = access.value(registryUrlKey).split(u',', Qt::SkipEmptyParts);
    const auto isKnown = [&](const QString &url) {
        return before.isEmpty() || std::ranges::count(before, serverOf(url), serverOf) > 0;
    };
    if (!std::ranges::all_of(urls.split(u','), isKnown)) {
        for (ClientProperties *entries : {&access.settings, &access.secrets})
            std::erase_if(*entries,
                          [](const auto &entry) { return entry.first.contains(u".auth."); });
    }
    access.settings[registryUrlKey] = urls;
}

Result<> adjustSurroundings(Profile &profile, const QCommandLineParser &parser)
{
    if (parser.isSet(connectOption)) {
        const Result<QString> url = parseConnectUrl(parser.value(connectOption));
        if (!url)
            return url.failure();
        if (*url != profile.connect.url) // The profile's login is not sent to another address.
            profile.connect = {*url};
    }
    if (parser.isSet(contextOption))
        profile.kubernetes.context = parser.value(contextOption);
    if (!parser.isSet(namespaceOption))
        return {};
    const Result<QStringList> names = parseNamespaces(parser.values(namespaceOption).join(u','));
    if (!names)
        return names.failure();
    if (profile.kubernetes.context.isEmpty())
        return Failure{Tr::tr("--kube-namespace needs --kube-context.")};
    profile.kubernetes.namespaces = *names;
    return {};
}

Result<> useBastion(Profile &profile, const QString &typed)
{
    const Result<QString> bastion = tunnel::parseBastion(typed);
    if (!bastion)
        return bastion.failure();
    const bool isUnsaved =
        profile.name == unsavedName(profile) && !ProfileStore().find(profile.name);
    profile = withSecrets(profile); // The keychain's entry is also named after the bastion.
    profile.access.ssh = *bastion;
    if (isUnsaved)
        profile.name = unsavedName(profile);
    return {};
}

Result<> adjustProfile(Profile &profile, const QCommandLineParser &parser)
{
    if (parser.isSet(sshOption)) {
        if (Result<> used = useBastion(profile, parser.value(sshOption)); !used)
            return used;
    }
    if (parser.isSet(intervalOption)) {
        const Result<Millis> interval = parseInterval(parser.value(intervalOption));
        if (!interval)
            return interval.failure();
        profile.interval = *interval;
    }
    if (parser.isSet(registryOption)) {
        const Result<QString> urls =
            checkAccessValue(*findAccessKey(registryUrlKey), parser.value(registryOption));
        if (!urls)
            return Failure{u"--%1: %2"_s.arg(registryOption, urls.failure().what),
                           Tr::tr("A login belongs in the client file or the profile.")};
        // The keychain's entry is named after the address, so the secrets are read before it
        // changes.
        profile = withSecrets(profile);
        useRegistry(profile.access, *urls);
    }
    return adjustSurroundings(profile, parser);
}

Failure noChoice()
{
    return {Tr::tr(
        "Choose one cluster: --bootstrap-server and/or --command-config, --profile or --drill.")};
}

} // namespace

void addClusterOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {{u"b"_s, bootstrapOption}, Tr::tr("Connect to these brokers: host:port,..."), u"HOSTS"_s},
        {configOption, Tr::tr("Connect as this client.properties or kcat.conf does."), u"FILE"_s},
        {profileOption, Tr::tr("Connect to a saved cluster."), u"NAME"_s},
        {sshOption, Tr::tr("Go through this bastion with your own ssh: a host, or user@host."),
         u"HOST"_s},
        {drillOption, Tr::tr("Watch a simulated cluster."), u"NAME"_s},
        {groupOption, Tr::tr("A consumer group, even one that the cluster does not list."),
         u"NAME"_s},
        {registryOption, Tr::tr("Decode records with this schema registry."), u"URL"_s},
        {connectOption, Tr::tr("Read and control connectors at this Kafka Connect address."),
         u"URL"_s},
        {contextOption, Tr::tr("Find the members' pods in this context of kubectl."), u"NAME"_s},
        {namespaceOption,
         Tr::tr("Look in these namespaces, or * for all, and not in the context's own."),
         u"NAMES"_s},
        {intervalOption, Tr::tr("Time between polls, such as 5s."), u"DURATION"_s},
    });
}

bool namesCluster(const QCommandLineParser &parser)
{
    return namesUnsaved(parser) || parser.isSet(profileOption) || parser.isSet(drillOption);
}

Result<std::vector<Target>> chosenTargets(const QCommandLineParser &parser,
                                          const std::optional<Target> &otherwise)
{
    if (!namesCluster(parser) && !otherwise)
        return noChoice();
    Result<std::vector<Target>> targets =
        namesCluster(parser) ? namedTargets(parser) : std::vector{*otherwise};
    if (!targets)
        return targets;
    for (Target &target : *targets) {
        if (const Result<> adjusted = adjustProfile(target.profile, parser); !adjusted)
            return adjusted.failure();
    }
    return targets;
}

Result<Target> chosenTarget(const QCommandLineParser &parser,
                            const std::optional<Target> &otherwise)
{
    if ((namesUnsaved(parser) ? 1 : 0) + parser.values(profileOption).size()
            + parser.values(drillOption).size()
        > 1)
        return noChoice();
    const Result<std::vector<Target>> targets = chosenTargets(parser, otherwise);
    if (!targets)
        return targets.failure();
    return targets->front();
}

Result<QStringList> chosenGroups(const QCommandLineParser &parser)
{
    QStringList groups = parser.values(groupOption);
    for (QString &group : groups) {
        if (group.isEmpty())
            group = groupNameOf(group);
        if (const Result<> valid = checkGroupName(group); !valid)
            return valid.failure();
    }
    return groups;
}

} // namespace lagwarden
