// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/language.h"

#include "core/base/home.h"
#include "core/base/settings.h"
#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lagwarden {
namespace {

const QString languageSetting = u"language"_s;

void translateFrom(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString codeOf(Language language)
{
    return language == Language::Chinese ? u"zh_CN"_s : u"en"_s;
}

Result<Language> parseLanguage(const QString &code)
{
    const QLocale locale(code.trimmed());
    if (locale.language() == QLocale::English)
        return Language::English;
    if (locale.script() == QLocale::SimplifiedHanScript)
        return Language::Chinese;
    return Failure{Tr::tr("The language is en or zh_CN.")};
}

Language bestLanguage(const QStringList &preferred)
{
    for (const QString &code : preferred) {
        if (const Result<Language> language = parseLanguage(code))
            return *language;
    }
    return Language::English;
}

std::optional<Language> savedLanguage()
{
    const Result<Language> saved = parseLanguage(settings::value(languageSetting).toString());
    return saved ? std::optional(*saved) : std::nullopt;
}

void saveLanguage(std::optional<Language> language)
{
    settings::setValue(languageSetting, language ? codeOf(*language) : u"system"_s);
}

void speak(Language language)
{
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(QLocale(codeOf(language)));
    // conda-forge's Qt does not read the qt.conf of a macOS bundle.
    translateFrom(u"qtbase_"_s + codeOf(language),
                  bundledFolder(u"Resources/translations"_s)
                      .value_or(QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
    translateFrom(u"lagwarden_"_s + codeOf(language), u":/translations"_s);
}

Language spokenLanguage()
{
    return bestLanguage({QLocale().name()});
}

} // namespace lagwarden
