// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>

namespace lagwarden::kafka {

/// How a version of a message spells its lengths. Flexible ones (KIP-482) also have tagged fields.
enum class Encoding { Fixed, Flexible };

constexpr Encoding encodingOf(int version, int firstFlexibleVersion)
{
    return version >= firstFlexibleVersion ? Encoding::Flexible : Encoding::Fixed;
}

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
    QString string() { return QString::fromUtf8(rawString()); }
    std::optional<QString> nullableString();
    QByteArrayView rawString() { return take(length<qint16>()); }
    void skipStrings(int count);
    /// Spells it in Base64 with no padding. The id of all zeros, which stands for none, is empty.
    QString uuid();
    QByteArrayView bytes() { return take(length<qint32>()); }
    void skip(qsizetype bytes) { take(bytes); }
    void endStruct();
    /// Skips an array of 32-bit numbers, and returns its length.
    int skipNumbers();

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
    QByteArrayView take(qint64 count)
    {
        m_isBroken = m_isBroken || count > m_rest.size();
        return m_isBroken ? QByteArrayView()
                          : std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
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

class WireWriter
{
public:
    explicit WireWriter(Encoding encoding)
        : m_encoding(encoding)
    {}

    template<typename Integer>
    WireWriter &number(Integer value)
    {
        value = qToBigEndian(value);
        m_bytes.append(reinterpret_cast<const char *>(&value), sizeof(value));
        return *this;
    }
    WireWriter &flag(bool value) { return number<qint8>(value ? 1 : 0); }
    WireWriter &string(const QString &text);
    WireWriter &nullString()
    {
        return m_encoding == Encoding::Flexible ? array(-1) : number<qint16>(-1);
    }
    /// Begins an array. A count of -1 is null.
    WireWriter &array(qsizetype count);
    WireWriter &endStruct() { return m_encoding == Encoding::Flexible ? number<qint8>(0) : *this; }

    const QByteArray &bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    Encoding m_encoding;
};

} // namespace lagwarden::kafka
