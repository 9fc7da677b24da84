// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

#include <algorithm>
#include <span>

namespace lagwarden {

/// The part of std::map's interface that is used here, over one sorted, implicitly shared array. A
/// copy costs nothing and an entry no allocation. An insertion anywhere but at the end moves the
/// entries after it, so build a large one in order, or from a list.
template<typename Key, typename Value>
class FlatMap
{
public:
    using value_type = std::pair<Key, Value>;
    using const_iterator = QList<value_type>::const_iterator;

    FlatMap() = default;
    FlatMap(std::initializer_list<value_type> entries)
        : FlatMap(QList<value_type>(entries))
    {}
    /// Takes entries in any order, and keeps the first of each key.
    explicit FlatMap(QList<value_type> entries)
        : m_entries(std::move(entries))
    {
        if (!std::ranges::is_sorted(m_entries, std::less(), &value_type::first))
            std::ranges::stable_sort(m_entries, std::less(), &value_type::first);
        m_entries.resize(std::ranges::unique(m_entries, {}, &value_type::first).begin()
                         - m_entries.begin());
        m_entries.squeeze();
    }

    const_iterator begin() const { return m_entries.begin(); }
    const_iterator end() const { return m_entries.end(); }
    std::span<const value_type> entries() const { return {m_entries.constData(), size()}; }
    bool empty() const { return m_entries.empty(); }
    size_t size() const { return size_t(m_entries.size()); }

    const_iterator lower_bound(const Key &key) const
    {
        return std::ranges::lower_bound(m_entries, key, std::less(), &value_type::first);
    }
    const_iterator find(const Key &key) const
    {
        const auto found = lower_bound(key);
        return found != end() && found->first == key ? found : end();
    }
    bool contains(const Key &key) const { return find(key) != end(); }
    const Value &at(const Key &key) const
    {
        const auto found = find(key);
        if (found == end())
            qFatal("A map has no such key.");
        return found->second;
    }

    Value &operator[](const Key &key)
    {
        const qsizetype index = lower_bound(key) - begin();
        if (index == m_entries.size() || m_entries.at(index).first != key)
            m_entries.emplace(index, key, Value());
        return m_entries[index].second;
    }
    void erase(const Key &key)
    {
        if (const auto found = find(key); found != end())
            m_entries.remove(found - begin());
    }
    void eraseIf(const auto &test) { m_entries.removeIf(test); }
    void reserve(size_t count) { m_entries.reserve(qsizetype(count)); }
    void clear() { m_entries.clear(); }

    bool operator==(const FlatMap &) const = default;

private:
    QList<value_type> m_entries;
};

} // namespace lagwarden
