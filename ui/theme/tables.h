// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QTableView;

namespace lagwarden {

/// Rows that are selected whole, with no grid and no row numbers. Tab leaves the table.
void setUpRows(QTableView *table, int rowHeight);

} // namespace lagwarden
