// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/incidentpanel.h"

#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/checklist/checklistview.h"
#include "ui/incident/releasecard.h"
#include "ui/incident/timelinelist.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QLineEdit>
#include <QTabWidget>
#include <QTimer>

namespace lagwarden {

IncidentPanel::IncidentPanel(bool isReadOnly)
    : m_isReadOnly(isReadOnly)
    , m_tabs(new QTabWidget)
    , m_checklist(new ChecklistView(isReadOnly))
    , m_timeline(new TimelineList)
    , m_release(new ReleaseCard)
    , m_note(makeField(Tr::tr("Note"), Tr::tr("A note, then Enter")))
    , m_copy(makeButton(Tr::tr("Copy status"), "link"))
{
    setProperty("role", u"panel"_s);
    setMinimumWidth(300);
    m_tabs->setObjectName("incidentTabs");
    m_tabs->addTab(makeChecklistPage(), Tr::tr("Checklist"));
    m_tabs->addTab(makeTimelinePage(), Tr::tr("Timeline"));
    auto *corner = new QWidget;
    makeRow({.owner = corner, .margins = {0, 0, 12, 8}}, {m_copy});
    m_tabs->setCornerWidget(corner);
    makeColumn({.owner = this, .margins = {0, 0, 0, 4}}, {m_tabs});

    connect(m_checklist, &ChecklistView::entered, this, &IncidentPanel::entered);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        emit statusWanted();
        m_copy->setText(Tr::tr("Copied"));
        QTimer::singleShot(2s, this, [this] { m_copy->setText(Tr::tr("Copy status")); });
    });
}

QWidget *IncidentPanel::makeChecklistPage()
{
    QLabel *explanation = makeParagraph(
        "secondary", Tr::tr("No incident is open on this cluster. Declare one to work through "
                            "the checklist, keep every sample, and get a postmortem."));
    QPushButton *declare = makeButton(Tr::tr("Declare an incident…"), "primary");
    connect(declare, &QPushButton::clicked, this, &IncidentPanel::declareWanted);
    m_noIncident = new QWidget;
    makeColumn({.owner = m_noIncident, .margins = {16, 16, 16, 16}, .spacing = 12},
               {explanation, {declare, 0, Qt::AlignLeft}, Stretch{}});

    auto *page = new QWidget;
    makeColumn({.owner = page}, {m_noIncident, m_checklist});
    return page;
}

QWidget *IncidentPanel::makeTimelinePage()
{
    m_note->setMaxLength(2000);
    connect(m_note, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = m_note->text().trimmed(); !text.isEmpty())
            emit entered({.code = events::note, .values = {{u"text"_s, text}}});
        m_note->clear();
    });
    QPushButton *deploy = makeButton(Tr::tr("Mark a deploy…"), "link");
    connect(deploy, &QPushButton::clicked, this, &IncidentPanel::deployWanted);
    QLabel *order = makeParagraph("caption");
    followZone(order, [order] { order->setText(Tr::tr("Newest first, in %1").arg(zoneTitle())); });
    auto *line = makeRow({}, {{order, 1}, deploy});

    auto *top = makeColumn({.margins = {16, 10, 12, 4}, .spacing = 8}, {m_note, m_release, line});
    auto *page = new QWidget;
    makeColumn({.owner = page, .spacing = 0}, {top, {m_timeline, 1}});
    m_release->hide();
    deploy->setVisible(!m_isReadOnly);
    return page;
}

void IncidentPanel::present(const Incident *incident, const ChecklistState &checklistState,
                            const TimelineEntries &timeline, Millis now)
{
    m_noIncident->setVisible(!incident && !m_isReadOnly);
    m_checklist->setVisible(incident != nullptr);
    m_note->setVisible(incident && !m_isReadOnly);
    m_copy->setVisible(incident && !m_isReadOnly);
    const bool hasChecklist = !m_isReadOnly || !checklistState.steps.empty();
    if (m_tabs->isTabVisible(ChecklistTab) != hasChecklist)
        m_tabs->setTabVisible(ChecklistTab, hasChecklist);
    if (incident)
        m_checklist->present(*incident, checklistState);
    m_timeline->present(timeline, incident && incident->groups.size() > 1, now);
}

void IncidentPanel::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(tab);
    (tab == ChecklistTab ? static_cast<QWidget *>(m_checklist) : m_timeline)->setFocus();
}

void IncidentPanel::startNote()
{
    m_tabs->setCurrentIndex(TimelineTab);
    m_note->setFocus();
}

} // namespace lagwarden
