// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/guard.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace lagwarden {

class GuardRow;

/// Each guard with its state, in a shape and a word, and its detail.
class GuardList : public QWidget
{
    Q_OBJECT

public:
    explicit GuardList(const QString &title, int columns = 1);

    void setGuards(const Guards &guards);

private:
    int m_columns;
    QLabel *m_count;
    QGridLayout *m_grid;
    std::vector<GuardRow *> m_rows;
};

} // namespace lagwarden
