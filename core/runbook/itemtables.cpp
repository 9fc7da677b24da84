// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/itemtables.h"

#include "core/assessment/finding.h"
#include "core/base/text.h"

#include <set>

namespace lagwarden {

using namespace tomlvalues;

namespace {

constexpr size_t maxItems = 200;

QString asCode(const QString &text)
{
    return text.simplified().toLower().replace(u'_', u'-').replace(u' ', u'-');
}

Failure notAChoice(const QString &text, const QStringList &codes)
{
    return {Tr::tr("\"%1\" is not known here.").arg(text),
            Tr::tr("Use one of: %1.").arg(codes.join(u", "_s))};
}

Result<QStringList> conditionsOf(const toml::node &node)
{
    QStringList known{orderMattersCondition, protectedCondition};
    for (const FindingKind &kind : findingTable) {
        if (kind.code != FindingCode::Measuring)
            known << codeOf(kind.code);
    }
    Result<QStringList> list = listOf(node);
    if (!list)
        return list;
    for (QString &condition : *list) {
        if (!known.contains(asCode(condition)))
            return notAChoice(condition, known);
        condition = asCode(condition);
    }
    return list;
}

template<typename Enum>
Result<> assignChoice(Enum &field, const toml::node &node, const QStringList &codes)
{
    const Result<int> place = choiceOf(node, codes);
    if (!place)
        return place.failure();
    field = Enum(*place);
    return {};
}

Result<> readItemSetting(ChecklistItem &item, const QString &key, const toml::node &node)
{
    if (key == u"id")
        return assign(item.id, textOf(node));
    if (key == u"title")
        return assign(item.title, textOf(node));
    if (key == u"how")
        return assign(item.how, textOf(node));
    if (key == u"phase")
        return assignChoice(item.phase, node, phaseCodes());
    if (key == u"live")
        return assignChoice(item.check, node, checkCodes());
    if (key == u"opens") {
        const Result<int> place = choiceOf(node, destinationCodes());
        return place ? assign(item.opens, Result(Destination::named(destinationCodes().at(*place))))
                     : place.failure();
    }
    if (key == u"when")
        return assign(item.when, conditionsOf(node));
    if (key == u"first_for")
        return assign(item.firstFor, conditionsOf(node));
    if (key == u"harmful_with")
        return assign(item.harmfulWith, conditionsOf(node));
    return Failure{Tr::tr("An item has no setting \"%1\".").arg(key),
                   Tr::tr("Its settings are title, how, phase, id, live, opens, when, first_for "
                          "and harmful_with. The file's own settings go above the first item.")};
}

} // namespace

QString keyName(const toml::key &key)
{
    return QString::fromStdString(std::string(key.str())).toLower().replace(u'-', u'_');
}

Result<int> choiceOf(const toml::node &node, const QStringList &codes)
{
    const Result<QString> text = textOf(node);
    if (!text)
        return text.failure();
    const qsizetype place = codes.indexOf(asCode(*text));
    if (place < 0)
        return notAChoice(*text, codes);
    return int(place);
}

Result<std::vector<ChecklistItem>> readItems(const toml::node &node, const QString &origin)
{
    if (!node.is_array_of_tables())
        return located(origin, node.source(), {Tr::tr("Begin each item with the line [[item]].")});
    std::vector<ChecklistItem> items;
    std::set<QString> ids;
    for (const toml::node &table : *node.as_array()) {
        const auto mistake = [&](const QString &what) {
            return located(origin, table.source(), {what});
        };
        if (items.size() == maxItems)
            return mistake(Tr::tr("A file may have at most %1 items.").arg(maxItems));
        ChecklistItem &item = items.emplace_back();
        for (const auto &[key, value] : *table.as_table()) {
            if (const Result<> read = readItemSetting(item, keyName(key), value); !read)
                return located(origin, value.source(), read.failure());
        }
        item.title = item.title.simplified();
        item.how = item.how.trimmed();
        if (item.title.isEmpty())
            return mistake(Tr::tr("This item needs a title."));
        if (item.id.isEmpty())
            item.id = asCode(item.title);
        if (!ids.insert(item.id).second)
            return mistake(Tr::tr("An earlier item has the same id, \"%1\".").arg(item.id));
    }
    return items;
}

} // namespace lagwarden
