// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/offsetfile.h"

#include "core/assessment/wording.h"
#include "core/base/csv.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetplan.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace lagwarden {
namespace {

struct FileColumns
{
    std::optional<qsizetype> group;
    qsizetype topic = 0;
    qsizetype partition = 1;
    qsizetype offset = 2;
    qsizetype count = 3;
};

/// Splits a line, and drops the empty fields at its end.
QStringList fieldsOf(const QString &line, QChar separator)
{
    QStringList fields =
        separator == u' ' ? line.simplified().split(u' ') : csvFields(line, separator);
    for (QString &field : fields)
        field = field.trimmed();
    while (!fields.isEmpty() && fields.back().isEmpty())
        fields.removeLast();
    return fields;
}

/// Finds the first separator that splits the line in three. Commas come late, as they group digits.
std::optional<QChar> separatorOf(const QString &line)
{
    for (const QChar separator : QStringView(u"\t;|, ")) {
        if (fieldsOf(line, separator).size() >= 3)
            return separator;
    }
    return std::nullopt;
}

Result<std::optional<FileColumns>> headerColumns(const QStringList &fields)
{
    static const QRegularExpression notLetter(u"[^a-z]"_s);
    QStringList names;
    for (const QString &field : fields)
        names << field.toLower().remove(notLetter);
    const auto find = [&names](const QString &pattern) {
        return names.indexOf(QRegularExpression(pattern));
    };
    const qsizetype group = find(u"(consumer)?group(id|name)?"_s);
    const qsizetype topic = find(u"topic(name)?"_s);
    const qsizetype partition = find(u"partition(id)?"_s);
    if (topic < 0 || partition < 0)
        return std::optional<FileColumns>();
    // Apache's dry run calls it NEW-OFFSET, and its --describe CURRENT-OFFSET.
    for (const QString &name :
         {u"(new|target)(offset)?"_s, u"offset"_s, u"(current|committed)(offset)?"_s}) {
        if (find(name) >= 0)
            return std::optional(FileColumns{group < 0 ? std::nullopt : std::optional(group), topic,
                                             partition, find(name), fields.size()});
    }
    return Failure{Tr::tr("The header names no column \"offset\".")};
}

/// Apache's tool prints these on the same stream as its export.
bool isApacheNotice(const QString &line)
{
    static const QRegularExpression notice(
        uR"(^\s*"?(warn(ing)?:|error:|SLF4J|\[\d{4}-\d\d-\d\d [\d:,.]+\] (WARN|INFO|ERROR)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(notice);
}

/// A spreadsheet saves its unused rows like this, and may save a million of them.
bool isEmptyRow(QStringView line)
{
    return std::ranges::all_of(line, [](QChar mark) {
        return mark == u',' || mark == u';' || mark == u'|' || mark == u'"' || mark == u'\x1a'
               || mark.isSpace();
    });
}

/// In a row such as `orders,0,41,391`, the fields from `first` on are one offset.
std::optional<Failure> splitOffsetIn(const QStringList &fields, qsizetype first)
{
    static const QRegularExpression grouped(uR"(\A\d+,([1-9]\d{0,2}(?:,\d{3})+)\z)"_s);
    const QString offset = grouped.match(fields.mid(first - 1).join(u',')).captured(1);
    if (offset.isEmpty() || fields.size() <= first + 1)
        return std::nullopt;
    return Failure{
        Tr::tr("The commas in the offset %1 split it into several values.").arg(offset),
        Tr::tr("Write it as %1, or put it in quotes.").arg(QString(offset).remove(u','))};
}

class OffsetReader
{
public:
    explicit OffsetReader(QString group)
        : m_group(std::move(group))
    {}

    Result<> take(const QString &line);

    OffsetFile file;
    std::set<QString> otherGroups;

private:
    Result<> takeRow(const QStringList &fields);

    QString m_group;
    std::optional<QChar> m_separator;
    std::optional<FileColumns> m_columns;
    bool m_hasHeader = false;
};

Result<> OffsetReader::take(const QString &line)
{
    static const QRegularExpression fence(uR"(^```\w*$)"_s);
    // A line with a number for a field is a row, however it is broken, and never a title.
    static const QRegularExpression rowLike(
        uR"([,;|\t]\s*"?-?\p{Nd}[\p{Nd}.]*([eE][+-]?\d+)?"?\s*([,;|\t]|$)|^\S+( +\S+)? +\d+ +-?\d+\s*$)"_s);
    if (line.contains(fence))
        return {};
    const std::optional<QChar> separator = m_separator ? m_separator : separatorOf(line);
    const QStringList fields = fieldsOf(line, separator.value_or(u','));
    const bool isComment = line.trimmed().startsWith(u'#') && fields.front() != m_group;
    if (!isComment && !isApacheNotice(line) && !line.contains(rowLike)) {
        const Result<std::optional<FileColumns>> header = headerColumns(fields);
        if (!header)
            return header.failure();
        if (*header) {
            m_separator = separator;
            m_columns = *header;
            m_hasHeader = true;
            return {};
        }
    }
    if (isComment || isApacheNotice(line) || (!m_columns && !line.contains(rowLike))) {
        file.ignored << line.simplified().left(200);
        return {};
    }
    if (!m_columns) {
        for (const qsizetype offsetColumn : {2, 3}) {
            if (const std::optional<Failure> split = splitOffsetIn(fields, offsetColumn);
                split && separator == u',')
                return *split;
        }
        m_separator = separator;
        m_columns = fields.size() == 4 ? FileColumns{0, 1, 2, 3, 4} : FileColumns();
    }
    return takeRow(fields);
}

Result<> OffsetReader::takeRow(const QStringList &fields)
{
    const FileColumns &columns = *m_columns;
    const qsizetype needed =
        std::max({columns.group.value_or(0), columns.topic, columns.partition, columns.offset}) + 1;
    if (fields.size() > columns.count && m_separator == u',') {
        const qsizetype extra = fields.size() - columns.count;
        if (const std::optional<Failure> split =
                splitOffsetIn(fields.first(columns.offset + 1 + extra), columns.offset))
            return *split;
    }
    if (fields.size() < needed || fields.size() > columns.count) {
        return Failure{
            Tr::tr("It has %1 values where %2 are expected.").arg(fields.size()).arg(columns.count),
            Tr::tr("A row is topic,partition,offset or group,topic,partition,offset.")};
    }
    if (columns.group && fields[*columns.group] != m_group.trimmed()) {
        otherGroups.insert(printable(fields[*columns.group]).left(60));
        return {};
    }
    const QString &topic = fields[columns.topic];
    if (!isTopicName(topic))
        return Failure{Tr::tr("\"%1\" is not a topic's name.").arg(printable(topic).left(60))};
    const Result<qint64> partition = parseOffset(fields[columns.partition]);
    if (!partition || *partition < 0 || *partition > std::numeric_limits<int>::max())
        return Failure{Tr::tr("\"%1\" is not a partition's number.")
                           .arg(printable(fields[columns.partition]).left(60))};
    if (m_hasHeader && fields[columns.offset] == u"-") { // Apache's mark for no commit.
        file.ignored << fields.join(u' ').left(200);
        return {};
    }
    const Result<qint64> offset = parseOffset(fields[columns.offset]);
    if (!offset)
        return offset.failure();

    if (*offset < 0) // Other tools write -1 for unknown, which must not become the log's start.
        return Failure{Tr::tr("The offset %1 is negative.").arg(*offset)};

    const auto row = file.offsets.try_emplace({topic, int(*partition)}, *offset).first;
    if (row->second != *offset) {
        return Failure{Tr::tr("%1 is given both %2 and %3.")
                           .arg(nameOf(row->first), formatExact(row->second), formatExact(*offset)),
                       Tr::tr("Delete the wrong row.")};
    }
    if (std::ssize(file.offsets) > maxResetPartitions)
        return Failure{
            Tr::tr("One reset takes at most %1 partitions.").arg(formatExact(maxResetPartitions))};
    return {};
}

} // namespace

QByteArray spellOffsets(const Offsets &offsets)
{
    QByteArray text; // A topic's name never needs quotes.
    for (const auto &[id, offset] : offsets)
        text += id.topic.toUtf8() + ',' + QByteArray::number(id.partition) + ','
                + QByteArray::number(offset) + '\n';
    return text;
}

Result<qint64> parseOffset(const QString &text)
{
    // An offset has no fraction, so 3.600 can only be thousands. 3.000 could also be a 3.
    static const QRegularExpression whole(
        uR"(^([+-]?)(?|(\d+)|([1-9]\d{0,2}(?:([,.'’ _])\d{3})(?:\3\d{3})*))(?:[.,]0{1,2})?$)"_s);
    static const QRegularExpression ambiguous(uR"(^[+-]?\d{1,3}\.000$)"_s);
    static const QRegularExpression rounded(uR"(^[\d.,]+e\+?\d+$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression notDigit(uR"(\D)"_s);
    const QString spelling =
        text.normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', u'-');
    const QString shown = printable(spelling).left(60);
    if (spelling.contains(rounded)) {
        return Failure{
            Tr::tr("\"%1\" has been rounded by a spreadsheet.").arg(shown),
            Tr::tr("Format the column as a number with no decimals, and save it again.")};
    }
    const QRegularExpressionMatch match = whole.match(spelling);
    bool fits = false;
    const qint64 number =
        (match.captured(1) + match.captured(2).remove(notDigit)).toLongLong(&fits);
    if (!fits || spelling.contains(ambiguous))
        return Failure{Tr::tr("\"%1\" is not an exact whole number.").arg(shown),
                       Tr::tr("Write all its digits, like 48129224.")};
    return number;
}

Result<OffsetFile> parseOffsetFile(const QByteArray &content, const QString &group,
                                   const QString &origin)
{
    constexpr qsizetype longestLine = 40'000; // A group's name may have 32,767 bytes.
    const QString text =
        QTextStream(content).readAll().replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    // An export of all groups has rows that are not used, so this is above the most partitions.
    constexpr qsizetype maxRows = 500'000;
    for (qsizetype rows = 0; const QStringView line : qTokenize(text, u'\n')) {
        if (!isEmptyRow(line) && ++rows > maxRows)
            return Failure{Tr::tr("%1 has over %2 rows.").arg(origin, formatExact(maxRows))};
    }
    OffsetReader reader(group);
    for (qsizetype number = 0; const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        const Result<> taken =
            line.size() > longestLine || reader.file.ignored.size() > maxResetPartitions
                ? Failure{Tr::tr("This is not a file of offsets.")}
            : isEmptyRow(line) ? Result<>()
                               : reader.take(line.toString());
        if (!taken)
            return Failure{Tr::tr("%1, line %2: %3")
                               .arg(origin, QString::number(number), taken.failure().what),
                           taken.failure().next};
    }
    reader.file.otherGroups = {reader.otherGroups.begin(), reader.otherGroups.end()};
    if (!reader.file.offsets.empty())
        return reader.file;
    if (!reader.otherGroups.empty()) {
        return Failure{
            Tr::tr("%1 has no row for group %2.").arg(origin, printable(group)),
            Tr::tr("Its first column names: %1.").arg(listText(reader.file.otherGroups))};
    }
    return Failure{Tr::tr("%1 has no offsets.").arg(origin),
                   reader.file.ignored.isEmpty()
                       ? Tr::tr("A row is topic,partition,offset.")
                       : Tr::tr("It says: %1").arg(printable(reader.file.ignored.front()))};
}

Result<OffsetFile> loadOffsetFile(const QString &path, const QString &group)
{
    const Result<QByteArray> content = readFile(path, 50'000'000);
    if (!content)
        return content.failure();
    return parseOffsetFile(*content, group, QDir::toNativeSeparators(path));
}

} // namespace lagwarden
