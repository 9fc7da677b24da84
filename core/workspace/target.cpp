// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/target.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/drill/drillreader.h"
#include "core/kafka/kafkareader.h"
#include "core/profile/profilestore.h"
#include "core/profile/secrets.h"
#include "core/remedy/session/changeservice.h"
#include "core/tunnel/tunnel.h"

namespace lagwarden {

namespace {
const QString lastClusterSetting = u"last_cluster"_s;

/// Reads back the addresses and the bastion that a change went through.
Profile routeOf(const AuditEntry &entry)
{
    Profile route{.name = entry.cluster,
                  .bootstrapServers = entry.servers.section(u" via "_s, 0, 0).split(u',')};
    if (const Result<QString> bastion = tunnel::parseBastion(entry.servers.section(u" via "_s, 1)))
        route.access.ssh = *bastion;
    return route;
}

} // namespace

QString displayName(const Target &target)
{
    return target.traits().label(target.profile.name);
}

std::vector<DrillInfo> availableDrills()
{
    std::vector<DrillInfo> drills;
    for (const QString &name : drill::scenarioNames())
        drills.push_back({name, Tr::tr(qUtf8Printable(drill::loadScenario(name)->summary))});
    return drills;
}

Result<Target> drillTarget(const QString &name)
{
    if (const Result<drill::Scenario> scenario = drill::loadScenario(name); !scenario)
        return scenario.failure();
    return Target{.profile = {.name = name}, .drill = name};
}

Target firstDrill()
{
    return *drillTarget(u"producer-surge"_s);
}

Target usualTarget()
{
    const ProfileStore store;
    if (const Result<Profile> last = store.find(settings::value(lastClusterSetting).toString()))
        return {*last};
    return store.profiles().empty() ? firstDrill() : Target{store.profiles().front()};
}

void makeUsual(const Target &target)
{
    if (target.drill.isEmpty() && ProfileStore().find(target.profile.name))
        settings::setValue(lastClusterSetting, target.profile.name);
}

Result<Target> targetOf(const AuditEntry &entry)
{
    if (!entry.drill.isEmpty())
        return drillTarget(entry.drill);
    Profile unsaved = routeOf(entry);
    if (Result<Profile> saved = ProfileStore().find(entry.cluster)) {
        if (entry.isOwn && saved->access.ssh.isEmpty() && !unsaved.access.ssh.isEmpty()) {
            *saved = withSecrets(*saved); // It was given with --ssh.
            saved->access.ssh = unsaved.access.ssh;
        }
        return Target{*saved};
    }
    // A colleague may call the cluster otherwise, and this computer's profile still guards it.
    const ProfileStore store;
    for (const bool needsSameBastion : {true, false}) {
        for (const Profile &profile : store.profiles()) {
            if (!entry.isOwn && wasMadeOn(entry, {profile})
                && (!needsSameBastion || profile.access.ssh == unsaved.access.ssh))
                return Target{profile};
        }
    }
    const auto isStrict = [](const Profile &profile) {
        return profile.writes.level != WritePolicy::Solo
               || !profile.writes.protectedGroups.isEmpty();
    };
    if (!entry.isOwn && std::ranges::any_of(store.profiles(), isStrict))
        return Failure{
            Tr::tr("Change %1 was made on %2, and no profile here has that name or address.")
                .arg(entry.id, shortened(entry.cluster, 80)),
            Tr::tr("Name the cluster with --profile.")};
    // A profile that is gone or broken may have asked for a reviewer.
    if (entry.cluster != unsavedName(unsaved))
        unsaved.writes.level = WritePolicy::Reviewed;
    return Target{unsaved};
}

bool wasMadeOn(const AuditEntry &entry, const Target &target)
{
    if (!target.drill.isEmpty() || !entry.drill.isEmpty())
        return entry.drill == target.drill;
    const auto isNamed = [&target](const QString &server) {
        return target.profile.bootstrapServers.contains(server);
    };
    // A colleague may reach the same cluster another way, so only our own bastions tell two apart.
    const Profile route = routeOf(entry);
    return entry.cluster == target.profile.name
           || (std::ranges::any_of(route.bootstrapServers, isNamed)
               && (!entry.isOwn || route.access.ssh == target.profile.access.ssh));
}

std::unique_ptr<ClusterReader> makeReader(const Target &target)
{
    if (!target.drill.isEmpty())
        return std::make_unique<drill::DrillReader>(*drill::loadScenario(target.drill));
    for (const Failure &caution : cautionsOn(target.profile.access))
        prompts().warn(caution);
    prompts().logIn(target.profile.access.ssh);
    return std::make_unique<kafka::KafkaReader>(
        kafka::ClientSettings::of(withSecrets(target.profile)));
}

SchemaSettings schemaSettingsOf(const Target &target)
{
    return {withKnownSecrets(target.profile).access, target.profile.schemaFiles};
}

ProbeOptions probingOf(const Target &target)
{
    return {.readsRecords = target.profile.readsRecords,
            .rebuildsPast = !target.traits().hasOwnClock(),
            .readIntents = auditedIntents,
            .schemas = schemaSettingsOf(target),
            .findsCauses = true,
            .connect = target.profile.connectWithRoute(),
            .kubernetes = target.profile.kubernetes};
}

QString versionsText()
{
    return u"Lagwarden %1, Qt %2, librdkafka %3, %4 on %5"_s.arg(
        QCoreApplication::applicationVersion(), QLatin1StringView(qVersion()),
        kafka::AdminClient::libraryVersion(), QSysInfo::prettyProductName(),
        QSysInfo::currentCpuArchitecture());
}

} // namespace lagwarden
