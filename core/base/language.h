// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace lagwarden {

enum class Language { English, Chinese };

/// `en` or `zh_CN`.
QString codeOf(Language language);
Result<Language> parseLanguage(const QString &code);

/// The first of someone's languages, such as `zh-Hans-CN`, that Lagwarden speaks.
Language bestLanguage(const QStringList &preferred);

/// Nothing while the system's is followed.
std::optional<Language> savedLanguage();
void saveLanguage(std::optional<Language> language);

/// Sets the language of all text that is made from now on, so it comes before the first window.
/// English needs it too, because its singular forms are translations.
void speak(Language language);
Language spokenLanguage();

} // namespace lagwarden
