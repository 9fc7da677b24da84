// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArrayView>

/// Unsigned LEB128 numbers: seven bits in a byte, the lowest first.
namespace lagwarden {

void putVarint(auto &bytes, quint64 value)
{
    for (; value >= 0x80; value >>= 7)
        bytes.push_back(char(value | 0x80));
    bytes.push_back(char(value));
}

/// Takes a number off the front of `rest`. False if that ends before the number does.
inline bool takeVarint(QByteArrayView &rest, quint64 &value)
{
    value = 0;
    for (int shift = 0; shift < 64 && !rest.isEmpty(); shift += 7) {
        const auto byte = quint8(rest.front());
        rest = rest.sliced(1);
        value |= quint64(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

/// Zigzag coding gives small negative numbers short codes too.
inline quint64 toZigzag(qint64 value)
{
    return (quint64(value) << 1) ^ quint64(value >> 63);
}

inline qint64 fromZigzag(quint64 code)
{
    return qint64(code >> 1) ^ -qint64(code & 1);
}

} // namespace lagwarden
