// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/wire.h"

#include "core/base/varint.h"

namespace lagwarden::kafka {

quint32 WireReader::varint()
{
    quint32 value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const auto byte = number<quint8>();
        value |= quint32(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    m_isBroken = true;
    return 0;
}

std::optional<QString> WireReader::nullableString()
{
    const bool isNull = m_rest.startsWith(m_encoding == Encoding::Flexible ? '\0' : '\xff');
    const QString text = string();
    return isNull ? std::nullopt : std::optional(text);
}

void WireReader::skipStrings(int count)
{
    for (; count > 0; --count)
        rawString();
}

QString WireReader::uuid()
{
    constexpr qsizetype size = 16;
    const QByteArray id = take(size).toByteArray();
    return id.count('\0') == id.size()
               ? QString()
               : QString::fromLatin1(id.toBase64(QByteArray::OmitTrailingEquals));
}

int WireReader::skipNumbers()
{
    const qint64 count = length<qint32>();
    take(count * qint64(sizeof(qint32)));
    return int(count);
}

void WireReader::endStruct()
{
    if (m_encoding == Encoding::Fixed)
        return;
    for (quint32 left = varint(); left > 0 && !m_isBroken; --left) {
        varint(); // The tag.
        take(varint());
    }
}

WireWriter &WireWriter::string(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    if (m_encoding == Encoding::Flexible)
        array(bytes.size());
    else
        number(qint16(bytes.size()));
    m_bytes += bytes;
    return *this;
}

WireWriter &WireWriter::array(qsizetype count)
{
    if (m_encoding == Encoding::Fixed)
        return number(qint32(count));
    putVarint(m_bytes, quint64(count + 1));
    return *this;
}

} // namespace lagwarden::kafka
