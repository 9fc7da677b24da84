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

/// Stable, for scripts and files.
QString codeOf(AlarmLevel level);
/// In any letter case. Never None.
Result<AlarmLevel> parseAlarmLevel(const QString &text);
QString wordFor(AlarmLevel level);

/// The first three each begin a run of four tiers.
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

/// In the order of AlarmSetting.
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
    std::map<QString, QString> settings; ///< By key.

    bool operator==(const AlarmRuleText &) const = default;
};

/// The defaults, and rules for patterns of which the first that matches a group applies.
class AlarmRules
{
public:
    static constexpr size_t maxPatterns = 200;

    /// The built-in ones.
    AlarmRules();
    /// The defaults come first.
    static Result<AlarmRules> from(const std::vector<AlarmRuleText> &texts);

    const std::vector<AlarmRuleText> &texts() const { return m_texts; }
    const AlarmRule &defaults() const { return m_rules.front().second; }
    /// Of the rule that applies, among texts().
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

/// No value for `off`.
Result<std::optional<double>> parseAlarmValue(const AlarmField &field, const QString &text);

} // namespace lagwarden
