// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/protodecoding.h"

#include "core/base/text.h"
#include "core/base/varint.h"
#include "core/schemas/jsontext.h"
#include "core/schemas/logicaltypes.h"

#include <QScopedValueRollback>
#include <QtEndian>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/util/json_util.h>

#include <bit>
#include <map>
#include <span>

namespace lagwarden {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

enum WireType { Varint, Fixed64, Sized, GroupStart, GroupEnd, Fixed32 };

/// One occurrence of a field in a message's bytes.
struct WireField
{
    int number = 0;
    int type = Varint;
    quint64 bits = 0;
    QByteArrayView bytes;
};
using WireFields = std::span<const WireField>;

WireType wireTypeOf(const FieldDescriptor &field)
{
    using enum FieldDescriptor::Type;
    const FieldDescriptor::Type type = field.type();
    if (type == TYPE_DOUBLE || type == TYPE_FIXED64 || type == TYPE_SFIXED64)
        return Fixed64;
    if (type == TYPE_FLOAT || type == TYPE_FIXED32 || type == TYPE_SFIXED32)
        return Fixed32;
    return type == TYPE_GROUP ? GroupStart : FieldDescriptor::IsTypePackable(type) ? Varint : Sized;
}

/// To Protobuf, a field with the wrong wire type is one that it does not know. So here is one whose
/// type is in a missing file, as that may be an enum.
const FieldDescriptor *declarationOf(const WireField &wire, const Descriptor &type)
{
    const FieldDescriptor *field = type.FindFieldByNumber(wire.number);
    if (field && field->message_type() && field->message_type()->file()->is_placeholder())
        return nullptr;
    return field
                   && (wire.type == wireTypeOf(*field)
                       || (wire.type == Sized && field->is_packable()))
               ? field
               : nullptr;
}

/// The fields must be in order of their numbers.
WireFields occurrencesOf(int number, WireFields fields)
{
    return std::ranges::equal_range(fields, number, {}, &WireField::number);
}

WireField lastOf(int number, WireFields fields)
{
    const WireFields found = occurrencesOf(number, fields);
    return found.empty() ? WireField() : found.back();
}

class ProtobufReader
{
public:
    ProtobufReader(const Payload &payload, google::protobuf::util::TypeResolver &resolver,
                   std::string &out)
        : m_resolver(resolver)
        , m_maxBytes(Schema::maxJsonBytes(payload))
        , m_out(out)
    {}

    Result<> readAll(const Descriptor &type, QByteArrayView bytes)
    {
        const WireField whole{.bytes = bytes};
        return putMessage(type, {&whole, 1}, 1) ? Result<>() : m_walk.failure();
    }

private:
    /// A message's known fields and its unknown ones, each in order of number.
    struct Fields
    {
        std::vector<WireField> known;
        std::vector<WireField> unknown;
    };

    bool malformed() { return m_walk.because(Tr::tr("The bytes are not Protobuf's.")); }

    bool takeNumber(QByteArrayView &rest, quint64 &number)
    {
        return takeVarint(rest, number) || (rest.isEmpty() ? m_walk.cutShort() : malformed());
    }

    bool takeValue(QByteArrayView &rest, WireField &wire, int depth)
    {
        if (wire.type == Varint)
            return takeNumber(rest, wire.bits);
        if (wire.type == GroupStart)
            return takeGroup(rest, wire, depth + 1);
        quint64 size = wire.type == Fixed64 ? 8 : 4;
        if (wire.type == Sized && !takeNumber(rest, size))
            return false;
        if (size > quint64(rest.size()))
            return m_walk.cutShort();
        wire.bytes = rest.first(qsizetype(size));
        rest = rest.sliced(qsizetype(size));
        if (wire.type != Sized)
            wire.bits = size == 8 ? qFromLittleEndian<quint64>(wire.bytes.data())
                                  : qFromLittleEndian<quint32>(wire.bytes.data());
        return true;
    }

    bool takeField(QByteArrayView &rest, WireField &wire, int depth)
    {
        quint64 tag = 0;
        if (!takeNumber(rest, tag))
            return false;
        if (tag < 8 || tag > UINT32_MAX || tag % 8 > Fixed32)
            return malformed();
        wire = {int(tag / 8), int(tag % 8)};
        return wire.type == GroupEnd || takeValue(rest, wire, depth);
    }

    bool takeGroup(QByteArrayView &rest, WireField &group, int depth)
    {
        if (depth > Schema::maxDepth)
            return m_walk.tooDeep();
        const char *start = rest.data();
        for (WireField inner; inner.type != GroupEnd || inner.number != group.number;) {
            group.bytes = {start, rest.data()};
            if ((inner.type == GroupEnd && !malformed()) || !takeField(rest, inner, depth))
                return false;
        }
        return true;
    }

    /// The occurrences of a message merge, and the last member of a oneof displaces the others.
    bool split(const Descriptor &type, WireFields pieces, Fields &fields, int depth)
    {
        std::map<int, std::pair<int, size_t>> chosen; // By oneof: its member, and since where.
        for (const WireField &piece : pieces) {
            for (QByteArrayView rest = piece.bytes; !rest.isEmpty();) {
                WireField wire;
                const bool isRead =
                    takeField(rest, wire, depth) && (wire.type != GroupEnd || malformed());
                const FieldDescriptor *field = declarationOf(wire, type);
                if (!isRead)
                    return field && m_walk.within(QString::fromStdString(field->name()));
                if (field && field->real_containing_oneof()) {
                    auto &last = chosen[field->containing_oneof()->index()];
                    last = last.first == wire.number ? last
                                                     : std::pair(wire.number, fields.known.size());
                }
                (field ? fields.known : fields.unknown).push_back(wire);
            }
        }
        bool isSound = true;
        std::erase_if(fields.known, [&](const WireField &wire) {
            const FieldDescriptor *field = chosen.empty() ? nullptr : declarationOf(wire, type);
            const auto *oneof = field ? field->real_containing_oneof() : nullptr;
            const bool isDisplaced =
                oneof && size_t(&wire - fields.known.data()) < chosen[oneof->index()].second;
            isSound = isSound && (!isDisplaced || check(*field, wire, depth));
            return isDisplaced;
        });
        for (std::vector<WireField> *list : {&fields.known, &fields.unknown}) {
            if (!std::ranges::is_sorted(*list, {}, &WireField::number))
                std::ranges::stable_sort(*list, {}, &WireField::number);
        }
        return isSound;
    }

    /// A value that a later one replaces is not shown, but a consumer still fails on a bad one.
    bool check(const FieldDescriptor &field, const WireField &wire, int depth)
    {
        const size_t start = m_out.size();
        const bool isSound = putValue(field, wire, depth);
        m_out.resize(start);
        return isSound;
    }

    bool putMessage(const Descriptor &type, WireFields pieces, int depth)
    {
        if (depth > Schema::maxDepth)
            return m_walk.tooDeep();
        Fields fields;
        if (!split(type, pieces, fields, depth))
            return false;
        if (type.full_name() == confluentDecimal
            && putDecimal(m_out, lastOf(1, fields.known).bytes,
                          qint32(lastOf(3, fields.known).bits)))
            return true;
        if (type.well_known_type() == Descriptor::WELLKNOWNTYPE_UNSPECIFIED || m_isChecking)
            return putFields(type, fields, depth);
        if (type.well_known_type() <= Descriptor::WELLKNOWNTYPE_BOOLVALUE
            && type.field_count() == 1)
            return putValue(*type.field(0), lastOf(1, fields.known), depth);
        return type.well_known_type() == Descriptor::WELLKNOWNTYPE_ANY
                   ? putAny(type, fields, depth)
                   : putWellKnown(type, fields, pieces, depth);
    }

    /// The library spells times and structs. It is given only bytes that have been checked here.
    bool putWellKnown(const Descriptor &type, const Fields &fields, WireFields pieces, int depth)
    {
        const size_t start = m_out.size();
        const QScopedValueRollback checking(m_isChecking, true);
        if (!putFields(type, fields, depth))
            return false;
        std::string bytes;
        for (const WireField &piece : pieces)
            bytes.append(piece.bytes.data(), size_t(piece.bytes.size()));
        std::string spelt;
        std::string compact;
        if (google::protobuf::util::BinaryToJsonString(&m_resolver, typeUrlOf(type), bytes, &spelt)
                .ok()
            && jsontext::putCompact(compact, spelt))
            m_out.replace(start, std::string::npos, compact);
        return true;
    }

    /// A type that the schema does not have stays in base64.
    bool putAny(const Descriptor &type, const Fields &fields, int depth)
    {
        const QByteArray url = lastOf(1, fields.known).bytes.toByteArray();
        const Descriptor *held = type.file()->pool()->FindMessageTypeByName(
            url.mid(url.lastIndexOf('/') + 1).toStdString());
        if (!held)
            return putFields(type, fields, depth);
        m_out += R"({"@type":)";
        jsontext::putString(m_out, url);
        const size_t start = m_out.size();
        const bool isPlain = held->well_known_type() == Descriptor::WELLKNOWNTYPE_UNSPECIFIED
                             && held->full_name() != confluentDecimal;
        if (!isPlain)
            jsontext::putName(m_out, "value");
        const WireField value = lastOf(2, fields.known);
        if (!putMessage(*held, {&value, 1}, depth + 1))
            return false;
        if (isPlain) // Its fields join "@type" in one object.
            m_out.replace(start, 1, m_out.size() == start + 2 ? 0 : 1, ',');
        else
            m_out += '}';
        return true;
    }

    bool putFields(const Descriptor &type, const Fields &fields, int depth)
    {
        m_out += '{';
        for (int index = 0; index < type.field_count(); ++index) {
            const FieldDescriptor &field = *type.field(index);
            if (!putField(field, occurrencesOf(field.number(), fields.known), depth))
                return m_walk.within(QString::fromStdString(field.name()));
        }
        for (WireFields rest = fields.unknown; !rest.empty();) {
            const WireFields same = occurrencesOf(rest.front().number, rest);
            jsontext::putName(m_out, QByteArray::number(rest.front().number).prepend('#'));
            m_out += '[';
            for (const WireField &wire : same) {
                jsontext::separate(m_out);
                if (wire.type == Sized || wire.type == GroupStart)
                    jsontext::putBase64(m_out, wire.bytes);
                else
                    jsontext::putNumber(m_out, wire.bits);
            }
            m_out += ']';
            rest = rest.subspan(same.size());
        }
        m_out += '}';
        return true;
    }

    bool putField(const FieldDescriptor &field, WireFields found, int depth)
    {
        if (m_out.size() + ++m_fieldsSeen > m_maxBytes)
            return m_walk.tooLarge();
        if (field.message_type() && field.message_type()->file()->is_placeholder())
            return true;
        if (found.empty() && field.has_presence())
            return !field.is_required() || m_walk.because(Tr::tr("It is missing."));
        jsontext::putName(m_out, field.name());
        for (; !field.is_repeated() && !field.message_type() && found.size() > 1;
             found = found.subspan(1)) {
            if (!check(field, found.front(), depth))
                return false;
        }
        if (!field.is_repeated())
            return field.message_type()
                       ? putMessage(*field.message_type(), found, depth + 1)
                       : putValue(field, found.empty() ? WireField() : found.back(), depth);
        m_out += field.is_map() ? '{' : '[';
        for (const WireField &wire : found) {
            if (!(field.is_map() ? putEntry(*field.message_type(), wire, depth + 1)
                                 : putItems(field, wire, depth)))
                return false;
        }
        m_out += field.is_map() ? '}' : ']';
        return true;
    }

    bool putEntry(const Descriptor &type, const WireField &wire, int depth)
    {
        Fields entry;
        if (!split(type, {&wire, 1}, entry, depth))
            return false;
        jsontext::separate(m_out);
        const char *quote = type.map_key()->type() == FieldDescriptor::TYPE_STRING ? "" : "\"";
        m_out += quote;
        if (!putValue(*type.map_key(), lastOf(1, entry.known), depth))
            return false;
        m_out += quote;
        m_out += ':';
        return putValue(*type.map_value(), lastOf(2, entry.known), depth);
    }

    bool putItems(const FieldDescriptor &field, const WireField &wire, int depth)
    {
        const bool isPacked = wire.type != wireTypeOf(field);
        QByteArrayView rest = wire.bytes;
        for (bool isFirst = true; isPacked ? !rest.isEmpty() : isFirst; isFirst = false) {
            WireField item = isPacked ? WireField{.type = wireTypeOf(field)} : wire;
            jsontext::separate(m_out);
            if ((isPacked && !takeValue(rest, item, depth)) || !putValue(field, item, depth))
                return false;
        }
        return true;
    }

    bool putValue(const FieldDescriptor &field, const WireField &wire, int depth)
    {
        using enum FieldDescriptor::CppType;
        if (m_out.size() > m_maxBytes)
            return m_walk.tooLarge();
        const quint64 bits = wire.bits;
        switch (field.cpp_type()) {
        case CPPTYPE_INT32:
            return putNumber(field.type() == FieldDescriptor::TYPE_SINT32
                                 ? fromZigzag(quint32(bits))
                                 : qint32(bits));
        case CPPTYPE_INT64:
            return putNumber(field.type() == FieldDescriptor::TYPE_SINT64 ? fromZigzag(bits)
                                                                          : qint64(bits));
        case CPPTYPE_UINT32:
            return putNumber(quint32(bits));
        case CPPTYPE_UINT64:
            return putNumber(bits);
        case CPPTYPE_DOUBLE:
            return putNumber(std::bit_cast<double>(bits));
        case CPPTYPE_FLOAT:
            return putNumber(std::bit_cast<float>(quint32(bits)));
        case CPPTYPE_BOOL:
            m_out += bits == 0 ? "false" : "true";
            return true;
        case CPPTYPE_ENUM:
            if (const auto *symbol = field.enum_type()->FindValueByNumber(qint32(bits)))
                return jsontext::putString(m_out, symbol->name());
            return putNumber(qint32(bits));
        case CPPTYPE_STRING:
            return putText(field, wire.bytes);
        case CPPTYPE_MESSAGE:
            break;
        }
        return putMessage(*field.message_type(), {&wire, 1}, depth + 1);
    }

    bool putNumber(auto number)
    {
        jsontext::putNumber(m_out, number);
        return true;
    }

    bool putText(const FieldDescriptor &field, QByteArrayView bytes)
    {
        if (field.type() == FieldDescriptor::TYPE_BYTES) {
            jsontext::putBase64(m_out, bytes);
            return true;
        }
        return jsontext::putString(m_out, bytes)
               || field.file()->syntax() == google::protobuf::FileDescriptor::SYNTAX_PROTO2
               || m_walk.because(Tr::tr("A string is not UTF-8."));
    }

    google::protobuf::util::TypeResolver &m_resolver;
    size_t m_maxBytes;
    size_t m_fieldsSeen = 0; ///< A field that is absent takes time, though it writes nothing.
    bool m_isChecking = false;
    std::string &m_out;
    WalkFailure m_walk;
};

} // namespace

std::string typeUrlOf(const Descriptor &type)
{
    return std::string(typeUrlPrefix).append("/").append(type.full_name());
}

Result<> decodeProtobuf(const Descriptor &type, const Payload &payload,
                        google::protobuf::util::TypeResolver &resolver, std::string &json)
{
    return ProtobufReader(payload, resolver, json).readAll(type, payload.bytes);
}

} // namespace lagwarden
