// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/deadletters.h"
#include "core/records/keysample.h"
#include "core/records/recordtext.h"
#include "core/records/suspect.h"

#include <QSplitter>

class QBoxLayout;
class QPlainTextEdit;
class QTableWidget;

namespace lagwarden {

class Segments;

/// A table of records, keys or dead letters' causes, beside the whole of the one that is selected.
class RecordView : public QSplitter
{
    Q_OBJECT

public:
    explicit RecordView(QWidget *parent = nullptr);

    void showDetailOnly();
    /// Puts a widget or a layout under the selected record.
    QBoxLayout *side() const { return m_side; }
    void clear();
    /// The suspects are marked, with their reasons.
    void setRecords(const std::vector<ShownRecord> &records,
                    const std::vector<Suspect> &suspects = {});
    /// Adds a search's results, which may come from several partitions, and keeps the selection.
    void addResults(const std::vector<ShownRecord> &records);
    void setKeys(const KeySample &sample);
    void setCauses(const std::vector<DeadLetterCause> &causes);
    /// Returns false when that record is not in the table.
    bool select(qint64 offset);
    /// Null while the table has keys, or nothing.
    const ShownRecord *selected() const;
    void copy() const;

signals:
    void recordChosen(qint64 offset);
    void selectionChanged();

private:
    void fill(const QStringList &titles, int first, const std::vector<QStringList> &rows,
              QStringView alignment);
    void addRecords(const std::vector<ShownRecord> &records, bool namesPartitions);
    const Suspect *suspectAt(qint64 offset) const;
    void showSelected();

    std::vector<ShownRecord> m_records;
    std::vector<Suspect> m_suspects;
    std::vector<KeyCount> m_keys;
    std::optional<Rendering> m_rendering; ///< Until the user picks one, the bytes decide.
    QTableWidget *m_table;
    Segments *m_renderings;
    QPlainTextEdit *m_detail;
    QBoxLayout *m_side;
};

/// Makes a box for JSON or bytes, in a fixed font.
QPlainTextEdit *makeCodeBox(const QString &accessibleName);

} // namespace lagwarden
