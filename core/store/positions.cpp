// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/positions.h"

#include "core/base/text.h"
#include "core/store/database.h"

#include <QCborArray>
#include <QCborMap>

namespace lagwarden::positions {
namespace {

/// Stores each topic's id, and then each of its partitions' commit or null.
QByteArray encodeCommits(const GroupLag &group)
{
    QCborMap topics;
    auto row = group.partitions.begin();
    for (const TopicLag &topic : group.topics) {
        QCborArray entry{topic.id};
        for (; row != group.partitions.end() && row->id.topic == topic.name; ++row) {
            while (entry.size() <= row->id.partition)
                entry.append(QCborValue::Null);
            entry.append(row->committed ? QCborValue(*row->committed) : QCborValue::Null);
        }
        topics.insert(topic.name, entry);
    }
    return topics.toCborValue().toCbor();
}

void decodeCommits(const QByteArray &blob, Position &position)
{
    const QCborMap topics = QCborValue::fromCbor(blob).toMap();
    for (const auto &[key, value] : topics) {
        const QString topic = key.toString();
        const QCborArray entry = value.toArray();
        position.topicIds[topic] = entry.at(0).toString();
        for (int number = 0; number + 1 < entry.size(); ++number) {
            if (entry.at(number + 1).isInteger())
                position.offsets[{topic, number}] = entry.at(number + 1).toInteger();
        }
    }
}

} // namespace

void add(Database &database, qint64 series, const GroupLag &group, Millis at)
{
    if (group.fault != Fault::None)
        return;
    database.run(u"INSERT OR REPLACE INTO positions VALUES(?, ?, ?, ?, ?)"_s,
                 {qint64(at.count()), series, group.commitsUnjoined,
                  group.commitInterval ? qint64(group.commitInterval->count()) : QVariant(),
                  encodeCommits(group)});
}

void thin(Database &database, Millis toMinutes, Millis toTenMinutes)
{
    for (const auto &[before, kept] :
         {std::pair<Millis, Millis>(toMinutes, 1min), {toTenMinutes, 10min}}) {
        database.run(u"DELETE FROM positions WHERE at_ms < ? AND at_ms NOT IN (SELECT min(at_ms)"
                     " FROM (SELECT DISTINCT at_ms FROM positions) GROUP BY at_ms / ?)"_s,
                     {qint64(before.count()), qint64(kept.count())});
    }
}

void dropBefore(Database &database, Millis time)
{
    database.run(u"DELETE FROM positions WHERE at_ms < ?"_s, {qint64(time.count())});
}

std::optional<Position> find(Database &database, const QString &group, Millis time)
{
    QSqlQuery &row = database.run(
        u"SELECT at_ms, unjoined, commit_interval_ms, commits FROM positions WHERE at_ms <= ?"
        " AND series = (SELECT id FROM groups WHERE name = ?) ORDER BY at_ms DESC LIMIT 1"_s,
        {qint64(time.count()), group});
    if (!row.next())
        return std::nullopt;
    Position position{.at = Millis(row.value(0).toLongLong()),
                      .commitsUnjoined = row.value(1).toBool()};
    if (!row.value(2).isNull())
        position.commitInterval = Millis(row.value(2).toLongLong());
    decodeCommits(row.value(3).toByteArray(), position);
    return position;
}

} // namespace lagwarden::positions
