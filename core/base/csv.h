// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QVariantList>

namespace lagwarden {

/// One RFC 4180 line, without its line end. Numbers are exact, a null value is an empty field,
/// and text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvLine(const QVariantList &fields, QChar separator = u',');

QStringList csvFields(QStringView line, QChar separator);

} // namespace lagwarden
