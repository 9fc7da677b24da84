// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QTableView;

namespace lagwarden {

/// Makes a table select whole rows, with no grid and no row numbers. Tab leaves the table.
void setUpRows(QTableView *table, int rowHeight);

} // namespace lagwarden
