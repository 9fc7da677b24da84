// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/alarms/rulesdialog.h"

#include "core/alarms/rulesfile.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace lagwarden {
namespace {

QString ruleTitle(const AlarmRuleText &rule, bool isDefaults)
{
    const QString name = isDefaults               ? Tr::tr("Defaults")
                         : rule.pattern.isEmpty() ? Tr::tr("New pattern")
                                                  : printable(rule.pattern);
    return rule.isMuted ? Tr::tr("%1 (muted)").arg(name) : name;
}

} // namespace

RulesDialog::RulesDialog(ConnectionList &connections, QWidget *parent)
    : QDialog(parent)
    , m_connections(connections)
    , m_opened(loadAlarmRules())
    , m_texts(m_opened ? m_opened->texts() : AlarmRules().texts())
    , m_list(new QListWidget)
    , m_remove(makeButton(Tr::tr("Remove"), "link"))
    , m_raise(makeButton(Tr::tr("Move up"), "link"))
    , m_pattern(makeField(Tr::tr("Groups that match")))
    , m_muted(new QCheckBox(Tr::tr("Mute: raise no alarm for them")))
    , m_matches(makeParagraph("caption"))
    , m_problem(makeParagraph("problem"))
    , m_save(makeButton(Tr::tr("Save"), "primary"))
{
    setUpWindow(this, Tr::tr("Alarm rules"));
    auto *columns = makeRow({.spacing = 18}, {makeList(), {makeForm(), 1}});
    QLabel *path = makeParagraph("caption", QDir::toNativeSeparators(alarmRulesPath()));
    auto *bottom = makeRow({}, {{path, 1}, makeDialogButtons(this, m_save)});
    makeColumn({.owner = this, .margins = {16, 16, 16, 16}}, {{columns, 1}, m_problem, bottom});

    connect(m_list, &QListWidget::currentRowChanged, this, &RulesDialog::showRule);
    connect(m_pattern, &QLineEdit::textEdited, this, [this](const QString &text) {
        rule().pattern = text.trimmed();
        check();
    });
    connect(m_muted, &QCheckBox::clicked, this, [this](bool isOn) {
        rule().isMuted = isOn;
        showRule();
    });
    listRules(0);
    resizeWithinScreen(this, {980, 664});
}

QLayout *RulesDialog::makeList()
{
    m_list->setAccessibleName(Tr::tr("Rules"));
    m_list->setFixedWidth(230);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    QPushButton *add = makeButton(Tr::tr("Add pattern"), "link");
    connect(add, &QPushButton::clicked, this, [this] {
        m_texts.emplace_back();
        listRules(int(m_texts.size()) - 1);
        m_pattern->setFocus();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const int row = m_list->currentRow();
        m_texts.erase(m_texts.begin() + row);
        listRules(row - 1);
    });
    connect(m_raise, &QPushButton::clicked, this, [this] {
        const int row = m_list->currentRow();
        std::swap(m_texts.at(row), m_texts.at(row - 1));
        listRules(row - 1);
    });
    auto *buttons = makeRow({.spacing = 4}, {add, m_raise, m_remove});
    auto *left = makeColumn(
        {.spacing = 6},
        {makeLabel(Tr::tr("The first pattern that matches applies"), "caption"), m_list, buttons});
    return left;
}

QLineEdit *RulesDialog::addField(QGridLayout *grid, size_t index, int row, int column)
{
    const AlarmField &field = alarmFields().at(index);
    QLineEdit *line = m_fields.emplace_back(makeField(field.label));
    line->setMaxLength(30);
    grid->addWidget(line, row, column);
    connect(line, &QLineEdit::textEdited, this, [this, &field](const QString &text) {
        if (text.trimmed().isEmpty())
            rule().settings.erase(field.key);
        else
            rule().settings[field.key] = text.trimmed();
        check();
    });
    return line;
}

QWidget *RulesDialog::makeForm()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    grid->addWidget(makeLabel(m_pattern->accessibleName(), "secondary"), 0, 0);
    grid->addWidget(m_pattern, 0, 1, 1, 2);
    grid->addWidget(m_muted, 0, 3, 1, 2);
    grid->addWidget(m_matches, 1, 1, 1, 4);
    int row = 2;
    const auto addHeading = [&](const QString &text) {
        QLabel *heading = makeLabel(text, "heading");
        heading->setContentsMargins(0, 10, 0, 0);
        grid->addWidget(heading, row, 0);
    };

    addHeading(Tr::tr("Tiers: alarm when over"));
    for (int tier = 1; tier <= alarmTierCount; ++tier) {
        grid->addWidget(makeLabel(wordFor(AlarmLevel(tier)), "caption"), row, tier,
                        Qt::AlignBottom);
        grid->setColumnStretch(tier, 1);
    }
    size_t index = 0;
    for (; index < size_t(AlarmSetting::SlowingFor); ++index) {
        const int tier = int(index % alarmTierCount);
        if (tier == 0)
            grid->addWidget(makeLabel(alarmFields()[index].label.section(u',', 0, 0), "secondary"),
                            ++row, 0);
        addField(grid, index, row, tier + 1);
    }

    const QStringList notes{
        Tr::tr("Notice, while the group falls behind"),
        Tr::tr("Warning"),
        Tr::tr("Critical if even the maximum number of consumers could not drain it"),
        Tr::tr("Critical"),
        Tr::tr("Emergency"),
        Tr::tr("Emergency"),
        Tr::tr("How long a value must stay past a threshold before the alarm changes"),
        Tr::tr("An alarm clears at this share of its threshold, so that it does not flap"),
        Tr::tr("Unacknowledged warnings and worse, up to three times"),
        Tr::tr("Critical, for the whole cluster")};
    for (const QString &note : notes) {
        if (index == size_t(AlarmSetting::SlowingFor) || index == size_t(AlarmSetting::Hold)) {
            ++row;
            addHeading(index == size_t(AlarmSetting::Hold) ? Tr::tr("Timing")
                                                           : Tr::tr("Early warnings"));
        }
        grid->addWidget(makeLabel(alarmFields().at(index).label, "secondary"), ++row, 0);
        addField(grid, index++, row, 1)->setAccessibleDescription(note);
        grid->addWidget(makeLabel(note, "caption"), row, 2, 1, 3);
    }
    for (QLineEdit *field : m_fields)
        field->setProperty("role", u"compact"_s);
    grid->setRowStretch(row + 1, 1);
    return makeScrolling(grid);
}

AlarmRuleText &RulesDialog::rule()
{
    return m_texts.at(size_t(std::max(m_list->currentRow(), 0)));
}

void RulesDialog::proposeMute(const QString &group)
{
    m_texts.insert(m_texts.begin() + 1, {group, true});
    listRules(1);
    m_pattern->setFocus();
}

void RulesDialog::listRules(int current)
{
    {
        const QSignalBlocker untilItIsWhole(m_list);
        m_list->clear();
        for (const AlarmRuleText &text : m_texts)
            m_list->addItem(ruleTitle(text, m_list->count() == 0));
        m_list->setCurrentRow(current);
    }
    showRule();
}

void RulesDialog::showRule()
{
    const bool isDefaults = m_list->currentRow() <= 0;
    m_pattern->setText(rule().pattern);
    m_pattern->setPlaceholderText(isDefaults ? Tr::tr("no pattern") : Tr::tr("such as billing-*"));
    m_pattern->setEnabled(!isDefaults);
    m_muted->setChecked(rule().isMuted);
    m_remove->setEnabled(!isDefaults);
    m_raise->setEnabled(m_list->currentRow() > 1);
    const auto typedIn = [](const AlarmRuleText &text, const QString &key,
                            const QString &otherwise) {
        return text.settings.contains(key) ? text.settings.at(key) : otherwise;
    };
    for (size_t index = 0; index < m_fields.size(); ++index) {
        const AlarmField &field = alarmFields()[index];
        m_fields[index]->setText(typedIn(rule(), field.key, {}));
        m_fields[index]->setPlaceholderText(
            isDefaults ? field.builtIn : typedIn(m_texts.front(), field.key, field.builtIn));
        m_fields[index]->setEnabled(
            isDefaults || (!rule().isMuted && AlarmSetting(index) != AlarmSetting::ContactAfter));
    }
    check();
}

QString RulesDialog::matchesText(const AlarmRules &rules) const
{
    QStringList names;
    for (const auto &connection : m_connections.all()) {
        if (!connection->lastAnswered())
            continue;
        for (const GroupLag &group : connection->lastAnswered()->groups) {
            if (rules.placeOf(group.name) == size_t(m_list->currentRow()))
                names << shortened(group.name, 40);
        }
    }
    return names.isEmpty() ? Tr::tr("It applies to no group of the open clusters.")
                           : Tr::tr("Applies to %1.").arg(listText(names));
}

void RulesDialog::check()
{
    m_list->currentItem()->setText(ruleTitle(rule(), m_list->currentRow() == 0));
    // A file with a mistake in it is not written over.
    const Result<AlarmRules> rules = m_opened ? AlarmRules::from(m_texts) : m_opened;
    showText(m_problem, rules ? QString() : rules.failure().text().left(600));
    m_save->setEnabled(bool(rules));
    m_matches->setText((rules ? matchesText(*rules) + u' ' : QString())
                       + Tr::tr("An empty field keeps the grey value; type \"off\" for none."));
}

void RulesDialog::accept()
{
    const Result<AlarmRules> rules = AlarmRules::from(m_texts);
    if (!m_opened || !rules)
        return;
    const Result<AlarmRules> onDisk = loadAlarmRules();
    const Result<> saved =
        !onDisk || onDisk->texts() != m_opened->texts()
            ? Failure{Tr::tr("The file has changed on disk since it was opened."),
                      Tr::tr("Open the rules again.")}
            : saveAlarmRules(*rules);
    if (!saved) {
        showText(m_problem, saved.failure().text());
        return;
    }
    m_connections.alarms().refresh();
    QDialog::accept();
}

} // namespace lagwarden
