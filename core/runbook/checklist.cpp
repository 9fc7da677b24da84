// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/checklist.h"

#include "core/assessment/finding.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace lagwarden {

const ChecklistItem *Checklist::find(const QString &key) const
{
    const auto found = std::ranges::find(items, key, &ChecklistItem::key);
    return found == items.end() ? nullptr : &*found;
}

QString wordFor(Phase phase)
{
    return std::array{Tr::tr("Assess"), Tr::tr("Stop the bleeding"), Tr::tr("Add capacity"),
                      Tr::tr("Recover")}
        .at(size_t(phase));
}

QString viewText(Destination::View view)
{
    return std::array{QString(),
                      Tr::tr("Show the graphs"),
                      Tr::tr("Show partitions"),
                      Tr::tr("Show members"),
                      Tr::tr("Show topics"),
                      Tr::tr("Show brokers"),
                      Tr::tr("Inspect records"),
                      Tr::tr("Find the hot key"),
                      Tr::tr("Open calculator"),

                      Tr::tr("Mark a deploy…"),
                      Tr::tr("Open runbook…"),
                      Tr::tr("Postmortem…"),

                      Tr::tr("Quarantine list…"),

                      Tr::tr("Changes in force…")}
        .at(view);
}

const QStringList &phaseCodes()
{
    static const QStringList codes{u"assess"_s, u"stop"_s, u"capacity"_s, u"recover"_s};
    return codes;
}

const QStringList &checkCodes()
{
    static const QStringList codes =
        u"none backlog rates age consumers brokers retention production stuck downstream "
        "partitions drain normal loss quarantine temporary disks"_s.split(u' ');
    return codes;
}

const QStringList &destinationCodes()
{
    static const QStringList codes = [] {
        QStringList all =
            u"none overview partitions members topics brokers records keys calculator "
            "deploy runbook postmortem quarantine in-force reset"_s.split(u' ');
        for (const FindingKind &kind : findingTable)
            all << remediesOf(kind.code);
        all.removeDuplicates();
        return all;
    }();
    return codes;
}

Destination Destination::ofRemedy(const QString &code)
{
    Destination destination;
    destination.remedy = code;
    return destination;
}

Destination Destination::named(const QString &code)
{
    const qsizetype place = destinationCodes().indexOf(code);
    return place > InForce ? ofRemedy(code) : View(std::max<qsizetype>(None, place));
}

QString Destination::code() const
{
    return remedy.isEmpty() ? destinationCodes().at(view) : remedy;
}

QJsonObject checklistJson(const Checklist &checklist)
{
    QJsonArray items;
    for (const ChecklistItem &item : checklist.items) {
        items.append(QJsonObject{{u"id"_s, item.id},
                                 {u"phase"_s, phaseCodes().at(int(item.phase))},
                                 {u"title"_s, item.title},
                                 {u"how"_s, item.how},
                                 {u"live"_s, checkCodes().at(int(item.check))},
                                 {u"opens"_s, item.opens.code()},
                                 {u"when"_s, QJsonArray::fromStringList(item.when)},
                                 {u"first_for"_s, QJsonArray::fromStringList(item.firstFor)},
                                 {u"harmful_with"_s, QJsonArray::fromStringList(item.harmfulWith)},
                                 {u"group"_s, item.group}});
    }
    return {{u"title"_s, checklist.title}, {u"items"_s, items}};
}

Checklist checklistFromJson(const QJsonObject &json)
{
    Checklist checklist{json[u"title"].toString()};
    const QJsonArray items = json[u"items"].toArray();
    for (const QJsonValueConstRef &value : items) {
        const QJsonObject item = value.toObject();
        const auto placeIn = [&item](const QStringList &codes, QStringView key) {
            return std::max<qsizetype>(0, codes.indexOf(item[key].toString()));
        };
        const auto list = [&item](QStringView key) { return item[key].toVariant().toStringList(); };
        checklist.items.push_back(
            {item[u"id"].toString(), Phase(placeIn(phaseCodes(), u"phase")),
             item[u"title"].toString(), item[u"how"].toString(),
             Check(placeIn(checkCodes(), u"live")), Destination::named(item[u"opens"].toString()),
             list(u"when"), list(u"first_for"), list(u"harmful_with"), item[u"group"].toString()});
    }
    return checklist;
}

} // namespace lagwarden
