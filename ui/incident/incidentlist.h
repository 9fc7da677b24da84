// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentservice.h"

#include <QDialog>

class QTreeWidget;

namespace lagwarden {

class Banner;

/// Lists every incident on this computer, to show, play back, export or write its postmortem.
class IncidentList : public QDialog
{
    Q_OBJECT

public:
    enum Command { Show, Postmortem, Play, Export };

    IncidentList(IncidentService &incidentService, std::function<bool(const Incident &)> canShow,
                 QWidget *parent);

signals:
    void wanted(lagwarden::IncidentList::Command command, const lagwarden::IncidentPtr &incident);

private:
    void refresh();
    void offer();
    IncidentPtr current() const;

    IncidentService &m_incidentService;
    std::function<bool(const Incident &)> m_canShow;
    Banner *m_banner;
    QTreeWidget *m_table;
    std::vector<QPushButton *> m_buttons;
};

} // namespace lagwarden
