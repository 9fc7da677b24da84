// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"

#include <QWidget>

class QVBoxLayout;

namespace lagwarden {

/// A remedy's plan: its figures, its commands, and every caution.
class BriefView : public QWidget
{
public:
    enum Part { Figures = 1, Commands = 2, Cautions = 4 };

    /// With its cautions, it scrolls.
    explicit BriefView(int parts = Figures | Commands | Cautions);

    void present(const std::optional<RemedyPlan> &plan);

private:
    int m_parts;
    QByteArray m_shown;
    QVBoxLayout *m_layout;
};

} // namespace lagwarden
