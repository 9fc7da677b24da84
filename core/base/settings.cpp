// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/settings.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>
#include <QSettings>

namespace lagwarden::settings {
namespace {

constexpr int formatVersion = 1;

QSettings file()
{
    return {settingsDirectory() + u"/settings.ini"_s, QSettings::IniFormat};
}

} // namespace

QVariant value(const QString &key, const QVariant &otherwise)
{
    return file().value(key, otherwise);
}

Result<> check()
{
    const QSettings settings = file();
    std::ignore = settings.allKeys(); // The file is parsed only as far as it is asked for.
    if (settings.status() == QSettings::NoError)
        return {};
    return Failure{Tr::tr("%1 cannot be read.").arg(QDir::toNativeSeparators(settings.fileName())),
                   Tr::tr("Mend it, or move it away.")};
}

void setValue(const QString &key, const QVariant &value)
{
    QSettings settings = file();
    if (settings.value("version").toInt() > formatVersion)
        return; // A newer Lagwarden's file stays as it is.
    settings.setValue("version", formatVersion);
    settings.setValue(key, value);
}

} // namespace lagwarden::settings
