// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/guard.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace lagwarden {

class GuardRow;

/// Lists the guards of a change, each with its detail and its state as a shape and a word.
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
