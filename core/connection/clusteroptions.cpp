// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/clusteroptions.h"

#include "core/base/text.h"
#include "core/profile/bootstrap.h"
#include "core/profile/profilestore.h"

#include <QCommandLineParser>

namespace lagwarden {
namespace {

const QString bootstrapOption = u"bootstrap-server"_s;
const QString profileOption = u"profile"_s;
const QString drillOption = u"drill"_s;
const QString intervalOption = u"interval"_s;
const QString groupOption = u"group"_s;

Result<Target> namedTarget(const QCommandLineParser &parser)
{
    if (parser.isSet(drillOption))
        return drillTarget(parser.value(drillOption));
    if (parser.isSet(profileOption)) {
        const Result<Profile> profile = ProfileStore().find(parser.value(profileOption));
        if (!profile)
            return profile.failure();
        return Target{*profile};
    }
    const Result<QStringList> servers =
        parseBootstrapServers(parser.values(bootstrapOption).join(u','));
    if (!servers)
        return servers.failure();
    return Target{{.name = servers->front(), .bootstrapServers = *servers}};
}

} // namespace

void addClusterOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {{u"b"_s, bootstrapOption}, Tr::tr("Connect to these brokers: host:port,..."), u"HOSTS"_s},
        {profileOption, Tr::tr("Connect to a saved cluster."), u"NAME"_s},
        {drillOption, Tr::tr("Watch a simulated cluster."), u"NAME"_s},
        {groupOption, Tr::tr("A consumer group, even one that the cluster does not list."),
         u"NAME"_s},
        {intervalOption, Tr::tr("Time between polls, such as 5s."), u"DURATION"_s},
    });
}

bool namesCluster(const QCommandLineParser &parser)
{
    return parser.isSet(bootstrapOption) || parser.isSet(profileOption)
           || parser.isSet(drillOption);
}

Result<Target> chosenTarget(const QCommandLineParser &parser,
                            const std::optional<Target> &otherwise)
{
    const qsizetype choices = (parser.isSet(bootstrapOption) ? 1 : 0)
                              + parser.values(profileOption).size()
                              + parser.values(drillOption).size();
    if (choices > 1 || (choices == 0 && !otherwise))
        return Failure{Tr::tr("Choose one cluster: --bootstrap-server, --profile or --drill.")};
    Result<Target> target = choices == 0 ? *otherwise : namedTarget(parser);
    if (!target)
        return target.failure();
    if (parser.isSet(intervalOption)) {
        const Result<Millis> interval = parseInterval(parser.value(intervalOption));
        if (!interval)
            return interval.failure();
        target->profile.interval = *interval;
    }
    return target;
}

Result<QStringList> chosenGroups(const QCommandLineParser &parser)
{
    const QStringList groups = parser.values(groupOption);
    for (const QString &group : groups) {
        if (const Result<> valid = checkGroupName(group); !valid)
            return valid.failure();
    }
    return groups;
}

} // namespace lagwarden
