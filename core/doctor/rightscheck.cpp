// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/rightscheck.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/kafka/kafkareader.h"

namespace lagwarden {
namespace {

/// Each group takes a request of its own.
constexpr size_t maxGroupsAsked = 20;

/// Says nothing when there are no names.
void reportLack(const CheckReport &report, CheckStep::Outcome outcome, const QStringList &names,
                const QString &what, const QString &next)
{
    if (!names.isEmpty())
        report(
            {{what.arg(printable(listText(names))), next}, u"rights"_s, outcome, u"missing-acl"_s});
}

void checkWatching(const Snapshot &snapshot, const CheckReport &report)
{
    QStringList denied;
    QStringList unseen;
    qsizetype readable = 0;
    for (const auto &[name, group] : snapshot.groups) {
        if (group.fault == Fault::Denied)
            denied << name;
        else if (group.fault == Fault::NotFound
                 || (group.fault == Fault::None && group.commits.empty()))
            unseen << name;
        else if (group.fault == Fault::None)
            ++readable;
    }
    QStringList deniedTopics;
    for (const auto &[name, topic] : snapshot.topics) {
        if (topic.fault == Fault::Denied)
            deniedTopics << name;
    }
    if (readable > 0)
        report({{Tr::tr("The commits of %1 can be read. Kafka hides groups and topics that you may "
                        "not describe.")
                     .arg(Tr::tr("%Ln groups", nullptr, int(readable)))},
                u"rights"_s});
    else if (denied.isEmpty() && unseen.isEmpty())
        report(
            {{Tr::tr("No consumer group can be read."),
              Tr::tr(
                  "There may be none, or your filters hide them, or you lack Describe on them.")},
             u"rights"_s,
             CheckStep::Warned,
             u"no-groups"_s});
    reportLack(report, CheckStep::Failed, denied, Tr::tr("You may not describe group %1."),
               Tr::tr("Lag needs Describe on the group."));
    reportLack(report, CheckStep::Failed, deniedTopics, Tr::tr("You may not describe topic %1."),
               Tr::tr("Lag needs Describe on each topic of a group."));
    if (!unseen.isEmpty())
        report({{Tr::tr("No commit of %1 can be seen.").arg(printable(listText(unseen))),
                 Tr::tr("There are none, or you lack Describe on the topics.")},
                u"rights"_s,
                CheckStep::Warned,
                u"no-commits"_s});
}

void checkExtras(const Profile &profile, const Snapshot &snapshot, ClusterInspector &inspector,
                 const CheckReport &report, const std::stop_token &stop)
{
    std::set<QString> seen;
    QStringList unconfigured;
    QStringList unread;
    QStringList unresettable;
    size_t asked = 0;
    for (const auto &[name, group] : snapshot.groups) {
        if (group.fault != Fault::None || !group.coordinator || group.commits.empty()
            || ++asked > maxGroupsAsked)
            continue;
        QStringList topics;
        std::ranges::copy_if(group.topics(), std::back_inserter(topics),
                             [&seen](const QString &topic) { return seen.insert(topic).second; });
        const MissingRights missing =
            inspector.missingRights(name, *group.coordinator, topics, stop);
        unread << missing.readTopics;
        if (missing.readGroup && profile.writes.level != WritePolicy::Never)
            unresettable << name;
        if (topics.isEmpty())
            continue;
        for (qsizetype index = 0;
             const TopicConfig &config : inspector.configs(topics, *group.coordinator, stop)) {
            if (const QString &topic = topics[index++]; config.fault == Fault::Denied)
                unconfigured << topic;
        }
    }
    reportLack(report, CheckStep::Warned, unread, Tr::tr("You may not read topic %1."),
               Tr::tr("Exact ages, records and resets need Read on the topic."));
    reportLack(report, CheckStep::Warned, unconfigured,
               Tr::tr("You may not read the retention of topic %1."),
               Tr::tr("An exact time to data loss needs DescribeConfigs on the topic."));
    reportLack(report, CheckStep::Warned, unresettable, Tr::tr("You may not reset group %1."),
               Tr::tr("A reset needs Read on the group."));
    if (asked > maxGroupsAsked)
        report({{Tr::tr("The rights for records and resets were checked on the first %1 groups.")
                     .arg(maxGroupsAsked)},
                u"rights"_s});
}

} // namespace

void checkRights(const Profile &profile, const CheckReport &report, const std::stop_token &stop)
{
    kafka::KafkaReader reader(kafka::ClientSettings::of(profile));
    const Snapshot snapshot =
        reader.sweep({.named = {profile.groups.begin(), profile.groups.end()}}, stop);
    if (snapshot.failure)
        return report({*snapshot.failure, u"rights"_s, CheckStep::Failed, u"no-answer"_s});
    checkWatching(snapshot, report);
    checkExtras(profile, snapshot, *reader.makeInspector(), report, stop);
}

} // namespace lagwarden
