// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/tables.h"

#include <QHeaderView>
#include <QTableView>

namespace lagwarden {

void setUpRows(QTableView *table, int rowHeight)
{
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    table->horizontalHeader()->setHighlightSections(false);
}

} // namespace lagwarden
