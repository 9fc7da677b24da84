// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/rulesfile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/profile/tomlvalues.h"
#include "core/runbook/itemtables.h"
#include "core/runbook/teamfiles.h"

#include <QDir>

#include <sstream>

namespace lagwarden {
namespace {

using namespace tomlvalues;

constexpr int rulesVersion = 1;

Result<> readRuleSetting(AlarmRuleText &rule, bool isDefaults, const QString &key,
                         const toml::node &node)
{
    if (key == u"muted")
        return assign(rule.isMuted, flagOf(node));
    if (key == u"pattern" && !isDefaults)
        return assign(rule.pattern, textOf(node));
    const auto field = std::ranges::find(alarmFields(), key, &AlarmField::key);
    if (field == alarmFields().end()) {
        QStringList keys{u"muted"_s};
        for (const AlarmField &known : alarmFields())
            keys << known.key;
        return Failure{Tr::tr("There is no setting \"%1\".").arg(key),
                       Tr::tr("The settings are %1. A rule for some groups begins with the line "
                              "[[group]], and has a pattern.")
                           .arg(keys.join(u", "_s))};
    }
    const Result<QString> text =
        node.value_exact<bool>() == false ? u"off"_s : numberOrTextOf(node);
    if (!text)
        return text.failure();
    if (const auto value = parseAlarmValue(*field, *text); !value)
        return value.failure();
    if (!rule.settings.emplace(key, *text).second)
        return Failure{Tr::tr("\"%1\" is set twice.").arg(key)};
    return {};
}

} // namespace

QString alarmRulesPath()
{
    return TeamFiles::folder() + u"/alarms.toml"_s;
}

Result<AlarmRules> parseAlarmRules(const QString &toml, const QString &origin)
{
    const Result<toml::table> file = parseToml(toml.toUtf8(), origin, rulesVersion);
    if (!file)
        return file.failure();
    std::vector<const toml::table *> tables{&*file};
    std::vector<AlarmRuleText> texts;
    for (size_t index = 0; index < tables.size(); ++index) {
        const bool isDefaults = index == 0;
        AlarmRuleText &rule = texts.emplace_back();
        for (const auto &[key, node] : *tables[index]) {
            const QString name = keyName(key);
            if (isDefaults && name == u"group" && node.is_array_of_tables()) {
                for (const toml::node &table : *node.as_array())
                    tables.push_back(table.as_table());
            } else if (!isDefaults || name != u"version") {
                if (const Result<> read = readRuleSetting(rule, isDefaults, name, node); !read)
                    return located(origin, node.source(), read.failure());
            }
        }
        if (const auto alone =
                AlarmRules::from(isDefaults ? texts : std::vector{texts.front(), rule});
            !alone)
            return located(origin, tables[index]->source(), alone.failure());
    }
    Result<AlarmRules> rules = AlarmRules::from(texts);
    if (!rules)
        return Failure{u"%1: %2"_s.arg(origin, rules.failure().what)};
    return rules;
}

Result<AlarmRules> loadAlarmRules()
{
    const QString path = alarmRulesPath();
    if (TeamFiles::folder() != settingsDirectory() && QDir(TeamFiles::folder()).isEmpty())
        return Failure{Tr::tr("The folder of %1 is missing.").arg(QDir::toNativeSeparators(path))};
    if (!QFile::exists(path))
        return AlarmRules();
    const Result<QString> text = readTeamFile(path);
    return text ? parseAlarmRules(*text, QDir::toNativeSeparators(path)) : text.failure();
}

Result<> saveAlarmRules(const AlarmRules &rules)
{
    std::ostringstream text;
    writeSetting(text, "version", rulesVersion);
    for (const AlarmRuleText &rule : rules.texts()) {
        if (&rule != &rules.texts().front()) {
            text << "\n[[group]]\n";
            writeSetting(text, "pattern", rule.pattern.toStdString());
        }
        if (rule.isMuted)
            writeSetting(text, "muted", true);
        for (const AlarmField &field : alarmFields()) {
            if (const auto typed = rule.settings.find(field.key); typed != rule.settings.end())
                writeSetting(text, field.key.toStdString(), typed->second.toStdString());
        }
    }
    return TeamFiles::write(alarmRulesPath(), QByteArray::fromStdString(text.str()));
}

} // namespace lagwarden
