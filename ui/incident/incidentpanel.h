// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"
#include "core/incident/timeline.h"

#include <QFrame>

class QLineEdit;
class QPushButton;
class QTabWidget;

namespace lagwarden {

class ChecklistView;
class ReleaseCard;
class TimelineList;

/// The checklist and timeline of an incident, live or in a replay; or one group's timeline.
class IncidentPanel : public QFrame
{
    Q_OBJECT

public:
    enum Tab { ChecklistTab, TimelineTab };

    explicit IncidentPanel(bool isReadOnly);

    /// With no incident, the timeline is the group's own.
    void present(const Incident *incident, const ChecklistState &checklistState,
                 const TimelineEntries &timeline, Millis now);
    /// Shows the tab and gives it the keyboard focus.
    void showTab(Tab tab);
    void startNote();

    ChecklistView *checklist() const { return m_checklist; }
    TimelineList *timeline() const { return m_timeline; }
    ReleaseCard *release() const { return m_release; }

signals:
    /// The receiver fills in the event's time and author.
    void entered(const lagwarden::Event &event);
    void declareWanted();
    void deployWanted();
    void statusWanted();

private:
    QWidget *makeChecklistPage();
    QWidget *makeTimelinePage();

    bool m_isReadOnly;
    QTabWidget *m_tabs;
    ChecklistView *m_checklist;
    QWidget *m_noIncident = nullptr;
    TimelineList *m_timeline;
    ReleaseCard *m_release;
    QLineEdit *m_note;
    QPushButton *m_copy;
};

} // namespace lagwarden
