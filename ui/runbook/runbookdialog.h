// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentservice.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace lagwarden {

/// Edits a group's runbook, as a form and as its file. Both edit the same text.
class RunbookDialog : public QDialog
{
    Q_OBJECT

public:
    RunbookDialog(IncidentService &incidentService, const QString &cluster, const QString &group,
                  QWidget *parent);

    void accept() override;

private:
    QWidget *makeForm();
    QWidget *makeEditor(const RunbookField &field);
    void takeField(const RunbookField &field, const QString &typed);
    void takeFile();
    Result<Runbook> check();

    IncidentService &m_incidentService;
    QString m_path;
    std::optional<QString> m_onDisk; ///< The text at opening, to detect edits made elsewhere.
    std::map<QString, QWidget *> m_editors;
    QPlainTextEdit *m_file;
    QWidget *m_form;
    QTabWidget *m_tabs;
    QLabel *m_problem;
    QPushButton *m_links;
    QPushButton *m_save;
};

} // namespace lagwarden
