// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/incident/incident.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace lagwarden {

class TimeField;

/// Asks for an incident's details, to declare, change or resolve it.
class DetailsDialog : public QDialog
{
    Q_OBJECT

public:
    enum Purpose { Declare, Edit, Resolve };

    struct Setting
    {
        Purpose purpose = Declare;
        IncidentDetails details;
        AssessmentPtr cluster; ///< Its groups are offered. It may be null.
        std::function<Millis()> now;
        QString caution;
        QStringList leftovers; ///< What remedies have left in force or still to be replayed.
    };

    DetailsDialog(Setting setting, QWidget *parent);

    /// Offers a time to backdate to, unless one has been typed.
    void suggestStart(Millis start, const QString &why);

    void accept() override;

signals:
    void settled(const lagwarden::IncidentDetails &details);

private:
    QWidget *makeGroupChooser();
    Result<IncidentDetails> typed() const;

    Setting m_setting;
    bool m_isStartEdited = false;
    QLineEdit *m_title;
    QComboBox *m_severity;
    QLineEdit *m_commander;
    QLineEdit *m_operator;
    QListWidget *m_groups;
    TimeField *m_start;
    QLabel *m_whyStart;
    TimeField *m_end;
    QLabel *m_problem;
};

} // namespace lagwarden
