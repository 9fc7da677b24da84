// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentservice.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace lagwarden {

/// Edits the operator's name, the language, the history's limits, and the team's folder.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(IncidentService &incidentService, QWidget *parent);

    void accept() override;

private:
    QString typedFolder() const;
    void copyChecklist();

    IncidentService &m_incidentService;
    QLineEdit *m_name;
    QComboBox *m_language;
    QLineEdit *m_days;
    QLineEdit *m_megabytes;
    QLineEdit *m_folder;
    QLabel *m_message;
};

} // namespace lagwarden
