// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/varint.h"
#include "core/schemas/avrotype.h"
#include "core/schemas/jsontext.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QtEndian>

namespace lagwarden {
namespace {

bool isWholeNumber(const QJsonValue &value)
{
    return value.isDouble() && value.toInteger(0) == value.toInteger(1);
}

/// Looks only at the top of the value, so that nested unions are not tried in every combination.
bool mayHold(const AvroType &type, const QJsonValue &value)
{
    using enum AvroType::Kind;
    if (jsontext::longNumberIn(value))
        return type.kind == Float || type.kind == Double || type.kind == Union
               || type.logical == AvroType::Decimal || type.logical == AvroType::BigDecimal;
    switch (type.kind) {
    case Null:
        return value.isNull();
    case Boolean:
        return value.isBool();
    case Int:
    case Long:
        return isWholeNumber(value) || (value.isString() && type.logical == AvroType::Time);
    case Float:
    case Double:
        return value.isDouble() || value == u"NaN"_s || value == u"Infinity"_s
               || value == u"-Infinity"_s;
    case Bytes:
    case Fixed:
        return type.logical == AvroType::Duration
                   ? value.isObject()
                   : value.isString()
                         || (value.isDouble()
                             && (type.logical == AvroType::Decimal
                                 || type.logical == AvroType::BigDecimal));
    case String:
    case Enum:
        return value.isString();
    case Record:
    case Map:
        return value.isObject();
    case Array:
        return value.isArray();
    case Union:
        break;
    }
    return true;
}

class AvroWriter
{
public:
    Result<QByteArray> writeAll(const AvroType &type, const QJsonValue &value)
    {
        return write(type, value, 0) ? Result(m_out) : m_walk.failure();
    }

private:
    bool putLong(qint64 value)
    {
        putVarint(m_out, toZigzag(value));
        return true;
    }

    bool putSized(const QByteArray &bytes)
    {
        putLong(bytes.size());
        m_out += bytes;
        return true;
    }

    template<typename Number>
    bool putLittleEndian(Number number)
    {
        number = qToLittleEndian(number);
        m_out.append(reinterpret_cast<const char *>(&number), sizeof number);
        return true;
    }

    bool mustBe(const QString &what)
    {
        return m_walk.because(Tr::tr("It must be of type %1.").arg(shortened(what, 200)));
    }

    bool write(const AvroType &type, const QJsonValue &value, int depth)
    {
        if (depth > Schema::maxDepth)
            return m_walk.tooDeep();
        if (++m_values > Schema::maxPayloadBytes / 4 || m_out.size() > Schema::maxPayloadBytes)
            return m_walk.tooLarge();
        if (!mayHold(type, value))
            return mustBe(type.name);
        switch (type.kind) {
        case AvroType::Null:
            return true;
        case AvroType::Boolean:
            return putLittleEndian(quint8(value.toBool()));
        case AvroType::Int:
        case AvroType::Long:
            return writeWhole(type, value);
        case AvroType::Float:
        case AvroType::Double:
            return writeReal(type, value);
        case AvroType::Bytes:
        case AvroType::Fixed:
            return writeBytes(type, value);
        case AvroType::String:
            return putSized(value.toString().toUtf8());
        case AvroType::Record:
            return writeRecord(type, value.toObject(), depth + 1);
        case AvroType::Array:
        case AvroType::Map:
            return writeBlock(type, value, depth + 1);
        case AvroType::Enum:
            return writeSymbol(type, value.toString());
        case AvroType::Union:
            break;
        }
        return writeUnion(type, value, depth);
    }

    bool writeWhole(const AvroType &type, const QJsonValue &value)
    {
        const std::optional<qint64> number =
            value.isString() ? parseTime(value.toString(), type.time) : value.toInteger();
        if (!number) {
            std::string example;
            putTime(example, 0, type.time);
            return m_walk.because(
                Tr::tr("It must be written like %1.").arg(QString::fromStdString(example)));
        }
        return type.kind == AvroType::Long || std::in_range<qint32>(*number) ? putLong(*number)
                                                                             : mustBe(type.name);
    }

    bool writeReal(const AvroType &type, const QJsonValue &value)
    {
        const std::optional<QString> digits = jsontext::longNumberIn(value);
        const double number = digits                   ? digits->toDouble()
                              : value.isDouble()       ? value.toDouble()
                              : value == u"NaN"_s      ? qQNaN()
                              : value == u"Infinity"_s ? qInf()
                                                       : -qInf();
        if (type.kind == AvroType::Double)
            return putLittleEndian(number);
        return qIsInf(float(number)) && qIsFinite(number) ? mustBe(type.name)
                                                          : putLittleEndian(float(number));
    }

    Result<QByteArray> bytesOf(const AvroType &type, const QJsonValue &value) const
    {
        if (m_isInDefault) // A schema spells bytes as the characters up to U+00FF.
            return value.toString().toLatin1();
        if (type.logical == AvroType::Plain || type.logical == AvroType::Uuid) {
            const QByteArray text = value.toString().toLatin1();
            if (type.logical == AvroType::Uuid)
                return QByteArray::fromHex(text);
            const auto bytes =
                QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
            return bytes ? Result(*bytes) : Failure{Tr::tr("Bytes must be written in base64.")};
        }
        const bool isBig = type.logical == AvroType::BigDecimal;
        const Result<Decimal> decimal =
            parseDecimal(value, isBig ? std::nullopt : std::optional(type.scale));
        if (!decimal)
            return decimal.failure();
        if (isBig) {
            AvroWriter inner;
            inner.putSized(decimal->unscaled);
            inner.putLong(decimal->scale);
            return inner.m_out;
        }
        if (decimal->precision > type.precision)
            return Failure{Tr::tr("It may have at most %1 digits.").arg(type.precision)};
        return decimal->unscaled.rightJustified(std::clamp(type.size, 0, maxDecimalDigits),
                                                qint8(decimal->unscaled.at(0)) < 0 ? '\xff' : '\0');
    }

    bool writeBytes(const AvroType &type, const QJsonValue &value)
    {
        if (type.logical == AvroType::Duration) {
            return std::ranges::all_of(
                std::array{u"months"_s, u"days"_s, u"milliseconds"_s}, [&](const QString &unit) {
                    const qint64 count = value[unit].toInteger(-1);
                    return std::in_range<quint32>(count) ? putLittleEndian(quint32(count))
                                                         : mustBe(u"duration"_s);
                });
        }
        const Result<QByteArray> bytes = bytesOf(type, value);
        if (!bytes)
            return m_walk.because(bytes.failure().what);
        if (type.kind == AvroType::Bytes)
            return putSized(*bytes);
        m_out += *bytes;
        return bytes->size() == type.size
               || m_walk.because(Tr::tr("It must have %1 bytes.").arg(type.size));
    }

    bool writeRecord(const AvroType &type, const QJsonObject &object, int depth)
    {
        QSet<QString> names;
        for (const AvroType::Member &field : type.members)
            names << field.name;
        for (const QString &name : object.keys()) {
            if (!names.contains(name))
                return m_walk.because(Tr::tr("The schema has no such field."))
                       || m_walk.within(name);
        }
        for (const AvroType::Member &field : type.members) {
            const bool isGiven = object.contains(field.name);
            if (!isGiven && field.byDefault.isUndefined())
                return m_walk.because(Tr::tr("It is missing.")) || m_walk.within(field.name);
            const bool wasInDefault = std::exchange(m_isInDefault, m_isInDefault || !isGiven);
            if (!write(*field.type, isGiven ? object[field.name] : field.byDefault, depth))
                return m_walk.within(field.name);
            m_isInDefault = wasInDefault;
        }
        return true;
    }

    bool writeBlock(const AvroType &type, const QJsonValue &value, int depth)
    {
        const QJsonArray items = value.toArray();
        const QJsonObject entries = value.toObject();
        if (const qsizetype count = items.size() + entries.size(); count > 0)
            putLong(count);
        for (const QJsonValue item : items) {
            if (!write(*type.items, item, depth))
                return false;
        }
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            if (!putSized(entry.key().toUtf8()) || !write(*type.items, *entry, depth))
                return m_walk.within(entry.key());
        }
        return putLong(0);
    }

    static QString namesIn(const AvroType &type)
    {
        QStringList names;
        for (const AvroType::Member &member : type.members)
            names << member.name;
        return shortened(names.join(u", "_s), 200);
    }

    bool writeSymbol(const AvroType &type, const QString &symbol)
    {
        const auto found = std::ranges::find(type.members, symbol, &AvroType::Member::name);
        return found == type.members.end()
                   ? m_walk.because(Tr::tr("It must be one of %1.").arg(namesIn(type)))
                   : putLong(found - type.members.begin());
    }

    /// A branch is never guessed: where several fit, the value must name its own.
    bool writeUnion(const AvroType &type, const QJsonValue &value, int depth)
    {
        const auto &branches = type.members;
        if (const QJsonObject object = value.toObject(); object.size() == 1 && type.choices > 1) {
            const auto named =
                std::ranges::find(branches, object.begin().key(), &AvroType::Member::name);
            if (named != branches.end())
                return putLong(named - branches.begin())
                       && write(*named->type, *object.begin(), depth);
        }
        const auto fits = [&value](const AvroType::Member &branch) {
            return mayHold(*branch.type, value);
        };
        const auto first = std::ranges::find_if(branches, fits);
        if (first == branches.end())
            return mustBe(namesIn(type));
        if (!m_isInDefault && std::ranges::count_if(branches, fits) > 1)
            return m_walk.because(Tr::tr("Several of its types fit. Name one, as in {%1: …}.")
                                      .arg(QString::fromStdString(first->quoted)));
        return putLong(first - branches.begin()) && write(*first->type, value, depth);
    }

    QByteArray m_out;
    qsizetype m_values = 0;
    bool m_isInDefault = false;
    WalkFailure m_walk;
};

} // namespace

Result<QByteArray> encodeAvro(const AvroType &type, const QJsonValue &value)
{
    return AvroWriter().writeAll(type, value);
}

} // namespace lagwarden
