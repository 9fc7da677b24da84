// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/configproviders.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

constexpr qint64 maxProvidedBytes = 1'000'000;

} // namespace

ConfigProviders::ConfigProviders(const ClientLines &lines, const QDir &folder)
    : m_folder(folder)
{
    for (const ClientLine &line : lines) {
        if (line.key.startsWith(u"config.providers.", Qt::CaseInsensitive))
            m_settings[line.key.toLower()] = line.value;
    }
}

QString ConfigProviders::setting(const QString &provider, const QString &name) const
{
    const auto found = m_settings.find(u"config.providers.%1.%2"_s.arg(provider.toLower(), name));
    return found == m_settings.end() ? QString() : found->second;
}

Result<QString> ConfigProviders::fill(const QString &value)
{
    // Unlike Kafka's own pattern, this one leaves a Windows drive with its path.
    static const QRegularExpression placeholder(
        uR"(\$\{([\w.-]{1,40}):(?:((?:[A-Za-z]:(?=[/\\]))?[^}:]{0,4000}):)?([^}]{1,500})\})"_s);
    constexpr int maxPlaceholders = 20;
    QString filled;
    qsizetype end = 0;
    for (int count = 0; const QRegularExpressionMatch &match : placeholder.globalMatch(value)) {
        if (!m_folder)
            return value;
        if (++count > maxPlaceholders)
            return Failure{
                Tr::tr("A value may have at most %1 placeholders.").arg(maxPlaceholders)};
        Result<QString> found = lookUp(match.captured(1), match.captured(2), match.captured(3));
        if (!found)
            return found;
        filled += value.mid(end, match.capturedStart() - end) + *found;
        end = match.capturedEnd();
    }
    m_sources.removeDuplicates();
    return (filled + value.mid(end)).trimmed();
}

Result<QString> ConfigProviders::lookUp(const QString &provider, QString path, const QString &key)
{
    const QString named = setting(provider, u"class"_s).section(u'.', -1);
    const auto is = [&](QStringView kind, const QStringList &usualNames) {
        return named.isEmpty() ? usualNames.contains(provider, Qt::CaseInsensitive) : named == kind;
    };
    if (is(u"EnvVarConfigProvider", {u"env"_s}))
        return fromVariable(provider, key);
    const bool isFolder = is(u"DirectoryConfigProvider", {u"dir"_s, u"directory"_s});
    if (!isFolder && !is(u"FileConfigProvider", {u"file"_s}))
        return Failure{
            Tr::tr("Lagwarden cannot run the config provider \"%1\".").arg(provider),
            Tr::tr("It knows Kafka's own for files, directories and environment variables.")};

    path = QDir::cleanPath(m_folder->absoluteFilePath(isFolder ? path + u'/' + key : path));
    const QStringList allowed =
        setting(provider, u"param.allowed.paths"_s).split(u',', Qt::SkipEmptyParts);
    if (!allowed.isEmpty() && std::ranges::none_of(allowed, [&path](const QString &place) {
            return (path + u'/').startsWith(QDir::cleanPath(place.trimmed() + u"/x"_s).chopped(1));
        }))
        return Failure{Tr::tr("%1 is not among the provider's allowed.paths.").arg(path)};
    if (!QFileInfo(path).isFile())
        return Failure{Tr::tr("Its config provider names %1, but there is no such file.")
                           .arg(QDir::toNativeSeparators(path))};
    m_sources << QDir::toNativeSeparators(path);
    if (!isFolder)
        return fromFile(path, key);
    // An editor ends the file with a line break, which would also end a quoted JAAS value.
    const Result<QString> content = readTextFile(path, maxProvidedBytes);
    return content ? Result(content->trimmed()) : content;
}

Result<QString> ConfigProviders::fromVariable(const QString &provider, const QString &name)
{
    const QString allowed = setting(provider, u"param.allowlist.pattern"_s);
    if (!allowed.isEmpty()
        && !name.contains(QRegularExpression(QRegularExpression::anchoredPattern(allowed))))
        return Failure{Tr::tr("%1 does not match the provider's allowlist.pattern.").arg(name)};
    if (!qEnvironmentVariableIsSet(name.toLocal8Bit().constData()))
        return Failure{Tr::tr("The environment variable %1 is not set.").arg(name)};
    m_sources << u'$' + name;
    return qEnvironmentVariable(name.toLocal8Bit().constData());
}

Result<QString> ConfigProviders::fromFile(const QString &path, const QString &key)
{
    if (!m_files.contains(path)) {
        const Result<QString> text = readPropertiesFile(path);
        m_files[path] = text ? parseJavaProperties(*text) : text.failure();
    }
    const Result<ClientLines> &lines = m_files.at(path);
    if (!lines)
        return lines.failure();
    const auto last = std::find_if(lines->rbegin(), lines->rend(),
                                   [&key](const ClientLine &line) { return line.key == key; });
    if (last == lines->rend())
        return Failure{Tr::tr("%1 has no setting \"%2\".")
                           .arg(QDir::toNativeSeparators(path), shortened(key, 80))};
    return last->value;
}

} // namespace lagwarden
