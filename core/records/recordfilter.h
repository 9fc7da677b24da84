// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/decoder.h"

namespace lagwarden {

/// What a record must hold to be found. All that is given must hold, and letter case counts.
struct RecordFilter
{
    QString anywhere; ///< Text in the key, a header or the value.
    QString key;      ///< Text in the key.
    QString header;   ///< `NAME`, or `NAME=TEXT` for text in its value.
    QString field; ///< `PATH=VALUE`, such as `items.sku=A7`, for a whole field of the value or key.
    bool isUndecodable = false;

    bool isEmpty() const { return *this == RecordFilter(); }
    Result<> check() const;
    bool operator==(const RecordFilter &) const = default;
};

/// Tests records against a filter, and decodes only as much as it must.
class RecordMatcher
{
public:
    RecordMatcher(const RecordFilter &filter, Decoder &decoder);

    /// `isUndecodable` is left to the caller, who knows what is usual on the topic.
    bool matches(const QString &topic, const Record &record);
    /// Whether the last record might have matched, had it been possible to decode it.
    bool isInDoubt() const { return m_isInDoubt; }

private:
    /// Text to find, as it stands in bytes and as it would in JSON.
    struct Needle
    {
        explicit Needle(const QString &text);
        bool isIn(QByteArrayView bytes) const;
        bool isInJson(std::string_view json) const;

        std::string plain;
        std::vector<std::string> inJson;
        std::optional<qint64> number;
        bool hasPunctuation = false;
    };

    const Decoded &decoded(const QString &topic, const Record &record, RecordPart part);
    bool holds(const Needle &needle, const QString &topic, const Record &record, RecordPart part);
    bool hasField(const QString &topic, const Record &record, RecordPart part);
    bool hasHeader(const Record &record) const;

    RecordFilter m_filter;
    Decoder &m_decoder;
    Needle m_anywhere;
    Needle m_key;
    QByteArray m_headerName;
    Needle m_headerValue;
    QStringList m_path;
    QString m_fieldText;
    Needle m_fieldValue;
    Decoded m_decoded;
    bool m_isInDoubt = false;
};

} // namespace lagwarden
