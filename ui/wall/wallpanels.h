// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wall/walllayout.h"
#include "ui/wall/walltext.h"

class QPainter;

namespace lagwarden::wall {

/// Paints everything on the war-room screen but the plots.
void paintPanels(QPainter &painter, const WallLayout &layout, const WallScene &scene,
                 const WallText &text);

} // namespace lagwarden::wall
