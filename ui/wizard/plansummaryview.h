// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedy.h"

#include <QWidget>

class QVBoxLayout;

namespace lagwarden {

/// A remedy's plan: its figures, its commands, and every caution.
class PlanSummaryView : public QWidget
{
public:
    enum Part { Figures = 1, Commands = 2, Cautions = 4 };

    /// The view scrolls if `parts` includes Cautions.
    explicit PlanSummaryView(int parts = Figures | Commands | Cautions);

    void present(const ChangePtr &change);

private:
    int m_parts;
    ChangePtr m_shown;
    QVBoxLayout *m_layout;
};

} // namespace lagwarden
