// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/namesearch.h"

#include <QStringMatcher>

namespace lagwarden {

void NameSearch::addEntry(const QString &name)
{
    m_ends.emplace_back();
    addAlias(name);
}

void NameSearch::addAlias(const QString &name)
{
    m_ends.back() = m_names.append(name.toCaseFolded()).append(u'\n').size();
}

std::vector<size_t> NameSearch::matching(const QString &part) const
{
    const QStringMatcher matcher(part.toCaseFolded());
    std::vector<size_t> found;
    qsizetype begin = 0;
    for (size_t index = 0; index < m_ends.size(); begin = m_ends[index++]) {
        if (part.isEmpty()
            || matcher.indexIn(QStringView(m_names).sliced(begin, m_ends[index] - begin)) >= 0)
            found.push_back(index);
    }
    return found;
}

} // namespace lagwarden
