// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/team/teamsettings.h"

#include "core/base/text.h"
#include "core/profile/tomlvalues.h"
#include "core/runbook/itemtables.h"
#include "core/runbook/teamfiles.h"

#include <QDir>

namespace lagwarden {

using namespace Qt::StringLiterals;

Result<bool> isSharingSwitchedOn(const QString &folder)
{
    using namespace tomlvalues;
    const QString path = folder + u"/team.toml"_s;
    if (!QFile::exists(path)) {
        if (QDir(folder).isEmpty() && !TeamFiles::checkFolder())
            return Failure{Tr::tr("The team folder %1 is missing or empty.")
                               .arg(QDir::toNativeSeparators(folder))};
        return false;
    }
    const QString origin = QDir::toNativeSeparators(path);
    const Result<QString> text = readTeamFile(path);
    const Result<toml::table> table = text ? parseToml(text->toUtf8(), origin, 1) : text.failure();
    if (!table)
        return table.failure();
    bool shares = false;
    for (const auto &[key, node] : *table) {
        const QString name = keyName(key);
        Result<> read;
        if (name == u"share")
            read = assign(shares, flagOf(node));
        else if (name != u"version")
            read = Failure{Tr::tr("There is no setting \"%1\".").arg(name),
                           Tr::tr("This file has only version and share.")};
        if (!read)
            return located(origin, node.source(), read.failure());
    }
    return shares;
}

} // namespace lagwarden
