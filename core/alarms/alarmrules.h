// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/finding.h"
#include "core/base/instant.h"
#include "core/base/result.h"

#include <QRegularExpression>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace lagwarden {

constexpr int alarmTierCount = 4;

/// The code is stable, so scripts and files can rely on it.
QString codeOf(AlarmLevel level);
/// Accepts any letter case, and never returns None.
Result<AlarmLevel> parseAlarmLevel(const QString &text);
QString wordFor(AlarmLevel level);

/// The settings of a rule. Each of the first three begins a run of four values, one for each tier.
enum class AlarmSetting {
    Age = 0,
    Backlog = alarmTierCount,
    Partition = 2 * alarmTierCount,
    SlowingFor = 3 * alarmTierCount,
    GrowingFor,
    RecoveryTarget,
    Sla,
    ExpiryWithin,
    LostFor,
    Hold,
    ClearBelow,
    EscalateAfter,
    ContactAfter,
};

struct AlarmField
{
    enum Kind { Span, Count, Percent };

    QString key;
    QString label;
    Kind kind = Span;
    QString builtIn;
};

/// Describes each setting, in the order of AlarmSetting.
const std::vector<AlarmField> &alarmFields();

/// What applies to a group. Spans are in seconds, and a setting that is off has no value.
struct AlarmRule
{
    bool isMuted = false;
    std::array<std::optional<double>, size_t(AlarmSetting::ContactAfter) + 1> values;

    std::optional<double> value(AlarmSetting setting, int tier = 0) const
    {
        return values.at(size_t(setting) + size_t(tier));
    }
    std::optional<Millis> span(AlarmSetting setting) const
    {
        return value(setting) ? std::optional(fromSeconds(*value(setting))) : std::nullopt;
    }
};

/// A rule as it was typed. What it leaves out follows the defaults.
struct AlarmRuleText
{
    QString pattern; ///< Empty for the defaults.
    bool isMuted = false;
    std::map<QString, QString> settings; ///< The key is AlarmField::key.

    bool operator==(const AlarmRuleText &) const = default;
};

/// The default alarm rule, and rules for patterns of group names. The first match applies.
class AlarmRules
{
public:
    static constexpr size_t maxPatterns = 200;

    AlarmRules();
    /// The first text must be the defaults.
    static Result<AlarmRules> from(const std::vector<AlarmRuleText> &texts);

    const std::vector<AlarmRuleText> &texts() const { return m_texts; }
    const AlarmRule &defaults() const { return m_rules.front().second; }
    /// The index in texts() of the rule that applies to the group.
    size_t placeOf(const QString &group) const;
    const AlarmRule &ruleFor(const QString &group) const { return m_rules[placeOf(group)].second; }

private:
    struct Blank
    {
    };
    explicit AlarmRules(Blank) {}

    std::vector<AlarmRuleText> m_texts;
    std::vector<std::pair<QRegularExpression, AlarmRule>> m_rules;
};

/// Returns no value for the text `off`.
Result<std::optional<double>> parseAlarmValue(const AlarmField &field, const QString &text);

} // namespace lagwarden
