// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/topics/diskroom.h"
#include "core/remedy/topics/topicplan.h"

namespace lagwarden {
namespace {

struct SettingChange
{
    TopicSetting from;
    TopicSetting to;

    bool shrinks() const { return to.value >= 0 && (from.value < 0 || to.value < from.value); }
};

using SettingChanges = std::map<QString, SettingChange>; ///< By the setting's name.

struct RetentionPlan final : TopicAlteration
{
    std::optional<SettingChange> time;
    std::optional<SettingChange> size;

    std::optional<double> extraBytes; ///< Empty when nothing limits it, or it is not known.
    std::optional<double> bytesPerDay;
    std::optional<qint64> sizeLimitBinds; ///< The limit that stays, if it would delete first.
    std::optional<qint64> timeLimitBinds;
    std::optional<DiskRoom> room;
    LastToDrain last; ///< It is looked for only if a disk would fill.

    QString remedy() const override { return u"retention"_s; }
    bool isUndoable() const override { return true; }
    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        const auto mapChange = [](PlanFields &fields, SettingChange &change) {
            fields("from", change.from.value);
            fields("from_own", change.from.isOwn);
            fields("to", change.to.value);
            fields("to_own", change.to.isOwn);
        };
        terms("topic_id", topicId);
        terms.object(retentionMsSetting.data(), time, mapChange);
        terms.object(retentionBytesSetting.data(), size, mapChange);
        seen("extra_bytes", extraBytes);
        seen("bytes_per_day", bytesPerDay);
        seen.ifSet("size_limit_binds", sizeLimitBinds);
        seen.ifSet("time_limit_binds", timeLimitBinds);
        seen.object("disk", room, [](PlanFields &fields, DiskRoom &disk) {
            fields("broker", disk.broker);
            fields("path", disk.path);
            fields("usable_bytes", disk.usableBytes);
            fields("full_in_s", disk.fullIn);
        });
        seen.ifSet("last_to_drain", last.group);
        seen.ifSet("drain_s", last.in);
    }
    SettingChanges changes() const
    {
        SettingChanges changes;
        if (time)
            changes[retentionMsSetting] = *time;
        if (size)
            changes[retentionBytesSetting] = *size;
        return changes;
    }
    RetentionPlan reversed() const
    {
        RetentionPlan plan;
        plan.clusterId = clusterId;
        plan.subject = subject;
        plan.time = time ? std::optional(SettingChange{time->to, time->from}) : std::nullopt;
        plan.size = size ? std::optional(SettingChange{size->to, size->from}) : std::nullopt;
        return plan;
    }
    PlanSummary::Figure diskFigure() const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &context) const override;
    AuditEvent write(const WriteJob &job) const override;
    WriteReply send(const WriteJob &job) const override;
    Outcome compare(const TopicState &now) const override;
};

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

Result<TopicState> stateWithSettings(const QString &topic, const PlanContext &context)
{
    Result<TopicState> state = TopicState::read(topic, context.path.inspector(), context.stop);
    if (state && state->config.fault != Fault::None)
        return Failure{Tr::tr("The settings of topic %1 cannot be read.").arg(topic),
                       Tr::tr("It needs DescribeConfigs on the topic.")};
    return state;
}

Result<ChangePtr> planRetention(const Arguments &arguments, const PlanContext &context)
{
    const Result<TopicState> state = stateWithSettings(arguments.text(u"topic"_s), context);
    if (!state)
        return state.failure();
    if (!state->config.deletes)
        return Failure{Tr::tr("Topic %1 is only compacted: retention deletes nothing there.")
                           .arg(state->name)};
    const RetentionLimits before = limitsAfter({}, *state, false);
    const QString today = Tr::tr("Today's limits are %1 by time, and %2 by size.")
                              .arg(limitText(retentionMsSetting, before.time),
                                   limitText(retentionBytesSetting, before.bytes));
    const auto changeTo = [&](const QString &parameter, const QString &setting) {
        const TopicSetting now = settingOf(*state, setting);
        const auto wanted = qint64(arguments.number(parameter).value_or(double(now.value)));
        return arguments.has(parameter) && wanted != now.value
                   ? std::optional(SettingChange{now, {wanted, true}})
                   : std::nullopt;
    };
    RetentionPlan plan;
    plan.setTopic(*state);
    plan.time = changeTo(u"keep"_s, retentionMsSetting);
    plan.size = changeTo(u"keep-bytes"_s, retentionBytesSetting);
    if ((plan.time && plan.time->shrinks()) || (plan.size && plan.size->shrinks()))
        return Failure{Tr::tr("That would shorten the retention of %1.").arg(state->name), today};
    if (!plan.time && !plan.size)
        return Failure{Tr::tr("Give a longer time or a larger size."), today};

    const RetentionLimits after = limitsAfter(plan.changes(), *state, false);
    const ExtraDisk disk = estimateExtraDisk(*state, before, after, context.path, context.stop);
    plan.extraBytes = disk.atMost;
    plan.bytesPerDay = disk.bytesPerDay;
    plan.room = tightestDisk(disk);
    if (needsDrainTime(plan.room))
        plan.last = lastToDrain(*state, context);
    if (after.bytes >= 0 && !plan.size && (disk.isSizeBound || !disk.bytesPerDay))
        plan.sizeLimitBinds = after.bytes;
    if (after.time >= 0 && !plan.time && !disk.isSizeBound)
        plan.timeLimitBinds = after.time;
    return changeOf(plan);
}

Result<ChangeRequest> requestRetention(const Arguments &arguments, const Profile &profile)
{
    if (!arguments.has(u"keep"_s) && !arguments.has(u"keep-bytes"_s))
        return Failure{
            Tr::tr("Give a longer time (--keep), a larger size (--keep-bytes) or both.")};
    return plannedBy(planRetention)(arguments, profile);
}

/// Twice today's time, on the topic that would lose records first.
TypedArguments suggestRetention(const GroupLag &group)
{
    const auto topic = std::ranges::max_element(group.topics, {}, [&group](const TopicLag &one) {
        return std::pair(one.name == group.loss.first.topic, one.totals.backlog.sum);
    });
    if (topic == group.topics.end())
        return {};
    TypedArguments typed{{u"topic"_s, topic->name}};
    if (topic->retention && group.loss.basis != Loss::Basis::Size && *topic->retention < 180 * 24h)
        typed[u"keep"_s] =
            spellInLargestUnit(std::chrono::ceil<std::chrono::hours>(*topic->retention * 2));
    return typed;
}

} // namespace

Result<RemedyPlanPtr> RetentionPlan::planFollowUp(const PlanContext &context) const
{
    const Result<TopicState> state = stateWithSettings(subject, context);
    if (!state)
        return state.failure();
    const auto plan = std::make_shared<RetentionPlan>(reversed());
    plan->setTopic(*state);
    plan->topicId = topicId; // So that a topic which was recreated since fails its guard.
    return RemedyPlanPtr(plan);
}

PlanSummary::Figure RetentionPlan::diskFigure() const
{
    const QString label = Tr::tr("Extra disk, estimated");
    const QString daily = formatBytes(bytesPerDay.value_or(0));
    if (extraBytes)
        return {label, formatBytes(*extraBytes),
                Tr::tr("on all replicas, growing by %1 a day").arg(daily)};
    if (bytesPerDay)
        return {label, Tr::tr("%1 a day").arg(daily), Tr::tr("on all replicas, with no end")};
    return {label, Tr::tr("unknown"), Tr::tr("no record could be read to size it")};
}

PlanSummary RetentionPlan::describe() const
{
    PlanSummary summary;
    QStringList limits;
    for (const auto &[name, change] : changes()) {
        limits.prepend(limitText(name, change.to.value));
        summary.figures.insert(
            summary.figures.begin(),
            {name == retentionMsSetting ? Tr::tr("Kept for") : Tr::tr("Size of each partition"),
             u"%1 → %2"_s.arg(limitText(name, change.from.value), limits.front()),
             change.to.isOwn ? name : Tr::tr("%1, from the broker again").arg(name)});
    }
    const QString limit = limits.join(u", "_s);
    if (isUndo) {
        summary.title = Tr::tr("Put the retention of %1 back to %2").arg(subject, limit);
        summary.action = Tr::tr("Shorten retention to %1").arg(limit);
        summary.cautions = {
            {Severity::Warning, Tr::tr("Older records are deleted within minutes, for good."),
             Tr::tr("The undo is refused while any group still has to read one of them. Lagwarden "
                    "cannot see readers that commit nothing to Kafka.")}};
        summary.afterwards = Tr::tr("The setting was read back.");
        return summary;
    }
    summary.title = Tr::tr("Extend the retention of %1 to %2").arg(subject, limit);
    summary.action = Tr::tr("Extend retention to %1").arg(limit);
    summary.figures.push_back(diskFigure());
    if (room)
        summary.figures.push_back(
            {Tr::tr("Free on broker %1").arg(room->broker), formatBytes(double(room->usableBytes)),
             room->fullIn ? Tr::tr("this topic fills that in %1").arg(formatDuration(*room->fullIn))
                          : Tr::tr("the least of any, and it fits")});
    if (!room)
        summary.cautions = {{Severity::Warning, Tr::tr("Check the brokers' disks first."),
                             Tr::tr("A full disk stops its broker. Lagwarden sees them only with "
                                    "Describe on the cluster, and from Kafka 3.3 on.")}};
    else if (room->fullIn)
        summary.cautions = {
            {Severity::Warning,
             Tr::tr("If it stays in force, a disk will fill, and its broker will stop."),
             Tr::tr("The estimate goes by this topic's rate in the last hour, and counts no other "
                    "topic.")}};
    if (sizeLimitBinds)
        summary.cautions.push_back({Severity::Critical,
                                    Tr::tr("The size limit, %1, can delete records sooner.")
                                        .arg(limitText(retentionBytesSetting, *sizeLimitBinds)),
                                    Tr::tr("Raise it too.")});
    if (timeLimitBinds)
        summary.cautions.push_back({Severity::Critical,
                                    Tr::tr("The time limit, %1, can delete records sooner.")
                                        .arg(limitText(retentionMsSetting, *timeLimitBinds)),
                                    Tr::tr("Raise it too.")});
    summary.afterwards =
        Tr::tr("The setting was read back. Undo it once the backlog is gone. A tool that manages "
               "the topic, such as Terraform or Strimzi, may put it back before then.");
    return summary;
}

Guards RetentionPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Result<TopicState> now = stateWithSettings(subject, {path, {}, stop});
    if (!now)
        return {sameTopicGuard(now)};
    const Guard same{u"as-planned"_s, Tr::tr("Still as planned")};
    const SettingChanges changes = this->changes();
    Guards guards{sameTopicGuard(now),
                  !changes.empty() && compare(*now) == Outcome::NotApplied
                      ? same.with(Guard::Pass, Tr::tr("Nobody has changed the retention"))
                      : same.with(Guard::Fail, Tr::tr("The retention has been changed since."))};
    if (std::ranges::any_of(changes, [](const auto &change) { return change.second.shrinks(); }))
        guards.push_back(unreadGuard(*now, limitsAfter(changes, *now, true), path, stop));
    else
        guards.push_back(diskGuard(
            tightestDisk(estimateExtraDisk(*now, limitsAfter({}, *now, false),
                                           limitsAfter(changes, *now, false), path, stop)),
            last));
    return guards;
}

WriteReply RetentionPlan::send(const WriteJob &job) const
{
    TopicSettings settings;
    for (const auto &[name, change] : changes())
        settings[name] = change.to.isOwn ? std::optional(change.to.value) : std::nullopt;
    return job.writer.configureTopic(job.permit, subject, settings);
}

/// What the broker's default is now shows only once the topic inherits it again.
AuditEvent RetentionPlan::write(const WriteJob &job) const
{
    AuditEvent event = TopicAlteration::write(job);
    if (event.outcome != Outcome::Applied || !isUndo)
        return event;
    const Result<TopicState> now = TopicState::read(subject, job.path.inspector(), {});
    const auto isShorterThanChecked = [&now](const auto &change) {
        return SettingChange{change.second.to, settingOf(*now, change.first)}.shrinks();
    };
    if (!now || std::ranges::none_of(changes(), isShorterThanChecked))
        return event;
    const bool isBack = reversed().write(job).outcome == Outcome::Applied;
    return eventFor(isBack ? Outcome::NotApplied : Outcome::Unknown,
                    isBack ? Tr::tr("The broker's default has become shorter than was checked, so "
                                    "the extension was put back at once.")
                           : Tr::tr("The broker's default has become shorter than was checked. "
                                    "Extend the retention again, now."));
}

Outcome RetentionPlan::compare(const TopicState &now) const
{
    const auto allAre = [&](TopicSetting SettingChange::*side) {
        return now.config.fault == Fault::None
               && std::ranges::all_of(changes(), [&](const auto &change) {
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

Remedy retentionRemedy()
{
    return {.code = u"retention"_s,
            .name = Tr::tr("Extend retention"),
            .description = u"keep a topic's records longer, until that is undone."_s,
            .menuKey = Qt::Key_E,
            .parameters = {{u"topic"_s, Parameter::Topic, Tr::tr("Topic")},
                           {u"keep"_s, Parameter::KeepTime, Tr::tr("Keep for: 3d, or forever"),
                            Tr::tr("as it is")},
                           {u"keep-bytes"_s, Parameter::KeepSize,
                            Tr::tr("Partition size: 20GB or unlimited"), Tr::tr("as it is")}},
            .isTemporary = true,
            .request = requestRetention,
            .load = RemedyPlan::load<RetentionPlan>,
            .suggest = suggestRetention};
}

} // namespace lagwarden
