// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/notesfile.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lagwarden {
namespace {

QJsonArray offsetRows(const Offsets &offsets)
{
    QJsonArray rows;
    for (const auto &[id, offset] : offsets)
        rows.append(QJsonArray{id.topic, id.partition, offset});
    return rows;
}

/// Those of its rows that name a partition, with the number at `column`.
Offsets offsetsInRows(const QJsonValue &rows, int column = 2)
{
    Offsets offsets;
    const QJsonArray all = rows.toArray();
    for (const QJsonValue row : all) {
        if (isTopicName(row[0].toString()) && row[1].toInt(-1) >= 0
            && row[column].toInteger(-1) >= 0)
            offsets[{row[0].toString(), row[1].toInt()}] = row[column].toInteger();
    }
    return offsets;
}

QJsonValue skipJson(const std::optional<Skip> &skip)
{
    if (!skip)
        return {};
    QJsonArray ranges;
    for (const auto &[id, range] : skip->ranges)
        ranges.append(QJsonArray{id.topic, id.partition, range.from, range.to});
    return QJsonObject{{u"at"_s, qint64(skip->at.utc.count())},
                       {u"ranges"_s, ranges},
                       {u"rebuilt"_s, skip->isRebuilt}};
}

/// A steady time means nothing to another process, so what is read counts as noticed now.
Instant storedInstant(const QJsonValue &utc, Instant now)
{
    return {now.steady, Millis(utc.toInteger())};
}

std::optional<Skip> skipIn(const QJsonValue &json, Instant now)
{
    Skip skip{.at = storedInstant(json[u"at"], now), .isRebuilt = json[u"rebuilt"].toBool()};
    Offsets ends = offsetsInRows(json[u"ranges"], 3);
    for (const auto &[id, from] : offsetsInRows(json[u"ranges"]))
        skip.ranges[id] = {from, std::max(from, ends[id])};
    return skip.ranges.empty() ? std::nullopt : std::optional(skip);
}

QString notesText(const GroupNotes &notes)
{
    const LastCommits &last = notes.commits;
    QJsonObject topicIds;
    for (const auto &[topic, id] : last.topicIds)
        topicIds[topic] = id;
    const QJsonObject commits{
        {u"standing"_s, offsetRows(last.standing)},
        {u"gone"_s, offsetRows(last.gone)},
        {u"topic_ids"_s, topicIds},
        {u"expire_at"_s, last.expireAt ? qint64(last.expireAt->count()) : QJsonValue()},
        {u"trusted_until"_s, qint64(last.trustedUntil.count())},
        {u"gone_at"_s, qint64(last.goneAt.utc.count())},
        {u"deleted"_s, last.wereDeleted}};
    const QStringList dismissed(notes.dismissedTopics.begin(), notes.dismissedTopics.end());
    const QJsonObject json{{u"expired"_s, skipJson(notes.expired)},
                           {u"jumped"_s, skipJson(notes.jumped)},
                           {u"commits"_s, commits},
                           {u"acknowledged_jump"_s, notes.acknowledgedJump
                                                        ? qint64(notes.acknowledgedJump->count())
                                                        : QJsonValue()},
                           {u"dismissed"_s, QJsonArray::fromStringList(dismissed)}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

GroupNotes notesIn(const QString &text, Instant now)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    const QJsonValue commits = json[u"commits"];
    GroupNotes notes{skipIn(json[u"expired"], now),
                     skipIn(json[u"jumped"], now),
                     {.standing = offsetsInRows(commits[u"standing"]),
                      .gone = offsetsInRows(commits[u"gone"]),
                      .trustedUntil = Millis(commits[u"trusted_until"].toInteger()),
                      .wereDeleted = commits[u"deleted"].toBool()}};
    if (!notes.commits.gone.empty())
        notes.commits.goneAt = storedInstant(commits[u"gone_at"], now);
    if (json[u"acknowledged_jump"].isDouble())
        notes.acknowledgedJump = Millis(json[u"acknowledged_jump"].toInteger());
    if (commits[u"expire_at"].isDouble())
        notes.commits.expireAt = Millis(commits[u"expire_at"].toInteger());
    const QJsonObject topicIds = commits[u"topic_ids"].toObject();
    for (auto topic = topicIds.begin(); topic != topicIds.end(); ++topic)
        notes.commits.topicIds[topic.key()] = topic->toString();
    const QJsonArray dismissed = json[u"dismissed"].toArray();
    for (const QJsonValue topic : dismissed)
        notes.dismissedTopics.insert(topic.toString());
    return notes;
}

} // namespace

QString NotesFile::path()
{
    return dataDirectory() + u"/groups.sqlite"_s;
}

Result<> NotesFile::open()
{
    if (m_database)
        return {};
    QDir().mkpath(dataDirectory());
    Result<std::unique_ptr<Database>> database = Database::open(
        path(),
        {.applicationId = 0x4c574752, // "LWGR"
         .migrations = {{u"CREATE TABLE notes(cluster_id TEXT NOT NULL, subject TEXT NOT NULL,"
                         " state TEXT NOT NULL, PRIMARY KEY(cluster_id, subject))"_s}},
         .syncsFully = true});
    if (!database)
        return database.failure();
    m_database = std::move(*database);
    return {};
}

Result<> NotesFile::read(const QString &clusterId, ClusterNotes &notes, Instant now)
{
    if (std::exchange(m_clusterId, clusterId) != clusterId) {
        m_rows.clear();
        m_dataVersion.clear();
    }
    if (!m_database && !QFile::exists(path()))
        return {};
    if (Result<> opened = open(); !opened)
        return opened;
    QVariant version;
    std::map<QString, QString> stored;
    const auto load = [&] {
        version = m_database->scalar(u"PRAGMA data_version"_s); // Others' commits change it.
        if (version == m_dataVersion)
            return;
        for (QSqlQuery &row = m_database->run(
                 u"SELECT subject, state FROM notes WHERE cluster_id = ?"_s, {clusterId});
             row.next();)
            stored[row.value(0).toString()] = row.value(1).toString();
    };
    if (Result<> loaded = m_database->transaction(load, false);
        !loaded || std::exchange(m_dataVersion, version) == version)
        return loaded;

    std::erase_if(m_rows, [&](const auto &entry) {
        if (!stored.contains(entry.first))
            notes.erase(entry.first);
        return !stored.contains(entry.first);
    });
    for (const auto &[group, text] : stored) {
        if (Row &row = m_rows[group]; row.text != text)
            notes[group] = (row = {notesIn(text, now), text}).notes;
    }
    return {};
}

Result<> NotesFile::write(const ClusterNotes &notes)
{
    std::map<QString, Row> changed; // A row with no text is to be deleted.
    for (const auto &[group, its] : notes) {
        if (const auto row = m_rows.find(group); row == m_rows.end() || row->second.notes != its)
            changed[group] = {its, notesText(its)};
    }
    for (const auto &[group, row] : m_rows) {
        if (!notes.contains(group))
            changed.try_emplace(group);
    }
    if (changed.empty())
        return {};
    if (Result<> opened = open(); !opened)
        return opened;
    Result<> stored = m_database->transaction([&] {
        for (const auto &[group, row] : changed) {
            if (const auto old = m_rows.find(group); old != m_rows.end())
                m_database->run(
                    u"DELETE FROM notes WHERE cluster_id = ? AND subject = ? AND state = ?"_s,
                    {m_clusterId, group, old->second.text});
            if (!row.text.isEmpty())
                m_database->run(u"INSERT OR IGNORE INTO notes VALUES(?, ?, ?)"_s,
                                {m_clusterId, group, row.text});
        }
    });
    if (!stored)
        return stored;
    for (auto &[group, row] : changed) {
        if (row.text.isEmpty())
            m_rows.erase(group);
        else
            m_rows[group] = std::move(row);
    }
    return {};
}

} // namespace lagwarden
