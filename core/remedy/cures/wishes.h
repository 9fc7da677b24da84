// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonObject>

#include <map>
#include <vector>

namespace lagwarden {

/// One thing that an operator can ask of a remedy: an option on the command line, and a field in
/// the window.
struct Wish
{
    enum Type {
        Group,
        Topic,
        Whole,
        Count,
        Span,     ///< Read into seconds.
        KeepTime, ///< Read into milliseconds, with -1 for "forever".
        KeepSize, ///< Read into bytes, with -1 for "unlimited".
        Text,
        Flag,
        RecordIds,
    };

    QString name;
    Type type = Text;
    QString label;
    QString hint; ///< What holds if it is left out. Empty for one that is needed.
    double least = 0;
    double most = 1e15;

    /// In the object that readWishes() gives.
    QString key() const;
};

/// As typed, by name. An empty one is left out.
using TypedWishes = std::map<QString, QString>;

/// A mistake is told by the wish's `name` as an option, or else by its label.
Result<QJsonObject> readWishes(const std::vector<Wish> &wishes, const TypedWishes &typed,
                               bool areOptions);

} // namespace lagwarden
