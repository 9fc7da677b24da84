// SPDX-License-Identifier: GPL-3.0-or-later
// The second half of TeamExchange: this computer's files in the team folder.
#include "core/team/teamexchange.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/store/database.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

/// A sync program sends the whole file after each line, and every reader reads it all again.
constexpr qint64 usualFileBytes = 256'000;
/// An older record is not written again, so that the team can delete old files.
constexpr Millis rewrittenFor = 90 * 24h;

/// NFS and SMB may report a failed write only when the file is closed.
Result<> writeInPlace(const QString &path, const QByteArray &bytes, QIODevice::OpenMode mode)
{
    QFile file(path);
    if (!QFileInfo(path).isSymLink() && file.open(mode) && file.write(bytes) == bytes.size()) {
        file.close();
        if (file.error() == QFile::NoError)
            return {};
    }
    return Failure{
        Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
}

/// It never makes the team folder itself, which would hide that a share is away.
Result<> makeFolder(const QString &path)
{
    if (QFileInfo(path).isDir() || QDir().mkdir(path))
        return {};
    return Failure{Tr::tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(path))};
}

bool endsWithWholeLine(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(file.size() - 1) && file.read(1) == "\n";
}

} // namespace

QString TeamExchange::backupName(const QString &computer, const QString &localPath)
{
    return u"%1/backups/%2"_s.arg(computer, QFileInfo(localPath).fileName());
}

/// A file that ends in half a line is left as it is, or that line would spoil the next.
QString TeamExchange::fileToAppendTo(qsizetype bytes) const
{
    const QFileInfoList files =
        QDir(ownFolder())
            .entryInfoList({u"[0-9]"_s.repeated(6) + u".jsonl"_s}, QDir::Files, QDir::Name);
    int number = files.isEmpty() ? 0 : files.back().baseName().toInt();
    if (files.isEmpty() || files.back().size() + bytes > usualFileBytes
        || !endsWithWholeLine(files.back().filePath()))
        ++number;
    return m_store.computer() + u"/%1.jsonl"_s.arg(number, 6, 10, QChar(u'0'));
}

Result<> TeamExchange::writeRecords()
{
    Database &database = *m_store.m_database;
    for (;;) {
        QByteArray lines;
        QStringList ids;
        QStringList backups;
        const auto readUnwritten = [&] {
            QSqlQuery &row = database.run(
                u"SELECT id, backup, line FROM records WHERE own AND file IS NULL UNION ALL"
                " SELECT id, backup, line FROM records WHERE own AND file = '' AND at_ms > ?"_s,
                {qint64((Instant::now().utc - rewrittenFor).count())});
            while (lines.size() < usualFileBytes && row.next()) {
                ids << row.value(0).toString();
                backups << row.value(1).toString();
                lines += row.value(2).toByteArray() + '\n';
            }
            row.finish();
        };
        Result<> outcome = database.transaction(readUnwritten, false);
        if (!outcome || ids.isEmpty())
            return outcome;

        outcome = makeFolder(ownFolder());
        for (const QString &backup : std::as_const(backups)) {
            // The record has the same offsets, so a backup that was deleted here stops nothing.
            const Result<QByteArray> content =
                backup.isEmpty() ? Failure() : readFile(backup, maxFileBytes);
            if (outcome && content)
                outcome = makeFolder(ownFolder() + u"/backups"_s);
            if (outcome && content)
                outcome =
                    writeInPlace(m_store.folder() + u'/' + backupName(m_store.computer(), backup),
                                 *content, QIODevice::WriteOnly);
        }
        const QString name = fileToAppendTo(lines.size());
        if (outcome)
            outcome = writeInPlace(m_store.folder() + u'/' + name, lines, QIODevice::Append);
        const auto markWritten = [&] {
            for (const QString &id : std::as_const(ids))
                database.run(u"UPDATE records SET file = ? WHERE id = ?"_s, {name, id});
            // With no stamp, the next exchange reads the file back and finds any line that it
            // lacks.
            database.run(u"INSERT OR REPLACE INTO files VALUES(?, NULL, NULL)"_s, {name});
        };
        if (outcome)
            outcome = database.transaction(markWritten);
        if (!outcome)
            return outcome;
    }
}

/// The file is overwritten in place, because NFS is slow to show that a name has a new file.
Result<> TeamExchange::writeStatus()
{
    QJsonArray states;
    for (const TeamState &state : m_store.ownStates())
        states.append(
            QJsonObject{{u"kind"_s, state.kind}, {u"id"_s, state.id}, {u"body"_s, state.body}});
    const QString path = ownFolder() + u"/status.json"_s;
    const Result<QByteArray> content = readFile(path, maxStatusBytes);
    const QJsonDocument before = content ? QJsonDocument::fromJson(*content) : QJsonDocument();
    const Millis now = Instant::now().utc;
    // A computer with nothing to say writes nothing.
    if (before[u"states"].toArray() == states
        && (states.isEmpty()
            || std::chrono::abs(now - teamTime(before[u"at"])) < TeamState::repeatsEvery))
        return {};
    const QJsonObject status{{u"version"_s, teamFormatVersion},
                             {u"computer"_s, m_store.computer()},
                             {u"at"_s, qint64(now.count())},
                             {u"states"_s, states}};
    const Result<> made = makeFolder(ownFolder());
    return made ? writeInPlace(path, QJsonDocument(status).toJson(QJsonDocument::Compact),
                               QIODevice::WriteOnly)
                : made;
}

} // namespace lagwarden
