// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/event.h"

#include "core/base/text.h"
#include "core/store/database.h"

#include <QJsonDocument>

#include <algorithm>

namespace lagwarden::events {
namespace {

/// A null string would bind as NULL.
QString bound(const QString &text)
{
    return text.isNull() ? u""_s : text;
}

QVariantList columnsOf(const Event &event)
{
    QJsonObject detail = event.values;
    if (event.order != 0ms)
        detail[u"order"] = qint64(event.order.count());
    return {qint64(event.at.count()), event.code, bound(event.group),
            QString::fromUtf8(QJsonDocument(detail).toJson(QJsonDocument::Compact)),
            bound(event.who)};
}

Event eventIn(const QSqlQuery &row)
{
    QJsonObject values = QJsonDocument::fromJson(row.value(3).toByteArray()).object();
    const Millis order(values.take(u"order").toInteger());
    return {Millis(row.value(0).toLongLong()), row.value(1).toString(),
            row.value(2).toString(),           values,
            row.value(4).toString(),           order};
}

} // namespace

void add(Database &database, const Event &event)
{
    database.run(u"INSERT INTO events VALUES(?, ?, ?, ?, ?)"_s, columnsOf(event));
}

void addOnce(Database &database, const Event &event)
{
    const QVariant known = database.scalar(
        u"SELECT 1 FROM events WHERE at_ms = ? AND code = ? AND subject = ? AND detail = ?"
        " AND who = ?"_s,
        columnsOf(event));
    if (known.isNull())
        add(database, event);
}

Events between(Database &database, const QString &group, Millis from, Millis to, int max)
{
    Events found;
    for (QSqlQuery &row =
             database.run(u"SELECT * FROM events WHERE subject = ? AND at_ms > ? AND at_ms <= ?"
                          " ORDER BY at_ms DESC, rowid DESC LIMIT ?"_s,
                          {bound(group), qint64(from.count()), qint64(to.count()), max});
         row.next();) {
        found.push_back(eventIn(row));
    }
    std::ranges::reverse(found);
    return found;
}

Events stateAt(Database &database, const QString &group, Millis time)
{
    Events found;
    for (const QString code : {findings, members}) {
        QSqlQuery &row =
            database.run(u"SELECT * FROM events WHERE subject = ? AND at_ms <= ? AND code = ?"
                         " ORDER BY at_ms DESC, rowid DESC LIMIT 1"_s,
                         {bound(group), qint64(time.count()), code});
        if (row.next())
            found.push_back(eventIn(row));
    }
    return found;
}

Events after(Database &database, qint64 &row)
{
    Events found;
    for (QSqlQuery &next =
             database.run(u"SELECT *, rowid FROM events WHERE rowid > ? ORDER BY rowid"_s, {row});
         next.next();) {
        found.push_back(eventIn(next));
        row = next.value(5).toLongLong();
    }
    return found;
}

} // namespace lagwarden::events
