// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QBoxLayout>

/// Builds a row or a column of widgets in one expression, which reads in the order of the screen.
namespace lagwarden {

/// Empty space of a fixed size, in pixels.
struct Gap
{
    int pixels = 0;
};

/// Empty space that takes this share of the spare room.
struct Stretch
{
    int share = 0;
};

/// One entry of a row or a column. `share` is Qt's stretch factor.
class LayoutPart
{
public:
    LayoutPart(QWidget *widget, int share = 0, Qt::Alignment alignment = {});
    LayoutPart(QLayout *layout, int share = 0);
    LayoutPart(Gap gap);
    LayoutPart(Stretch stretch);

    std::function<void(QBoxLayout &)> addTo;
};

struct BoxStyle
{
    QWidget *owner = nullptr; ///< Null for a layout that will go into another.
    QMargins margins;
    int spacing = -1; ///< By default, that of the outer layout or the theme.
};

QBoxLayout *makeRow(const BoxStyle &style, std::initializer_list<LayoutPart> parts);
QBoxLayout *makeColumn(const BoxStyle &style, std::initializer_list<LayoutPart> parts);

} // namespace lagwarden
