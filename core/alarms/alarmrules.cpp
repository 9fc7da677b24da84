// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmrules.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/profile.h"

namespace lagwarden {
namespace {

const QStringList levelCodes = u"none notice warning critical emergency"_s.split(u' ');

std::vector<AlarmField> makeAlarmFields()
{
    using enum AlarmField::Kind;
    std::vector<AlarmField> fields;
    const auto addTiers = [&fields](const QString &key, const QString &label, AlarmField::Kind kind,
                                    const QString &builtIn) {
        for (int level = 1; const QString &value : builtIn.split(u' ')) {
            fields.push_back({key + u'_' + codeOf(AlarmLevel(level)),
                              u"%1, %2"_s.arg(label, wordFor(AlarmLevel(level)).toLower()), kind,
                              value});
            ++level;
        }
    };
    addTiers(u"age"_s, Tr::tr("Oldest unread"), Span, u"1m 5m 15m 30m"_s);
    addTiers(u"backlog"_s, Tr::tr("Backlog"), Count, u"off 100k 500k 1M"_s);
    addTiers(u"partition"_s, Tr::tr("Worst partition"), Count, u"off off off off"_s);
    fields.insert(fields.end(),
                  {{u"slowing_for"_s, Tr::tr("Consume rate falls for"), Span, u"5m"_s},
                   {u"growing_for"_s, Tr::tr("More in than out for"), Span, u"5m"_s},
                   {u"recovery_target"_s, Tr::tr("Cannot be drained within"), Span, u"30m"_s},
                   {u"sla"_s, Tr::tr("SLA, if the runbook has none"), Span, u"off"_s},
                   {u"expiry_within"_s, Tr::tr("Records expire within"), Span, u"30m"_s},
                   {u"lost_for"_s, Tr::tr("After a loss or jump, for"), Span, u"15m"_s},
                   {u"hold"_s, Tr::tr("Hold time"), Span, u"30s"_s},
                   {u"clear_below"_s, Tr::tr("Clear below"), Percent, u"80%"_s},
                   {u"escalate_after"_s, Tr::tr("Escalate after"), Span, u"15m"_s},
                   {u"contact_after"_s, Tr::tr("No contact for"), Span, u"1m"_s}});
    return fields;
}

Result<> checkTiersRise(const AlarmRule &rule)
{
    using enum AlarmSetting;
    for (const AlarmSetting first : {Age, Backlog, Partition}) {
        std::optional<int> below;
        for (int tier = 0; tier < alarmTierCount; ++tier) {
            if (!rule.value(first, tier))
                continue;
            if (below && rule.value(first, tier) <= rule.value(first, *below))
                return Failure{Tr::tr("\"%1\" must be above \"%2\", or off.")
                                   .arg(alarmFields().at(int(first) + tier).label,
                                        alarmFields().at(int(first) + *below).label)};
            below = tier;
        }
    }
    return {};
}

Result<AlarmRule> resolveRule(AlarmRule rule, const AlarmRuleText &text, bool isDefaults)
{
    rule.isMuted = text.isMuted;
    for (size_t index = 0; index < alarmFields().size(); ++index) {
        const AlarmField &field = alarmFields()[index];
        const auto typed = text.settings.find(field.key);
        if (typed == text.settings.end() && !isDefaults)
            continue;
        if (!isDefaults && AlarmSetting(index) == AlarmSetting::ContactAfter)
            return Failure{Tr::tr("contact_after is for whole clusters: set it in the defaults.")};
        const Result<std::optional<double>> value =
            parseAlarmValue(field, typed == text.settings.end() ? field.builtIn : typed->second);
        if (!value)
            return Failure{Tr::tr("%1: %2").arg(field.label, value.failure().what),
                           value.failure().next};
        rule.values.at(index) = *value;
    }
    if (const Result<> rising = checkTiersRise(rule); !rising)
        return rising.failure();
    return rule;
}

} // namespace

QString codeOf(AlarmLevel level)
{
    return levelCodes.at(int(level));
}

Result<AlarmLevel> parseAlarmLevel(const QString &text)
{
    const qsizetype level = levelCodes.indexOf(text.trimmed().toLower());
    if (level < 1)
        return Failure{Tr::tr("A level is notice, warning, critical or emergency.")};
    return AlarmLevel(level);
}

QString wordFor(AlarmLevel level)
{
    return std::array{Tr::tr("Clear"), Tr::tr("Notice"), Tr::tr("Warning"), Tr::tr("Critical"),
                      Tr::tr("Emergency")}
        .at(size_t(level));
}

const std::vector<AlarmField> &alarmFields()
{
    static const std::vector<AlarmField> fields = makeAlarmFields();
    return fields;
}

Result<std::optional<double>> parseAlarmValue(const AlarmField &field, const QString &text)
{
    using Value = std::optional<double>;
    if (field.kind == AlarmField::Percent) {
        const Result<int> percent = parseWhole(QString(text).remove(u'%'), 1, 100);
        if (!percent)
            return Failure{Tr::tr("Give a share of the threshold, from 1% to 100%.")};
        return Value(*percent);
    }
    if (text.trimmed().toLower() == u"off")
        return Value();
    if (field.kind == AlarmField::Count) {
        const Result<double> count = parseCount(text);
        if (!count)
            return count.failure();
        return Value(*count);
    }
    const Result<Millis> span = parseDuration(text);
    if (!span)
        return span.failure();
    return Value(toSeconds(*span));
}

AlarmRules::AlarmRules()
    : AlarmRules(*from({{}, {u"console-consumer-*"_s, true}}))
{}

Result<AlarmRules> AlarmRules::from(const std::vector<AlarmRuleText> &texts)
{
    if (texts.size() > maxPatterns + 1)
        return Failure{Tr::tr("There may be at most %1 patterns.").arg(maxPatterns)};
    AlarmRules rules{Blank()};
    rules.m_texts = texts;
    for (const AlarmRuleText &text : texts) {
        const bool isDefaults = rules.m_rules.empty();
        if (!isDefaults && (text.pattern.trimmed().isEmpty() || text.pattern.size() > 1000))
            return Failure{Tr::tr("A rule needs a pattern of up to 1,000 characters."),
                           Tr::tr("For example: billing-*")};
        const Result<AlarmRule> rule =
            resolveRule(isDefaults ? AlarmRule() : rules.defaults(), text, isDefaults);
        if (!rule) {
            return Failure{
                Tr::tr("%1: %2").arg(isDefaults ? Tr::tr("Defaults") : printable(text.pattern),
                                     rule.failure().what),
                rule.failure().next};
        }
        rules.m_rules.emplace_back(groupPattern(text.pattern), *rule);
    }
    return rules;
}

size_t AlarmRules::placeOf(const QString &group) const
{
    const auto found = std::find_if(m_rules.begin() + 1, m_rules.end(), [&group](const auto &rule) {
        return rule.first.match(group).hasMatch();
    });
    return found == m_rules.end() ? 0 : size_t(found - m_rules.begin());
}

} // namespace lagwarden
