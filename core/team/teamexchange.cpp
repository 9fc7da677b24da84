// SPDX-License-Identifier: GPL-3.0-or-later
// This file has the order of an exchange, and the reading. teamwriting.cpp has the writing.
#include "core/team/teamexchange.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/store/database.h"
#include "core/team/teamsettings.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <thread>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString damagedFlaw = u"damaged"_s;
const QString newerFlaw = u"newer"_s;
/// A file with more lines that make no sense is not one of ours, and is not read further.
constexpr int maxDamagedLines = 1000;

QString shownPath(const QString &path)
{
    return printable(QDir::toNativeSeparators(path));
}

Failure newerFile(const QString &path)
{
    return {Tr::tr("%1 was written by a newer Lagwarden.").arg(shownPath(path)),
            Tr::tr("Upgrade, to see all that this colleague does.")};
}

Failure damagedFile(const QString &path)
{
    return {Tr::tr("%1 has damaged lines.").arg(shownPath(path)),
            Tr::tr("The rest of it was read. Delete it, and its computer writes it again.")};
}

/// NFS answers from a cache for up to a minute, except about a file that has just been opened.
QString stampOf(const QFileInfo &listed, bool mayBeGrowing)
{
    QFile file(listed.filePath());
    const bool isOpen = mayBeGrowing && file.open(QIODevice::ReadOnly);
    const QDateTime changed =
        isOpen ? file.fileTime(QFile::FileModificationTime) : listed.lastModified();
    return u"%1 %2"_s.arg(isOpen ? file.size() : listed.size()).arg(changed.toMSecsSinceEpoch());
}

} // namespace

std::vector<Failure> TeamStatus::problems() const
{
    std::vector<Failure> all = flaws;
    if (outage)
        all.insert(all.begin(),
                   {Tr::tr("Not shared with the team. %1").arg(outage->what),
                    isOn ? Tr::tr("What you do is kept here, and is merged when it works again.")
                         : outage->next});
    return all;
}

QString TeamExchange::ownFolder() const
{
    return m_store.folder() + u'/' + m_store.computer();
}

bool TeamExchange::isOwnFile(const QString &name) const
{
    return name.section(u'/', 0, 0) == m_store.computer();
}

Result<> TeamExchange::followSetting()
{
    m_store.refresh();
    const Result<bool> shares = isSharingSwitchedOn(m_store.folder());
    if (!shares) {
        // A folder that is away matters here only if it is known to share.
        const bool isAway = !QFile::exists(m_store.folder() + u"/team.toml"_s);
        return isAway && !m_store.isOn() ? Result<>() : shares.failure();
    }
    return *shares == m_store.isOn() ? Result<>() : m_store.setOn(*shares);
}

TeamStatus TeamExchange::run()
{
    Result<> outcome = followSetting();
    TeamStatus status{m_store.isOn()};
    if (status.isOn)
        m_store.keepProgramStates();
    if (outcome && status.isOn) {
        // This lock is on the local disk: the programs of one computer take turns at its files.
        QLockFile turn(m_store.m_path + u".lock"_s);
        turn.setStaleLockTime(0);
        outcome =
            turn.tryLock(5s) ? Result<>() : Failure{Tr::tr("The team folder is slow to answer.")};
        if (outcome) {
            // Of two computers that each write and then read, at least one sees the other.
            const Result<> announced = writeStatus();
            outcome = readFolder(status.flaws);
            if (outcome)
                outcome = announced ? writeRecords() : announced;
        }
    }
    if (!outcome)
        status.outage = outcome.failure();
    m_hadOutage = !outcome;
    return status;
}

void TeamExchange::signOff()
{
    if (!m_store.refresh() || !m_store.isOn())
        return;
    m_store.removeProgramStates();
    run();
}

Result<> TeamExchange::readFolder(std::vector<Failure> &flaws)
{
    Database &database = *m_store.m_database;
    KnownFiles unlisted;
    const auto readKnown = [&] {
        for (QSqlQuery &row = database.run(u"SELECT * FROM files"_s); row.next();)
            unlisted[row.value(0).toString()] = {row.value(1).toString(), row.value(2).toString()};
    };
    if (Result<> read = database.transaction(readKnown, false); !read)
        return read;

    qsizetype count = 0;
    for (const QFileInfo &folder :
         QDir(m_store.folder())
             .entryInfoList({u"computer-*"_s}, QDir::Dirs | QDir::NoSymLinks, QDir::Name)) {
        const QString computer = folder.fileName();
        if (!folder.isReadable())
            flaws.push_back({Tr::tr("%1 cannot be read.").arg(shownPath(folder.filePath())),
                             Tr::tr("Ask its owner to let the team read it.")});
        // A sync program's conflicted copy keeps the suffix, and is read like any other file.
        const QFileInfoList files =
            QDir(folder.filePath())
                .entryInfoList({u"*.jsonl"_s}, QDir::Files | QDir::NoSymLinks, QDir::Name);
        if (count += 1 + files.size(); count > maxFiles)
            return Failure{
                Tr::tr("The team folder has over %1 files of records.").arg(formatExact(maxFiles))};
        for (const QFileInfo &file : files) {
            const QString name = computer + u'/' + file.fileName();
            const auto entry = unlisted.extract(name);
            KnownFile known = entry ? entry.mapped() : KnownFile();
            const QString stamp = stampOf(file, &file == &files.back());
            if (std::exchange(known.stamp, stamp) != stamp) {
                if (const Result<> read = readRecords(file, name, known); !read)
                    flaws.push_back(read.failure());
            }
            if (!known.flaw.isEmpty())
                flaws.push_back(
                    (known.flaw == newerFlaw ? newerFile : damagedFile)(file.filePath()));
        }
        if (Result<> read = readStatus(computer, flaws); !read)
            return read;
    }
    m_readAt = Instant::now();
    return forget(unlisted);
}

/// The whole file is read again, since a sync program may have replaced any part of it.
Result<> TeamExchange::readRecords(const QFileInfo &file, const QString &name, KnownFile &known)
{
    known.flaw.clear();
    if (file.size() > maxFileBytes)
        return Failure{Tr::tr("%1 is over %2 MB, too large to be read.")
                           .arg(shownPath(file.filePath()))
                           .arg(maxFileBytes / 1'000'000)};
    Result<QByteArray> content = readFile(file.filePath(), maxFileBytes);
    if (!content)
        return content.failure();
    content->truncate(content->lastIndexOf('\n') + 1); // The rest is still being written.
    QBuffer lines(&*content);
    lines.open(QIODevice::ReadOnly);

    Database &database = *m_store.m_database;
    const bool isOwn = isOwnFile(name);
    return database.transaction([&] {
        if (isOwn)
            database.run(u"UPDATE records SET file = '' WHERE own AND file = ?"_s, {name});
        for (int damaged = 0; !lines.atEnd() && damaged < maxDamagedLines;) {
            const QByteArray line = lines.readLine().trimmed();
            if (line.isEmpty())
                continue;
            const QString id = teamLineId(line);
            if (isOwn)
                database.run(u"UPDATE records SET file = ? WHERE id = ?"_s, {name, id});
            if (!database.scalar(u"SELECT 1 FROM records WHERE id = ?"_s, {id}).isNull())
                continue;
            const auto [state, record] = parseTeamLine(line);
            if (state == TeamLine::Sound)
                database.run(u"INSERT INTO records VALUES(?, ?, ?, ?, ?, NULL, ?)"_s,
                             {id, record.kind, qint64(record.at.count()), isOwn, name, line});
            else if (known.flaw != newerFlaw)
                known.flaw = state == TeamLine::Newer ? newerFlaw : damagedFlaw;
            damaged += state == TeamLine::Damaged ? 1 : 0;
        }
        database.run(u"INSERT OR REPLACE INTO files VALUES(?, ?, ?)"_s,
                     {name, known.stamp, known.flaw});
    });
}

/// A computer is alive if its status keeps changing, which needs no two clocks to agree.
Result<> TeamExchange::readStatus(const QString &computer, std::vector<Failure> &flaws)
{
    const QString path = u"%1/%2/status.json"_s.arg(m_store.folder(), computer);
    if (computer == m_store.computer() || !QFileInfo(path).isFile())
        return {};
    Result<QByteArray> content = readFile(path, maxStatusBytes);
    if (content && !content->endsWith('}')) { // Its computer may be writing it this very moment.
        std::this_thread::sleep_for(20ms);
        content = readFile(path, maxStatusBytes);
    }
    const QJsonObject status = content ? QJsonDocument::fromJson(*content).object() : QJsonObject();
    const int version = status[u"version"].toInt();
    if (!content || version > teamFormatVersion)
        flaws.push_back(content ? newerFile(path) : content.failure());
    // It may be half written, or belong to a conflicted copy of a whole folder.
    if (version != teamFormatVersion || status[u"computer"] != computer || content->contains('\0'))
        return {};

    Database &database = *m_store.m_database;
    QByteArray before;
    const auto readBefore = [&] {
        before = database.scalar(u"SELECT status FROM computers WHERE name = ?"_s, {computer})
                     .toByteArray();
    };
    if (Result<> read = database.transaction(readBefore, false); !read || before == *content)
        return read;
    // After a time without looking, only a clock can tell news from what was left long ago: the
    // writer's, or else the file server's.
    const Instant now = Instant::now();
    const auto isRecent = [&now](Millis time) { return std::chrono::abs(now.utc - time) < 2min; };
    const bool isNews = (m_readAt && elapsed(*m_readAt, now) < TeamState::quietAfter)
                        || isRecent(teamTime(status[u"at"]))
                        || isRecent(Millis(QFileInfo(path).lastModified().toMSecsSinceEpoch()));
    return database.transaction([&] {
        database.run(u"INSERT OR REPLACE INTO computers VALUES(?, ?, ?)"_s,
                     {computer, *content, isNews ? qint64(now.utc.count()) : 0});
    });
}

/// The records of a file that is gone stay in the store, and this computer's are written again.
Result<> TeamExchange::forget(const KnownFiles &gone)
{
    Database &database = *m_store.m_database;
    return gone.empty() ? Result<>() : database.transaction([&] {
        for (const auto &[name, known] : gone) {
            database.run(u"DELETE FROM files WHERE name = ?"_s, {name});
            database.run(u"UPDATE records SET file = '' WHERE own AND file = ?"_s, {name});
        }
    });
}

} // namespace lagwarden
