// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace lagwarden {

enum class Language { English, Chinese };

QString codeOf(Language language);
Result<Language> parseLanguage(const QString &code);

/// Picks the first of the user's languages, such as `zh-Hans-CN`, that has a translation.
Language bestLanguage(const QStringList &preferred);

/// Returns nothing if the user has chosen to follow the system's language.
std::optional<Language> savedLanguage();
void saveLanguage(std::optional<Language> language);

/// Sets the language of all text that is made from now on, so it comes before the first window.
/// English needs it too, because its singular forms are translations.
void speak(Language language);
Language spokenLanguage();

} // namespace lagwarden
