// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <vector>

namespace lagwarden {

/// Finds entries by a part of any of their names. The names lie side by side in one string, so that
/// the window can search tens of thousands between two keystrokes.
class NameSearch
{
public:
    void addEntry(const QString &name);
    /// Gives the last entry another name.
    void addAlias(const QString &name);

    /// Returns the entries' indexes, in order. Letter case does not matter.
    std::vector<size_t> matching(const QString &part) const;

private:
    QString m_names;
    std::vector<qsizetype> m_ends; ///< Where each entry's names end.
};

} // namespace lagwarden
