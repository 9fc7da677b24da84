// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace lagwarden {

/// The colours of the dark or the light theme.
struct Theme
{
    bool isDark;
    QColor window, panel, field, button, divider, border, grid, selection;
    QColor text, secondary, muted, accent, critical, warning, stale;

    /// Normal is grey: strong colour means trouble.
    QColor colorOf(Severity severity) const;
};

const Theme &theme();
/// Restyles the whole application; widgets that paint themselves get a PaletteChange.
void applyTheme(bool dark);
void applySavedTheme();
void saveTheme();

QIcon applicationIcon();

QFont fontOf(int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace lagwarden
