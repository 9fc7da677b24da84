// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/wire.h"

namespace lagwarden::kafka {

QByteArrayView WireReader::take(qint64 count)
{
    m_isBroken = m_isBroken || count > m_rest.size();
    return m_isBroken ? QByteArrayView() : std::exchange(m_rest, m_rest.sliced(count)).first(count);
}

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

QString WireReader::string()
{
    return QString::fromUtf8(take(length<qint16>()));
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
    array(bytes.size()).m_bytes += bytes;
    return *this;
}

WireWriter &WireWriter::array(qsizetype count)
{
    auto rest = quint32(count + 1);
    for (; rest >= 0x80; rest >>= 7)
        m_bytes += char(rest | 0x80);
    m_bytes += char(rest);
    return *this;
}

} // namespace lagwarden::kafka
