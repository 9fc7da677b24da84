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

    /// For a single record.
    void showDetailOnly();
    void clear();
    void setRecords(const std::vector<Record> &records);
    void setKeys(const KeySample &sample);
    /// False when that record is not on show.
    bool select(qint64 offset);
    void copy() const;

signals:
    /// By a click or a key.
    void recordChosen(qint64 offset);

private:
    void fill(const QStringList &titles, const std::vector<QStringList> &rows,
              QStringView alignment);
    void showSelected();

    std::vector<Record> m_records;
    std::vector<KeyCount> m_keys;
    std::optional<Rendering> m_rendering; ///< Until one is chosen, whichever suits the bytes.
    QTableWidget *m_table;
    Segments *m_renderings;
    QPlainTextEdit *m_detail;
};

} // namespace lagwarden
