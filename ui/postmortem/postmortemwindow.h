// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentservice.h"
#include "core/report/postmortem.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTextBrowser;

namespace lagwarden {

class Banner;
class FollowUpForm;

/// The drafted postmortem beside the fields that people fill in, which are saved as they are typed.
class PostmortemWindow : public QDialog
{
    Q_OBJECT

public:
    /// Returns the window that has this file already, or a new one.
    static PostmortemWindow *open(IncidentService &incidentService, const QString &path,
                                  QWidget *parent);
    ~PostmortemWindow() override;

private:
    PostmortemWindow(IncidentService &incidentService, QString path, QWidget *parent);

    QWidget *makeForm();
    QLayout *makeButtons();
    /// Returns null for a file from elsewhere, which is never changed.
    IncidentPtr localIncident() const;
    void takeIncidents();
    void draft();
    void fillForm();
    void noteEdit(const QString &name, const QJsonValue &value);
    void save();
    void preview();
    void exportAs(DocumentFormat format, const QString &suffix);
    void keepCopy();
    void showNotices();

    IncidentService &m_incidentService;
    QString m_path;
    WorkerThread m_thread;
    std::optional<Postmortem> m_postmortem;
    std::optional<Failure> m_failure;
    qsizetype m_draftedEvents = -1;
    QJsonObject m_typed; ///< The fields as they were last edited here.
    QStringList m_unsaved;
    QTimer m_saveTimer;
    Banner *m_banner;
    std::map<QString, QPlainTextEdit *> m_fields;
    FollowUpForm *m_followUps;
    QWidget *m_form;
    QTextBrowser *m_page;
    QLabel *m_status;
    QPushButton *m_keep;
};

void exportIncident(IncidentService &incidentService, const Incident &incident, QWidget *parent);

} // namespace lagwarden
