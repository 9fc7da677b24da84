// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientsyntax.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QStringList>

#include <QTextStream>
#include <optional>

namespace lagwarden {
namespace {

QStringList physicalLines(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
}

QStringView withoutIndent(QStringView text)
{
    while (!text.isEmpty() && text.front().isSpace())
        text = text.mid(1);
    return text;
}

bool continues(QStringView line)
{
    const auto last = std::find_if(line.rbegin(), line.rend(), [](QChar c) { return c != u'\\'; });
    return (last - line.rbegin()) % 2 == 1;
}

QChar controlFor(QChar letter, QStringView letters)
{
    const qsizetype place = letters.indexOf(letter);
    return place < 0 ? letter : QStringView(u"\t\n\r\f\a\b\v")[place];
}

std::optional<QString> unescapedProperty(QStringView text)
{
    QString plain;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\' || at + 1 == text.size()) {
            plain += text[at];
        } else if (text[++at] != u'u') {
            plain += controlFor(text[at], u"tnrf");
        } else {
            const QByteArray unit = QByteArray::fromHex(text.mid(at + 1, 4).toLatin1());
            if (unit.toHex() != text.mid(at + 1, 4).toLatin1().toLower() || unit.size() != 2)
                return std::nullopt;
            plain += QChar(uchar(unit[1]), uchar(unit[0]));
            at += 4;
        }
    }
    return plain;
}

/// Reads as Java's StreamTokenizer does when Kafka has set it up.
class JaasScanner
{
public:
    explicit JaasScanner(QStringView text)
        : m_rest(text)
    {}

    bool atEnd() { return skipBlanks().isEmpty(); }

    bool take(QChar mark)
    {
        if (!skipBlanks().startsWith(mark))
            return false;
        m_rest = m_rest.mid(1);
        return true;
    }

    std::optional<QString> word()
    {
        for (const QChar quote : {u'"', u'\''}) {
            if (take(quote))
                return quoted(quote);
        }
        const auto *end = std::find_if_not(m_rest.begin(), m_rest.end(), [](QChar c) {
            return c.isLetterOrNumber() || QStringView(u"._-$").contains(c);
        });
        const QStringView bare(m_rest.begin(), end);
        m_rest = m_rest.mid(bare.size());
        return bare.isEmpty() ? std::nullopt : std::optional(bare.toString());
    }

private:
    QStringView skipBlanks()
    {
        for (m_rest = withoutIndent(m_rest); m_rest.startsWith(u"//") || m_rest.startsWith(u"/*");
             m_rest = withoutIndent(m_rest)) {
            const QStringView close = m_rest[1] == u'*' ? QStringView(u"*/") : QStringView(u"\n");
            const qsizetype end = m_rest.indexOf(close, 2);
            m_rest = m_rest.mid(end < 0 ? m_rest.size() : end + close.size());
        }
        return m_rest;
    }

    std::optional<QString> quoted(QChar quote)
    {
        const auto isOctal = [this](qsizetype at) {
            return at < m_rest.size() && m_rest[at] >= u'0' && m_rest[at] <= u'7';
        };
        QString text;
        for (qsizetype at = 0; at < m_rest.size(); ++at) {
            if (m_rest[at] == quote) {
                m_rest = m_rest.mid(at + 1);
                return text;
            }
            if (m_rest[at] != u'\\' || at + 1 == m_rest.size()) {
                text += m_rest[at];
            } else if (!isOctal(++at)) {
                text += controlFor(m_rest[at], u"tnrfabv");
            } else {
                int code = m_rest[at].digitValue();
                for (int more = code <= 3 ? 2 : 1; more > 0 && isOctal(at + 1); --more)
                    code = 8 * code + m_rest[++at].digitValue();
                text += QChar(code);
            }
        }
        return std::nullopt;
    }

    QStringView m_rest;
};

} // namespace

Result<QString> readPropertiesFile(const QString &path)
{
    const Result<QByteArray> content = readFile(path, 1'000'000);
    if (!content)
        return content.failure();
    const bool isUnicode =
        QStringConverter::encodingForData(*content) || QUtf8StringView(*content).isValidUtf8();
    return isUnicode ? QTextStream(*content).readAll() : QString::fromLatin1(*content);
}

Result<ClientLines> parseJavaProperties(const QString &text)
{
    const QStringList lines = physicalLines(text);
    ClientLines entries;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QStringView part = withoutIndent(lines[index]);
        if (part.isEmpty() || part.front() == u'#' || part.front() == u'!')
            continue;
        const int number = int(index) + 1;
        QString line;
        // Java ends the value at a blank after the backslash, which nobody means.
        for (; continues(part.trimmed());
             part =
                 withoutIndent(++index < lines.size() ? QStringView(lines[index]) : QStringView()))
            line += part.trimmed().chopped(1);
        line += part;

        qsizetype end = 0;
        while (end < line.size() && !line[end].isSpace() && line[end] != u'=' && line[end] != u':')
            end += line[end] == u'\\' ? 2 : 1;
        QStringView rest = withoutIndent(QStringView(line).mid(end));
        if (rest.startsWith(u'=') || rest.startsWith(u':'))
            rest = rest.mid(1);
        const std::optional<QString> key = unescapedProperty(QStringView(line).left(end));
        const std::optional<QString> value = unescapedProperty(rest);
        if (!key || !value)
            return Failure{
                Tr::tr("line %1: \\u must be followed by four hexadecimal digits.").arg(number),
                Tr::tr("In a Windows path, write each backslash twice.")};
        entries.push_back({*key, value->trimmed(), number});
    }
    return entries;
}

Result<ClientLines> parseKcatConfig(const QString &text)
{
    ClientLines entries;
    for (int number = 0; const QString &raw : physicalLines(text)) {
        const QString line = raw.trimmed();
        ++number;
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        const qsizetype split = line.indexOf(u'=');
        if (split < 1)
            return Failure{Tr::tr("line %1: It is not of the form name=value.").arg(number)};
        entries.push_back(
            {line.left(split).trimmed(),
             line.mid(split + 1).trimmed().replace(u"\\:"_s, u":"_s).replace(u"\\="_s, u"="_s),
             number});
    }
    return entries;
}

Result<JaasLogin> parseJaas(const QString &text)
{
    static const QStringList flags = u"required requisite sufficient optional"_s.split(u' ');
    const QString example =
        Tr::tr("It reads like: ScramLoginModule required username=\"…\" password=\"…\";");
    JaasScanner scanner(text);
    JaasLogin login{scanner.word().value_or(QString())};
    if (login.module.isEmpty() || !flags.contains(scanner.word().value_or(QString()).toLower()))
        return Failure{Tr::tr("It does not begin with a login module and \"required\"."), example};
    while (!scanner.take(u';') && !scanner.atEnd()) {
        const std::optional<QString> name = scanner.word();
        const std::optional<QString> value =
            name && scanner.take(u'=') ? scanner.word() : std::nullopt;
        if (!value)
            return Failure{Tr::tr("Its option number %1 cannot be read; check the quotes.")
                               .arg(login.options.size() + 1),
                           example};
        login.options.emplace_back(*name, *value);
    }
    if (!scanner.atEnd())
        return Failure{Tr::tr("It may name only one login module.")};
    return login;
}

} // namespace lagwarden
