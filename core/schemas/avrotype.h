// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/logicaltypes.h"
#include "core/schemas/schema.h"

/// Avro is read here and not by its C library, which allocates whatever a bad length claims.
namespace lagwarden {

/// One type of an Avro schema. The schema owns the types that it points to.
struct AvroType
{
    enum Kind {
        Null,
        Boolean,
        Int,
        Long,
        Float,
        Double,
        Bytes,
        String,
        Record,
        Enum,
        Array,
        Map,
        Union,
        Fixed
    };
    enum Logical { Plain, Time, Decimal, BigDecimal, Uuid, Duration };

    /// A record's field, an enum's symbol or a union's branch.
    struct Member
    {
        QString name;
        std::string quoted; ///< The name as JSON spells it.
        const AvroType *type = nullptr;
        QJsonValue byDefault = QJsonValue::Undefined;
    };

    Kind kind = Null;
    QString name; ///< A named type's full name, or else Avro's word for the kind.
    std::vector<Member> members;
    const AvroType *items = nullptr; ///< The type of an array's items or a map's values.
    int size = 0;                    ///< A fixed's length in bytes.
    int choices = 0;                 ///< How many branches of a union are not null.
    Logical logical = Plain;
    TimeType time;
    int precision = 0;
    int scale = 0;
};

Result<> decodeAvro(const AvroType &type, const Payload &payload, JsonUse use, std::string &json);
Result<QByteArray> encodeAvro(const AvroType &type, const QJsonValue &value);

} // namespace lagwarden
