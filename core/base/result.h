// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <variant>

namespace lagwarden {

struct Failure
{
    QString what;
    QString next; ///< What the operator can do about it.

    QString text() const { return next.isEmpty() ? what : what + u' ' + next; }
    bool operator==(const Failure &) const = default;
};

/// A value, or the Failure that says why there is none.
template<typename T = std::monostate>
class [[nodiscard]] Result
{
public:
    Result(T value = {})
        : m_outcome(std::move(value))
    {}
    Result(Failure failure)
        : m_outcome(std::move(failure))
    {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T &operator*() { return std::get<0>(m_outcome); }
    const T &operator*() const { return std::get<0>(m_outcome); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Failure &failure() const { return std::get<1>(m_outcome); }

private:
    std::variant<T, Failure> m_outcome;
};

} // namespace lagwarden
