// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QString>

namespace lagwarden {

using namespace Qt::StringLiterals;

/// The one translation context: all text for people goes through Tr::tr().
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Lagwarden)
};

} // namespace lagwarden
