// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/text.h"
#include "core/base/varint.h"
#include "core/schemas/avrotype.h"
#include "core/schemas/jsontext.h"

#include <QUuid>
#include <QtEndian>

namespace lagwarden {
namespace {

class AvroReader
{
public:
    AvroReader(const Payload &payload, JsonUse use, std::string &out)
        : m_rest(payload.bytes)
        , m_maxBytes(Schema::maxJsonBytes(payload))
        , m_use(use)
        , m_out(out)
    {}

    Result<> readAll(const AvroType &type)
    {
        if (!read(type, 0))
            return m_walk.failure();
        if (!m_rest.isEmpty())
            return Failure{Tr::tr("The schema leaves bytes over: %1.").arg(m_rest.size())};
        return {};
    }

private:
    bool takeLong(qint64 &value)
    {
        quint64 code = 0;
        if (!takeVarint(m_rest, code))
            return m_rest.isEmpty() ? m_walk.cutShort()
                                    : m_walk.because(Tr::tr("A number is too long."));
        value = fromZigzag(code);
        return true;
    }

    bool take(qint64 size, QByteArrayView &bytes)
    {
        if (size < 0)
            return m_walk.because(Tr::tr("A length is negative."));
        if (size > m_rest.size())
            return m_walk.cutShort();
        bytes = m_rest.first(size);
        m_rest = m_rest.sliced(size);
        return true;
    }

    bool takeSized(QByteArrayView &bytes)
    {
        qint64 size = 0;
        return takeLong(size) && take(size, bytes);
    }

    bool notText() { return m_walk.because(Tr::tr("A string is not UTF-8.")); }

    bool read(const AvroType &type, int depth)
    {
        if (depth > Schema::maxDepth)
            return m_walk.tooDeep();
        if (m_out.size() > m_maxBytes)
            return m_walk.tooLarge();
        QByteArrayView bytes;
        switch (type.kind) {
        case AvroType::Null:
            m_out += "null";
            return true;
        case AvroType::Boolean:
            return readBoolean();
        case AvroType::Int:
        case AvroType::Long:
            return readWhole(type);
        case AvroType::Float:
            return readReal<float>();
        case AvroType::Double:
            return readReal<double>();
        case AvroType::Bytes:
            return takeSized(bytes) && putBytes(type, bytes);
        case AvroType::Fixed:
            return take(type.size, bytes) && putBytes(type, bytes);
        case AvroType::String:
            return takeSized(bytes) && (jsontext::putString(m_out, bytes) || notText());
        case AvroType::Record:
            return readRecord(type, depth + 1);
        case AvroType::Array:
        case AvroType::Map:
            return readBlocks(type, depth + 1);
        case AvroType::Enum:
        case AvroType::Union:
            break;
        }
        return readChoice(type, depth);
    }

    bool readBoolean()
    {
        QByteArrayView byte;
        if (!take(1, byte))
            return false;
        if (quint8(byte.front()) > 1)
            return m_walk.because(Tr::tr("A boolean is neither 0 nor 1."));
        m_out += byte.front() == 1 ? "true" : "false";
        return true;
    }

    bool readWhole(const AvroType &type)
    {
        qint64 value = 0;
        if (!takeLong(value))
            return false;
        if (type.kind == AvroType::Int && !std::in_range<qint32>(value))
            return m_walk.because(Tr::tr("A number is too long."));
        if (type.logical == AvroType::Time)
            putTime(m_out, value, type.time);
        else
            jsontext::putNumber(m_out, value);
        return true;
    }

    template<typename Real>
    bool readReal()
    {
        QByteArrayView bytes;
        if (!take(sizeof(Real), bytes))
            return false;
        jsontext::putNumber(m_out, qFromLittleEndian<Real>(bytes.data()));
        return true;
    }

    bool putBytes(const AvroType &type, QByteArrayView bytes)
    {
        qint64 scale = type.scale;
        if (type.logical
            == AvroType::BigDecimal) { // Its bytes hold the digits, and then the scale.
            const QByteArrayView after = std::exchange(m_rest, bytes);
            if (!takeSized(bytes) || !takeLong(scale))
                return false;
            m_rest = after;
        }
        if (type.logical == AvroType::Decimal || type.logical == AvroType::BigDecimal)
            return putDecimal(m_out, bytes, scale)
                   || m_walk.because(
                       Tr::tr("A decimal has more than %1 digits.").arg(maxDecimalDigits));
        if (type.logical == AvroType::Uuid) {
            jsontext::putString(m_out, QUuid::fromRfc4122(bytes).toByteArray(QUuid::WithoutBraces));
        } else if (type.logical == AvroType::Duration) {
            m_out += '{';
            for (const char *unit : {"months", "days", "milliseconds"}) {
                jsontext::putName(m_out, unit);
                jsontext::putNumber(m_out, qFromLittleEndian<quint32>(bytes.data()));
                bytes = bytes.sliced(4);
            }
            m_out += '}';
        } else {
            jsontext::putBase64(m_out, bytes);
        }
        return true;
    }

    bool readMember(char before, const AvroType::Member &member, int depth)
    {
        m_out += before;
        m_out += member.quoted;
        m_out += ':';
        return read(*member.type, depth);
    }

    bool readRecord(const AvroType &type, int depth)
    {
        char before = '{';
        for (const AvroType::Member &field : type.members) {
            if (!readMember(std::exchange(before, ','), field, depth))
                return m_walk.within(field.name);
        }
        m_out += type.members.empty() ? "{}" : "}";
        return true;
    }

    bool readChoice(const AvroType &type, int depth)
    {
        qint64 index = 0;
        if (!takeLong(index))
            return false;
        if (index < 0 || index >= std::ssize(type.members))
            return m_walk.because(Tr::tr("It takes choice %1, and there are only %2.")
                                      .arg(index)
                                      .arg(type.members.size()));
        const AvroType::Member &chosen = type.members[size_t(index)];
        if (type.kind == AvroType::Enum) {
            m_out += chosen.quoted;
            return true;
        }
        if (m_use == JsonUse::Reading || type.choices < 2 || chosen.type->kind == AvroType::Null)
            return read(*chosen.type, depth);
        if (!readMember('{', chosen, depth))
            return false;
        m_out += '}';
        return true;
    }

    bool readBlocks(const AvroType &type, int depth)
    {
        const bool isMap = type.kind == AvroType::Map;
        m_out += isMap ? '{' : '[';
        for (qint64 count = -1; count != 0;) {
            qint64 blockBytes = 0; // They follow a negative count, for readers that skip.
            if (!takeLong(count) || (count < 0 && !takeLong(blockBytes)))
                return false;
            for (quint64 left = count < 0 ? 0 - quint64(count) : quint64(count); left > 0; --left) {
                QByteArrayView key;
                if (!isMap)
                    jsontext::separate(m_out);
                else if (!takeSized(key) || (!jsontext::putName(m_out, key) && !notText()))
                    return false;
                if (!read(*type.items, depth))
                    return false;
            }
        }
        m_out += isMap ? '}' : ']';
        return true;
    }

    QByteArrayView m_rest;
    size_t m_maxBytes;
    JsonUse m_use;
    std::string &m_out;
    WalkFailure m_walk;
};

} // namespace

Result<> decodeAvro(const AvroType &type, const Payload &payload, JsonUse use, std::string &json)
{
    return AvroReader(payload, use, json).readAll(type);
}

} // namespace lagwarden
