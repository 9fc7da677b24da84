// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/runbookedit.h"

#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/runbook/itemtables.h"

#include <QProcess>
#include <QRegularExpression>

#include <sstream>

namespace lagwarden {

using namespace tomlvalues;

namespace {

struct Speller
{
    QString operator()(const QString &text) const { return text; }
    QString operator()(bool flag) const { return flag ? u"true"_s : QString(); }
    QString operator()(Runbook::Kind kind) const { return runbookKinds().at(kind); }
    QString operator()(std::optional<int> count) const
    {
        return count ? QString::number(*count) : QString();
    }
    QString operator()(std::optional<double> rate) const
    {
        return rate ? QString::number(*rate, 'g', 15) : QString();
    }
    QString operator()(std::optional<Millis> span) const
    {
        return span ? spellDuration(*span) : QString();
    }
    /// Quotes the words so that QProcess::splitCommand() reads them back.
    QString operator()(QStringList words) const
    {
        for (QString &word : words) {
            word.replace(u'"', uR"(""")"_s);
            if (word.contains(u' '))
                word = u'"' + word + u'"';
        }
        return words.join(u' ');
    }
};

QString quoted(const QString &text)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

QString literalFor(const RunbookField &field, const QString &typed)
{
    static const QRegularExpression whole(uR"(^[1-9]\d{0,14}$)"_s);
    if (field.holds<QStringList>()) {
        QStringList words = QProcess::splitCommand(typed);
        for (QString &word : words)
            word = quoted(word);
        return u'[' + words.join(u", "_s) + u']';
    }
    const bool isBare =
        field.holds<bool>() || (!field.holds<QString>() && whole.match(typed).hasMatch());
    return isBare ? typed : quoted(typed);
}

/// toml++ counts lines and code points, from 1.
qsizetype offsetOf(const QString &toml, const toml::source_position &position)
{
    qsizetype offset = 0;
    for (quint32 line = 1; line < position.line; ++line)
        offset = toml.indexOf(u'\n', offset) + 1;
    for (quint32 column = 1; column < position.column && offset < toml.size(); ++column)
        offset += toml.at(offset).isHighSurrogate() ? 2 : 1;
    return offset;
}

} // namespace

QString newRunbookFile(const QString &group)
{
    return u"version = 1\ngroup = %1\n\n"_s.arg(quoted(group))
           + Tr::tr("# Steps of this group's own join the checklist of its incidents:\n"
                    "# [[item]]\n"
                    "# phase = \"stop\"\n"
                    "# title = \"Switch off the enrichment call\"\n"
                    "# how = \"Set the flag in the admin console.\"\n");
}

QString fieldText(const Runbook &runbook, const RunbookField &field)
{
    return std::visit([&runbook](auto member) { return Speller()(runbook.*member); }, field.member);
}

Result<QString> withField(const QString &toml, const RunbookField &field, const QString &typed)
{
    const Result<toml::table> table = parseToml(toml.toUtf8(), Tr::tr("The file"), 1);
    if (!table)
        return table.failure();
    QString text = toml.endsWith(u'\n') ? toml : toml + u'\n';
    const auto afterLineOf = [&text](const toml::node &node) {
        return text.indexOf(u'\n', offsetOf(text, node.source().end)) + 1;
    };
    qsizetype afterSettings = 0;
    for (const auto &[key, node] : *table) {
        if (keyName(key) == field.key) {
            const qsizetype line = offsetOf(text, {key.source().begin.line, 1});
            const qsizetype begin = offsetOf(text, node.source().begin);
            return typed.isEmpty() ? text.remove(line, afterLineOf(node) - line)
                                   : text.replace(begin, offsetOf(text, node.source().end) - begin,
                                                  literalFor(field, typed));
        }
        if (!node.is_array_of_tables() && !node.is_table())
            afterSettings = std::max(afterSettings, afterLineOf(node));
    }
    if (!typed.isEmpty())
        text.insert(afterSettings, u"%1 = %2\n"_s.arg(field.key, literalFor(field, typed)));
    return text;
}

} // namespace lagwarden
