// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/lagmodel.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace lagwarden {

/// A sortable live table with copy and export.
class TablePanel : public QWidget
{
    Q_OBJECT

public:
    TablePanel(const QString &title, std::vector<Column> columns, const QString &whenEmpty);

    /// `subject` names exported files; a new one refits the columns.
    void setRows(const QString &subject, std::vector<LagRow> rows);
    void select(const QString &key);

    /// Copies the selected rows, or all of them, tab-separated for pasting into a sheet.
    void copy() const;
    void exportCsv();

signals:
    void currentChanged(const lagwarden::LagRow &row);
    void activated(const lagwarden::LagRow &row);

private:
    std::vector<int> rowsToGive(bool selectedOnly) const;
    void fitColumns(bool mayShrink);

    QString m_subject;
    bool m_refreshing = false;
    LagModel *m_model;
    QTableView *m_view;
    QLabel *m_caption;
    QString m_whenEmpty;
};

} // namespace lagwarden
