// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/incidentlist.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace lagwarden {

IncidentList::IncidentList(IncidentService &incidentService,
                           std::function<bool(const Incident &)> canShow, QWidget *parent)
    : QDialog(parent)
    , m_incidentService(incidentService)
    , m_canShow(std::move(canShow))
    , m_banner(new Banner)
    , m_table(new QTreeWidget)
{
    setUpWindow(this, Tr::tr("Incidents"));
    setUpList(
        m_table, Tr::tr("Incidents"),
        {QString(), Tr::tr("Severity"), Tr::tr("Lasted"), Tr::tr("Cluster"), Tr::tr("Title")});
    onZoneChange(this, [this] { refresh(); });
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const QString &text : {Tr::tr("Show its checklist"), Tr::tr("Postmortem…"),
                                Tr::tr("Replay"), Tr::tr("Export…")}) {
        const auto command = Command(m_buttons.size());
        buttons->addWidget(m_buttons.emplace_back(makeButton(text)));
        connect(m_buttons.back(), &QPushButton::clicked, this,
                [this, command] { emit wanted(command, current()); });
    }
    makeColumn({.owner = this, .margins = {12, 12, 12, 12}}, {m_banner, {m_table, 1}, buttons});

    connect(m_table, &QTreeWidget::currentItemChanged, this, &IncidentList::offer);
    connect(m_table, &QTreeWidget::itemActivated, m_buttons.at(Postmortem), &QPushButton::click);
    connect(&incidentService, &IncidentService::changed, this, &IncidentList::refresh);
    refresh();
    resizeWithinScreen(this, {880, 420});
}

IncidentPtr IncidentList::current() const
{
    const QTreeWidgetItem *item = m_table->currentItem();
    return item ? m_incidentService.find(item->data(0, Qt::UserRole).toString()) : nullptr;
}

void IncidentList::refresh()
{
    m_table->headerItem()->setText(0, Tr::tr("Start, %1").arg(zoneTitle()));
    std::vector<Notice> notices = m_incidentService.notices();
    if (m_incidentService.incidents().empty())
        notices.push_back({Severity::Normal, Tr::tr("No incident has been declared here."),
                           Tr::tr("Declare one from the Incident menu.")});
    m_banner->setNotices(notices);

    const IncidentPtr chosen = current();
    m_table->clear();
    for (const IncidentPtr &incident : m_incidentService.incidents()) {
        auto *item = new QTreeWidgetItem(
            m_table,
            {formatLocal(incident->start, u"yyyy-MM-dd HH:mm"_s), severityText(incident->severity),
             incident->end ? formatDuration(*incident->end - incident->start)
                           : Tr::tr("Open", "ongoing"),
             placeText(incident->place).left(40), printable(incident->title)});
        item->setData(0, Qt::UserRole, incident->id);
        if (!m_table->currentItem() || incident == chosen)
            m_table->setCurrentItem(item);
    }
    offer();
}

void IncidentList::offer()
{
    const IncidentPtr incident = current();
    for (QPushButton *button : m_buttons)
        button->setEnabled(bool(incident));
    m_buttons.at(Show)->setEnabled(incident && m_canShow(*incident));
}

} // namespace lagwarden
