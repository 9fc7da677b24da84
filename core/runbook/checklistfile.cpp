// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/checklistfile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/runbook/itemtables.h"

namespace lagwarden {

using namespace tomlvalues;

Result<Checklist> parseChecklist(const QString &toml, const QString &origin)
{
    const Result<toml::table> table = parseToml(toml.toUtf8(), origin, 1);
    if (!table)
        return table.failure();
    Checklist checklist{Tr::tr("Checklist")};
    for (const auto &[key, node] : *table) {
        const QString name = keyName(key);
        Result<> read;
        if (name == u"item") {
            if (read = assign(checklist.items, readItems(node, origin)); !read)
                return read.failure();
        } else if (name == u"title") {
            read = assign(checklist.title, textOf(node));
        } else if (name != u"version") {
            read = Failure{Tr::tr("There is no setting \"%1\".").arg(name),
                           Tr::tr("A checklist has a version, a title and [[item]] tables.")};
        }
        if (!read)
            return located(origin, node.source(), read.failure());
    }
    if (checklist.items.empty())
        return Failure{Tr::tr("%1 has no [[item]].").arg(origin)};
    return checklist;
}

QByteArray standardChecklistFile()
{
    return *readFile(u":/checklist.toml"_s, 1'000'000);
}

Checklist standardChecklist()
{
    Checklist checklist =
        *parseChecklist(QString::fromUtf8(standardChecklistFile()), u"checklist.toml"_s);
    const auto translate = [](QString &text) { text = Tr::tr(qUtf8Printable(text)); };
    translate(checklist.title);
    for (ChecklistItem &item : checklist.items) {
        translate(item.title);
        translate(item.how);
    }
    return checklist;
}

} // namespace lagwarden
