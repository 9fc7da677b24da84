// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/tomlvalues.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace lagwarden::tomlvalues {
namespace {

/// Chats, wikis and word processors change these characters, and the change is hard to see.
std::optional<Failure> editorsMistakeIn(const QByteArray &bytes)
{
    static const QRegularExpression plainText(uR"("(?:[^"\\]|\\.)*+"|#.*)"_s);
    const QString line = QString::fromUtf8(bytes).remove(plainText);
    const auto hasOneOf = [&line](QStringView marks) {
        return std::ranges::any_of(marks, [&line](QChar mark) { return line.contains(mark); });
    };
    if (hasOneOf(u"“”„‘’«»＂"))
        return Failure{Tr::tr("It has curly quotes, as a chat or a word processor makes them."),
                       Tr::tr("Type straight quotes (\") in their place.")};
    if (hasOneOf(u"\u00a0\u3000＝，"))
        return Failure{Tr::tr("It has a no-break space, or a full-width space, = or comma."),
                       Tr::tr("Type the plain character in its place.")};
    return std::nullopt;
}

} // namespace

Result<toml::table> parseToml(const QByteArray &toml, const QString &origin, int latest,
                              Secrets secrets)
{
    // toml++ limits the nesting of values, but walks a dotted key's tables by recursion.
    constexpr qsizetype maxDots = 500;
    for (int number = 1; const QByteArray &line : toml.split('\n')) {
        if (line.count('.') > maxDots)
            return Failure{Tr::tr("%1, line %2: A line may hold at most %3 dots.")
                               .arg(origin, QString::number(number), QString::number(maxDots))};
        ++number;
    }
    toml::parse_result parsed =
        toml::parse(std::string_view(toml.constData(), size_t(toml.size())));
    if (!parsed) {
        const toml::parse_error &error = parsed.error();
        if (const std::optional<Failure> typo =
                editorsMistakeIn(toml.split('\n').value(error.source().begin.line - 1)))
            return located(origin, error.source(), *typo);
        // toml++ quotes what it stumbled on.
        const QString what = secrets == Secrets::Held
                                 ? Tr::tr("This line cannot be read.")
                                 : QString::fromUtf8(QByteArrayView(error.description())) + u'.';
        return located(origin, error.source(), {what, Tr::tr("The file is TOML, saved as UTF-8.")});
    }
    toml::table table = std::move(parsed).table();
    const std::optional<qint64> version = table["version"].value_exact<int64_t>();
    if (version < 1) {
        return Failure{Tr::tr("%1 does not give its format version.").arg(origin),
                       Tr::tr("Start it with the line: version = %1").arg(latest)};
    }
    if (version > latest) {
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(origin),
                       Tr::tr("Upgrade to use it. It has not been changed.")};
    }
    return {std::move(table)}; // A copy would lose the line numbers.
}

Failure located(const QString &origin, const toml::source_region &region, Failure failure)
{
    failure.what =
        Tr::tr("%1, line %2: %3").arg(origin, QString::number(region.begin.line), failure.what);
    return failure;
}

Result<QString> textOf(const toml::node &node)
{
    if (const auto *text = node.as_string())
        return QString::fromStdString(text->get());
    return Failure{Tr::tr("This value must be text in quotes.")};
}

Result<QString> numberOrTextOf(const toml::node &node)
{
    if (const auto *whole = node.as_integer())
        return QString::number(whole->get());
    if (const auto *number = node.as_floating_point())
        return QString::number(number->get(), 'f', 4);
    return textOf(node);
}

Result<QStringList> listOf(const toml::node &node)
{
    QStringList list;
    const auto append = [&list](const toml::node &item) {
        const Result<QString> text = textOf(item);
        if (text)
            list << *text;
        return bool(text);
    };
    const toml::array *array = node.as_array();
    if (array ? std::all_of(array->begin(), array->end(), append) : append(node))
        return list;
    return Failure{Tr::tr("This value must be a list of text in quotes.")};
}

Result<bool> flagOf(const toml::node &node)
{
    if (const auto *flag = node.as_boolean())
        return flag->get();
    return Failure{Tr::tr("This value must be true or false, without quotes.")};
}

toml::array arrayOf(const QStringList &list)
{
    toml::array array;
    for (const QString &item : list)
        array.push_back(item.toStdString());
    return array;
}

} // namespace lagwarden::tomlvalues
