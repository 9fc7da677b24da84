// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/parameters.h"
#include "ui/models/lagmodel.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace lagwarden {

class TablePanel;

/// A group's tasks or its pods, beside the trace or the log of the one that is chosen.
class RuntimePanel : public QWidget
{
    Q_OBJECT

public:
    enum Kind { Tasks, Pods };

    explicit RuntimePanel(Kind kind);

    TablePanel *table() const { return m_table; }
    bool appliesTo(const GroupLag &group) const
    {
        return m_kind == Tasks ? bool(group.connector) : bool(group.pods);
    }
    void present(const QString &subject, const AssessmentPtr &source, const GroupLag &group);

signals:
    void restartWanted(const QString &remedy, const lagwarden::TypedArguments &arguments);

private:
    void showDetail(const LagRow &row);

    Kind m_kind;
    TablePanel *m_table;
    QLabel *m_heading;
    QPushButton *m_restart;
    QPlainTextEdit *m_text;
    QString m_chosen; ///< The key of its row.
    TypedArguments m_arguments;
};

} // namespace lagwarden
