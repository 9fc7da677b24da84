// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/quarantine/quarantine.h"

#include <QAbstractTableModel>

namespace lagwarden {

/// The table of skipped records in the QuarantineDialog.
class QuarantineModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns true if the list of records changed, which drops the selection.
    bool setEntries(QuarantineList entries);
    const QuarantineList &entries() const { return m_entries; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QuarantineList m_entries;
};

} // namespace lagwarden
