// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/alarms/alarmlist.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/change/approval.h"
#include "core/workspace/alarmfeed.h"
#include "ui/alarms/alarmtally.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/timefield.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace lagwarden {
namespace {

enum AlarmColumn { LevelColumn, GroupColumn, ClusterColumn, CauseColumn, SinceColumn, StateColumn };

void fillAlarmRow(QTreeWidgetItem &row, const ClusterConnection &connection, const Alarm &alarm)
{
    const Millis now = connection.now().utc;
    QStringList causes{causeText(alarm)};
    for (const auto &[cause, level] : alarm.causes) {
        if (cause != alarm.cause())
            causes << wordFor(cause);
    }
    const QStringList texts{
        wordFor(alarm.level()),
        subjectOf(alarm).left(300),
        displayName(connection.target()),
        causes.join(Tr::tr("; ")),
        alarm.stands()
            ? formatLocal(alarm.since, now - alarm.since < 20h ? u"HH:mm:ss"_s : u"d MMM HH:mm"_s)
            : QString(),
        stateText(alarm, now)};
    const GroupLag *group = alarm.stands() && connection.lastAnswered()
                                ? connection.lastAnswered()->find(alarm.group)
                                : nullptr;
    const Severity severity =
        std::min(severityOf(alarm.level()), group ? group->severity() : Severity::Normal);
    for (int column = 0; column < texts.size(); ++column) {
        row.setText(column, texts[column]);
        row.setToolTip(column, plainToolTip(texts[column]));
        row.setForeground(column, !alarm.wantsAttention() ? theme().muted
                                  : column == LevelColumn ? theme().colorOf(severity)
                                                          : theme().text);
    }
    row.setIcon(LevelColumn, markerIcon(severity));
}

} // namespace

AlarmList::AlarmList(ConnectionList &connections, QWidget *parent)
    : QDialog(parent)
    , m_connections(connections)
    , m_problems(new Banner)
    , m_dismiss(m_problems->addButton(Tr::tr("Give up refused messages")))
    , m_table(new QTreeWidget)
    , m_details(makeParagraph())
    , m_empty(makeLabel(Tr::tr("No alarms. They are raised for as long as Lagwarden is open."),
                        "secondary"))
    , m_acknowledge(makeButton(Tr::tr("Acknowledge"), "primary"))
    , m_shelve(makeButton(Tr::tr("Shelve ▾")))
    , m_mute(makeButton(Tr::tr("Mute…")))
    , m_declare(makeButton(Tr::tr("Declare incident")))
    , m_show(makeButton(Tr::tr("Show", "go to")))
{
    setWindowTitle(Tr::tr("Alarms"));
    setUpList(m_table, windowTitle(),
              {Tr::tr("Level"), Tr::tr("Group"), Tr::tr("Cluster"), Tr::tr("Why"), QString(),
               Tr::tr("State")});
    onZoneChange(this, [this] { refresh(); });
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->header()->setStretchLastSection(false);
    for (int column = 0; const int width : {122, 200, 140, 0, 96, 180})
        m_table->setColumnWidth(column++, width);
    m_table->header()->setSectionResizeMode(CauseColumn, QHeaderView::Stretch);
    m_empty->setAlignment(Qt::AlignCenter);
    setRole(m_dismiss, "");
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(6 * m_details->fontMetrics().lineSpacing());

    makeColumn({.owner = this, .margins = {16, 16, 16, 16}, .spacing = 10},
               {m_problems, {m_table, 1}, m_details, {m_empty, 1}, makeButtons()});

    connect(m_dismiss, &QPushButton::clicked, &connections.alarms(), &AlarmService::giveUpRefused);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &AlarmList::showSelection);
    connect(m_table, &QTreeWidget::itemActivated, m_show, &QPushButton::click);
    connect(&connections.alarms(), &AlarmService::changed, this, &AlarmList::refresh);
    connect(&connections, &ConnectionList::changed, this, &AlarmList::refresh);
    auto *figuresTimer = new QTimer(this);
    figuresTimer->callOnTimeout(this, &AlarmList::refresh);
    figuresTimer->start(1s);
    refresh();
    resizeWithinScreen(this, {1180, 460});
}

QLayout *AlarmList::makeButtons()
{
    QPushButton *rules = makeButton(Tr::tr("Rules…"), "link");
    QPushButton *webhooks = makeButton(Tr::tr("Webhooks…"), "link");
    m_shelve->setMenu(makeShelveMenu());
    connect(rules, &QPushButton::clicked, this, &AlarmList::rulesWanted);
    connect(webhooks, &QPushButton::clicked, this, &AlarmList::webhooksWanted);
    connect(m_acknowledge, &QPushButton::clicked, this,
            [this] { order(AlarmAction::Acknowledge); });
    connect(m_mute, &QPushButton::clicked, this,
            [this] { emit muteWanted(selected().front().alarm.group); });
    connect(m_declare, &QPushButton::clicked, this, [this] {
        const Entry entry = selected().front();
        emit incidentWanted(entry.connection, entry.alarm);
    });
    connect(m_show, &QPushButton::clicked, this, [this] {
        const Entry entry = selected().front();
        emit groupWanted(entry.connection, entry.alarm.group);
    });
    auto *buttons =
        makeRow({}, {m_acknowledge, m_shelve, m_mute, m_declare, m_show, rules, webhooks});
    buttons->insertStretch(5);
    return buttons;
}

QMenu *AlarmList::makeShelveMenu()
{
    auto *menu = new QMenu(this);
    for (const Millis span : std::initializer_list<Millis>{30min, 2h, 8h, 24h}) {
        menu->addAction(Tr::tr("For %1").arg(formatDuration(span)), this, [this, span] {
            order(AlarmAction::Shelve, [span](Millis now) { return now + span; });
        });
    }
    menu->addAction(Tr::tr("Until…"), this, &AlarmList::askForTime);
    menu->addSeparator();
    menu->addAction(Tr::tr("Take off the shelf"), this, [this] { order(AlarmAction::Unshelve); });
    return menu;
}

void AlarmList::askForTime()
{
    if (selected().empty())
        return;
    const Millis now = selected().front().connection->now().utc;
    auto *dialog = new QDialog(this);
    setUpWindow(dialog, Tr::tr("Shelve until"));
    auto *field = new TimeField(dialog->windowTitle(), now + 1h);
    QLabel *message = makeParagraph("caption");
    QPushButton *accept = makeButton(Tr::tr("Shelve"), "primary");
    makeColumn({.owner = dialog, .margins = {12, 12, 12, 12}},
               {field, message, makeDialogButtons(dialog, accept)});
    const auto check = [=] {
        const Result<Millis> until = field->time();
        accept->setEnabled(until && *until > now && *until - now <= AlarmAction::maxShelveTime);
        message->setText(
            !until ? until.failure().text()
            : accept->isEnabled()
                ? Tr::tr("Silent for %1, even if it worsens.").arg(formatDuration(*until - now))
                : Tr::tr("Choose a time within the next 30 days."));
    };
    connect(field, &TimeField::edited, dialog, check);
    connect(dialog, &QDialog::accepted, this, [this, field] {
        order(AlarmAction::Shelve, [field](Millis) { return *field->time(); });
    });
    check();
    fitHeight(dialog, 420);
    dialog->open();
}

/// Rows keep their places, and new ones go below, so that a click never lands on another alarm.
void AlarmList::refresh()
{
    m_table->headerItem()->setText(4, Tr::tr("Since, %1").arg(zoneTitle()));
    std::map<std::pair<ClusterConnection *, QString>, Alarm> current;
    for (const auto &connection : m_connections.all()) {
        for (const Alarm &alarm : m_connections.alarmsOn(*connection))
            current[{connection.get(), alarm.group}] = alarm;
    }
    const QSignalBlocker untilRowsAndEntriesAgree(m_table);
    for (int row = int(m_entries.size()) - 1; row >= 0; --row) {
        Entry &entry = m_entries[row];
        const auto found = current.extract({entry.connection, entry.alarm.group});
        if (found.empty()) {
            m_table->topLevelItem(row)->setSelected(false);
            if (m_table->currentItem() == m_table->topLevelItem(row))
                m_table->setCurrentItem(nullptr, 0, QItemSelectionModel::NoUpdate);
            delete m_table->takeTopLevelItem(row);
            m_entries.erase(m_entries.begin() + row);
        } else if (std::exchange(entry.alarm, found.mapped()) != found.mapped()) {
            fillAlarmRow(*m_table->topLevelItem(row), *entry.connection, entry.alarm);
        }
    }
    std::vector<Entry> fresh;
    fresh.reserve(current.size());
    for (const auto &connection : m_connections.all()) { // Each cluster's are in its groups' order.
        for (const Alarm &alarm : m_connections.alarmsOn(*connection)) {
            if (current.contains({connection.get(), alarm.group}))
                fresh.push_back({connection.get(), alarm});
        }
    }
    const bool wasEmpty = m_entries.empty();
    for (const Entry &entry : fresh) {
        m_entries.push_back(entry);
        fillAlarmRow(*new QTreeWidgetItem(m_table), *entry.connection, entry.alarm);
    }
    if (wasEmpty && !m_entries.empty())
        m_table->setCurrentItem(m_table->topLevelItem(0));

    m_table->setVisible(!m_entries.empty());
    m_empty->setVisible(m_entries.empty());
    m_problems->setNotices(alarmNotices(m_connections.alarms()));
    m_dismiss->setVisible(m_connections.alarms().health().hasRefusals());
    showSelection();
}

std::vector<AlarmList::Entry> AlarmList::selected() const
{
    std::vector<Entry> entries;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        entries.push_back(m_entries.at(size_t(index.row())));
    return entries;
}

void AlarmList::showSelection()
{
    const std::vector<Entry> entries = selected();
    const Entry *only = entries.size() == 1 ? &entries.front() : nullptr;
    m_acknowledge->setEnabled(std::ranges::any_of(entries, [](const Entry &entry) {
        return entry.alarm.stands() && !entry.alarm.acknowledgedBy;
    }));
    m_shelve->setEnabled(!entries.empty());
    m_mute->setEnabled(only && !only->alarm.group.isEmpty());
    m_declare->setEnabled(only && incidentFor(only->alarm, *only->connection));
    m_show->setEnabled(only);
    // Its room is kept while there are alarms, so that the rows do not move under the pointer.
    m_details->setVisible(!m_entries.empty());
    m_details->setText(
        only ? explainAlarm(only->alarm, *only->connection, *m_connections.incidentService().team())
             : QString());
}

void AlarmList::order(AlarmAction::Kind kind, const std::function<Millis(Millis)> &until)
{
    const QString who = operatorName();
    std::map<ClusterConnection *, std::vector<AlarmAction>> orders;
    for (const auto &[connection, alarm] : selected())
        orders[connection].push_back(
            {kind, alarm.group, who, until ? until(connection->now().utc) : 0ms});
    for (const auto &[connection, its] : orders)
        m_connections.alarms().obey(alarmPlaceOf(connection->target()), its, connection->now().utc);
}

} // namespace lagwarden
