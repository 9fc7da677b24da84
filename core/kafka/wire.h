// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>

namespace lagwarden::kafka {

/// How a version of a message spells its lengths. Flexible ones (KIP-482) also have tagged fields.
enum class Encoding { Fixed, Flexible };

/// Reads Kafka's protocol. After the first mistake every read gives zero or nothing, so a whole
/// message needs one check. No count is believed that the remaining bytes could not hold.
class WireReader
{
public:
    WireReader(QByteArrayView bytes, Encoding encoding)
        : m_rest(bytes)
        , m_encoding(encoding)
    {}

    template<typename Integer>
    Integer number()
    {
        const QByteArrayView bytes = take(sizeof(Integer));
        return bytes.isEmpty() ? 0 : qFromBigEndian<Integer>(bytes.data());
    }
    /// A null string reads as an empty one.
    QString string();
    QByteArrayView bytes() { return take(length<qint32>()); }
    void skip(qsizetype bytes) { take(bytes); }
    void endStruct();

    /// Calls `readOne` for each element of an array. A null array has none.
    void each(const auto &readOne)
    {
        for (qint64 left = length<qint32>(); left > 0 && !m_isBroken; --left)
            readOne();
    }
    void eachStruct(const auto &readFields)
    {
        each([&] {
            readFields();
            endStruct();
        });
    }

    QByteArrayView rest() const { return m_rest; }
    bool isBroken() const { return m_isBroken; }

private:
    QByteArrayView take(qint64 count);
    quint32 varint();

    template<typename Integer>
    qint64 length()
    {
        const qint64 count =
            m_encoding == Encoding::Flexible ? qint64(varint()) - 1 : number<Integer>();
        m_isBroken = m_isBroken || count < -1 || count > m_rest.size();
        return m_isBroken ? 0 : std::max<qint64>(count, 0);
    }

    QByteArrayView m_rest;
    Encoding m_encoding;
    bool m_isBroken = false;
};

/// Writes the flexible encoding, which every request that has a body here uses.
class WireWriter
{
public:
    template<typename Integer>
    WireWriter &number(Integer value)
    {
        m_bytes.resize(m_bytes.size() + qsizetype(sizeof(value)));
        qToBigEndian(value, m_bytes.end() - sizeof(value));
        return *this;
    }
    WireWriter &string(const QString &text);
    /// Begins an array. A count of -1 is null.
    WireWriter &array(qsizetype count);
    WireWriter &endStruct() { return number<qint8>(0); }

    const QByteArray &bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

} // namespace lagwarden::kafka
