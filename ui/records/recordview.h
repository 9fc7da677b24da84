// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/keysample.h"
#include "core/records/recordtext.h"

#include <QSplitter>

class QPlainTextEdit;
class QTableWidget;

namespace lagwarden {

class Segments;

/// A table of records or of keys, beside the whole of the one that is selected.
class RecordView : public QSplitter
{
    Q_OBJECT

public:
    explicit RecordView(QWidget *parent = nullptr);

    void showDetailOnly();
    void clear();
    void setRecords(const std::vector<Record> &records);
    void setKeys(const KeySample &sample);
    /// Returns false when that record is not in the table.
    bool select(qint64 offset);
    void copy() const;

signals:
    void recordChosen(qint64 offset);

private:
    void fill(const QStringList &titles, const std::vector<QStringList> &rows,
              QStringView alignment);
    void showSelected();

    std::vector<Record> m_records;
    std::vector<KeyCount> m_keys;
    std::optional<Rendering> m_rendering; ///< Until the user picks one, the bytes decide.
    QTableWidget *m_table;
    Segments *m_renderings;
    QPlainTextEdit *m_detail;
};

} // namespace lagwarden
