// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/csv.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>

namespace lagwarden {
namespace {

QString csvField(const QVariant &value)
{
    if (value.typeId() == QMetaType::Double)
        return QString::number(value.toDouble(), 'f', 2);
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString || text.isEmpty())
        return text;
    if (QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    text = withoutControls(text);
    // Semicolons and tabs too: some spreadsheets split on them.
    const auto needsQuotes = [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); };
    if (std::ranges::any_of(text, needsQuotes))
        return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
    return text;
}

} // namespace

QStringList csvFields(QStringView line, QChar separator)
{
    QStringList fields(1);
    bool isQuoted = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i] == separator && !isQuoted)
            fields.emplace_back();
        else if (line[i] != u'"')
            fields.back() += line[i];
        else if (isQuoted && line.sliced(i + 1).startsWith(u'"'))
            fields.back() += line[++i];
        else
            isQuoted = !isQuoted;
    }
    return fields;
}

QString csvLine(const QVariantList &fields, QChar separator)
{
    QStringList spelt;
    for (const QVariant &field : fields)
        spelt << csvField(field);
    return spelt.join(separator);
}

} // namespace lagwarden
