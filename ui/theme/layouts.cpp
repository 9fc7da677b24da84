// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/layouts.h"

namespace lagwarden {
namespace {

QBoxLayout *filled(QBoxLayout *box, const BoxStyle &style, std::initializer_list<LayoutPart> parts)
{
    box->setContentsMargins(style.margins);
    box->setSpacing(style.spacing);
    for (const LayoutPart &part : parts)
        part.addTo(*box);
    return box;
}

} // namespace

LayoutPart::LayoutPart(QWidget *widget, int share, Qt::Alignment alignment)
    : addTo([=](QBoxLayout &box) { box.addWidget(widget, share, alignment); })
{}

LayoutPart::LayoutPart(QLayout *layout, int share)
    : addTo([=](QBoxLayout &box) { box.addLayout(layout, share); })
{}

LayoutPart::LayoutPart(Gap gap)
    : addTo([=](QBoxLayout &box) { box.addSpacing(gap.pixels); })
{}

LayoutPart::LayoutPart(Stretch stretch)
    : addTo([=](QBoxLayout &box) { box.addStretch(stretch.share); })
{}

QBoxLayout *makeRow(const BoxStyle &style, std::initializer_list<LayoutPart> parts)
{
    return filled(new QHBoxLayout(style.owner), style, parts);
}

QBoxLayout *makeColumn(const BoxStyle &style, std::initializer_list<LayoutPart> parts)
{
    return filled(new QVBoxLayout(style.owner), style, parts);
}

} // namespace lagwarden
