// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cures/retentioncosts.h"
#include "core/remedy/cures/topiccures.h"

namespace lagwarden {
namespace {

struct SettingChange
{
    TopicSetting from;
    TopicSetting to;

    bool shrinks() const { return to.value >= 0 && (from.value < 0 || to.value < from.value); }
};

using SettingChanges = std::map<QString, SettingChange>;

QJsonObject termsFor(const SettingChanges &changes)
{
    QJsonObject terms;
    for (const auto &[name, change] : changes) {
        terms[name] = QJsonObject{{u"from"_s, change.from.value},
                                  {u"from_own"_s, change.from.isOwn},
                                  {u"to"_s, change.to.value},
                                  {u"to_own"_s, change.to.isOwn}};
    }
    return terms;
}

SettingChanges changesIn(const RemedyPlan &plan)
{
    SettingChanges changes;
    for (const QString name : {retentionMsSetting, retentionBytesSetting}) {
        if (const QJsonObject row = plan.terms[name].toObject(); !row.isEmpty())
            changes[name] = {{row[u"from"].toInteger(), row[u"from_own"].toBool()},
                             {row[u"to"].toInteger(), row[u"to_own"].toBool()}};
    }
    return changes;
}

TopicSetting settingOf(const TopicState &state, const QString &name)
{
    return state.config.settings.contains(name) ? state.config.settings.at(name) : TopicSetting();
}

/// As they will be. With `onlyShrunk`, those that do not shrink count as no limit.
RetentionLimits limitsAfter(const SettingChanges &changes, const TopicState &state, bool onlyShrunk)
{
    const auto limit = [&](const QString &name) {
        const auto change = changes.find(name);
        if (onlyShrunk && (change == changes.end() || !change->second.shrinks()))
            return qint64(-1);
        return change == changes.end() ? settingOf(state, name).value : change->second.to.value;
    };
    return {limit(retentionMsSetting), limit(retentionBytesSetting)};
}

QString limitText(const QString &name, qint64 value)
{
    if (name == retentionMsSetting)
        return value < 0 ? Tr::tr("for ever") : spellInLargestUnit(Millis(value));
    return value < 0 ? Tr::tr("unlimited") : formatBytes(double(value));
}

Result<TopicState> stateWithSettings(const QString &topic, const Planning &planning)
{
    Result<TopicState> state = TopicState::read(topic, planning.path.inspector(), planning.stop);
    if (state && state->config.fault != Fault::None)
        return Failure{Tr::tr("The settings of topic %1 cannot be read.").arg(topic),
                       Tr::tr("It needs DescribeConfigs on the topic.")};
    return state;
}

Brief::Figure diskFigure(const QJsonObject &seen)
{
    const QString label = Tr::tr("Extra disk, estimated");
    const QString daily = formatBytes(seen[u"bytes_per_day"].toDouble());
    if (seen[u"extra_bytes"].isDouble())
        return {label, formatBytes(seen[u"extra_bytes"].toDouble()),
                Tr::tr("on all replicas, growing by %1 a day").arg(daily)};
    if (seen[u"bytes_per_day"].isDouble())
        return {label, Tr::tr("%1 a day").arg(daily), Tr::tr("on all replicas, with no end")};
    return {label, Tr::tr("unknown"), Tr::tr("no record could be read to size it")};
}

} // namespace

QString RetentionCure::name() const
{
    return Tr::tr("Extend retention");
}

std::vector<Wish> RetentionCure::wishes() const
{
    return {{u"topic"_s, Wish::Topic, Tr::tr("Topic")},
            {u"keep"_s, Wish::KeepTime, Tr::tr("Keep for: 3d, or forever"), Tr::tr("as it is")},
            {u"keep-bytes"_s, Wish::KeepSize, Tr::tr("Partition size: 20GB or unlimited"),
             Tr::tr("as it is")}};
}

Result<RemedyPlan> RetentionCure::plan(const Planning &planning) const
{
    const Result<TopicState> state =
        stateWithSettings(planning.asked[u"topic"].toString(), planning);
    if (!state)
        return state.failure();
    if (!state->config.deletes)
        return Failure{Tr::tr("Topic %1 is only compacted: retention deletes nothing there.")
                           .arg(state->name)};
    const RetentionLimits before = limitsAfter({}, *state, false);
    const QString today = Tr::tr("Today's limits are %1 by time, and %2 by size.")
                              .arg(limitText(retentionMsSetting, before.time),
                                   limitText(retentionBytesSetting, before.bytes));
    SettingChanges changes;
    for (const auto &[key, name] :
         {std::pair(u"keep"_s, retentionMsSetting), {u"keep_bytes"_s, retentionBytesSetting}}) {
        const SettingChange change{settingOf(*state, name),
                                   {planning.asked[key].toInteger(), true}};
        if (!planning.asked.contains(key) || change.to.value == change.from.value)
            continue;
        if (change.shrinks())
            return Failure{Tr::tr("That would shorten the retention of %1.").arg(state->name),
                           today};
        changes[name] = change;
    }
    if (changes.empty())
        return Failure{Tr::tr("Give a longer time or a larger size."), today};

    RemedyPlan plan = state->plan(RemedyPlan::Retention, termsFor(changes));
    const RetentionLimits after = limitsAfter(changes, *state, false);
    const ExtraDisk disk = estimateExtraDisk(*state, before, after, planning.path, planning.stop);
    plan.seen = {{u"extra_bytes"_s, disk.atMost ? *disk.atMost : QJsonValue()},
                 {u"bytes_per_day"_s, disk.bytesPerDay ? *disk.bytesPerDay : QJsonValue()}};
    if (after.bytes >= 0 && !changes.contains(retentionBytesSetting)
        && (disk.isSizeBound || !disk.bytesPerDay))
        plan.seen[u"size_limit_binds"] = after.bytes;
    if (after.time >= 0 && !changes.contains(retentionMsSetting) && !disk.isSizeBound)
        plan.seen[u"time_limit_binds"] = after.time;
    return plan;
}

Result<RemedyPlan> RetentionCure::followUp(const RemedyPlan &done, const Planning &planning) const
{
    const Result<TopicState> state = stateWithSettings(done.subject, planning);
    if (!state)
        return state.failure();
    SettingChanges changes = changesIn(done);
    for (auto &[name, change] : changes)
        std::swap(change.from, change.to);
    RemedyPlan plan = state->plan(RemedyPlan::Retention, termsFor(changes));
    plan.terms[u"topic_id"] = done.terms[u"topic_id"];
    return plan;
}

Brief RetentionCure::brief(const RemedyPlan &plan) const
{
    Brief brief;
    QStringList limits;
    for (const auto &[name, change] : changesIn(plan)) {
        limits.prepend(limitText(name, change.to.value));
        brief.figures.insert(
            brief.figures.begin(),
            {name == retentionMsSetting ? Tr::tr("Kept for") : Tr::tr("Size of each partition"),
             u"%1 → %2"_s.arg(limitText(name, change.from.value), limits.front()),
             change.to.isOwn ? name : Tr::tr("%1, from the broker again").arg(name)});
    }
    const QString limit = limits.join(u", "_s);
    if (plan.isUndo) {
        brief.title = Tr::tr("Put the retention of %1 back to %2").arg(plan.subject, limit);
        brief.act = Tr::tr("Shorten retention to %1").arg(limit);
        brief.cautions = {
            {Severity::Warning, Tr::tr("Older records are deleted within minutes, for good."),
             Tr::tr("It is refused while a group has yet to read one. Readers that commit nothing "
                    "to Kafka are not seen.")}};
        brief.afterwards = Tr::tr("The setting was read back.");
        return brief;
    }
    brief.title = Tr::tr("Extend the retention of %1 to %2").arg(plan.subject, limit);
    brief.act = Tr::tr("Extend retention to %1").arg(limit);
    brief.figures.push_back(diskFigure(plan.seen));
    brief.cautions = {{Severity::Warning, Tr::tr("Check the brokers' disks first."),
                       Tr::tr("Lagwarden does not see them, and a full one stops its broker. The "
                              "estimate goes by the last hour's rate.")}};
    if (plan.seen.contains(u"size_limit_binds"))
        brief.cautions.push_back(
            {Severity::Critical,
             Tr::tr("The size limit, %1, can delete records sooner.")
                 .arg(limitText(retentionBytesSetting, plan.seen[u"size_limit_binds"].toInteger())),
             Tr::tr("Raise it too.")});
    if (plan.seen.contains(u"time_limit_binds"))
        brief.cautions.push_back(
            {Severity::Critical,
             Tr::tr("The time limit, %1, can delete records sooner.")
                 .arg(limitText(retentionMsSetting, plan.seen[u"time_limit_binds"].toInteger())),
             Tr::tr("Raise it too.")});
    brief.afterwards =
        Tr::tr("The setting was read back. Undo it once the backlog is gone. A tool that manages "
               "the topic, such as Terraform or Strimzi, may put it back before then.");
    return brief;
}

Guards RetentionCure::check(const RemedyPlan &plan, WritePath &path,
                            const std::stop_token &stop) const
{
    const Result<TopicState> now = stateWithSettings(plan.subject, {path, {}, {}, stop});
    if (!now)
        return {sameTopicGuard(plan, now)};
    const Guard same{u"as-planned"_s, Tr::tr("Still as planned")};
    const SettingChanges changes = changesIn(plan);
    Guards guards{sameTopicGuard(plan, now),
                  !changes.empty() && compare(plan, *now) == Outcome::NotApplied
                      ? same.with(Guard::Pass, Tr::tr("Nobody has changed the retention"))
                      : same.with(Guard::Fail, Tr::tr("The retention has been changed since."))};
    if (std::ranges::any_of(changes, [](const auto &change) { return change.second.shrinks(); }))
        guards.push_back(unreadGuard(*now, limitsAfter(changes, *now, true), path, stop));
    return guards;
}

WriteReply RetentionCure::send(const RemedyPlan &plan, const WriteJob &job) const
{
    TopicSettings settings;
    for (const auto &[name, change] : changesIn(plan))
        settings[name] = change.to.isOwn ? std::optional(change.to.value) : std::nullopt;
    return job.writer.configureTopic(job.permit, plan.subject, settings);
}

/// What the broker's default is now shows only once the topic inherits it again.
AuditEvent RetentionCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    AuditEvent event = TopicCure::write(plan, job);
    if (event.outcome != Outcome::Applied || !plan.isUndo)
        return event;
    const Result<TopicState> now = TopicState::read(plan.subject, job.path.inspector(), {});
    SettingChanges changes = changesIn(plan);
    const auto isShorterThanChecked = [&now](const auto &change) {
        return SettingChange{change.second.to, settingOf(*now, change.first)}.shrinks();
    };
    if (!now || std::ranges::none_of(changes, isShorterThanChecked))
        return event;
    for (auto &[name, change] : changes)
        std::swap(change.from, change.to);
    RemedyPlan back = plan;
    back.terms = termsFor(changes);
    const bool isBack = TopicCure::write(back, job).outcome == Outcome::Applied;
    return eventFor(isBack ? Outcome::NotApplied : Outcome::Unknown,
                    isBack ? Tr::tr("The broker's default has become shorter than was checked, so "
                                    "the extension was put back at once.")
                           : Tr::tr("The broker's default has become shorter than was checked. "
                                    "Extend the retention again, now."));
}

Outcome RetentionCure::compare(const RemedyPlan &plan, const TopicState &now) const
{
    const auto allAre = [&](TopicSetting SettingChange::*side) {
        return now.config.fault == Fault::None
               && std::ranges::all_of(changesIn(plan), [&](const auto &change) {
                      const TopicSetting wanted = change.second.*side;
                      const TopicSetting found = settingOf(now, change.first);
                      return found == wanted
                             || (side == &SettingChange::to && !wanted.isOwn && !found.isOwn);
                  });
    };
    return allAre(&SettingChange::to)     ? Outcome::Applied
           : allAre(&SettingChange::from) ? Outcome::NotApplied
                                          : Outcome::Unknown;
}

} // namespace lagwarden
