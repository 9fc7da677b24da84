// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/change/claim.h"
#include "core/profile/profilestore.h"
#include "core/runbook/teamfiles.h"
#include "core/workspace/target.h"
#include "tests/support/cli.h"
#include "tests/support/laptop.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The files of the team folder, as networks, sync programs and people leave them.
class TeamFolder : public QObject
{
    Q_OBJECT

    static QString problemsOf(const TeamStatus &status)
    {
        QStringList texts;
        for (const Failure &problem : status.problems())
            texts << problem.text();
        return texts.join('\n');
    }

    static QByteArray allIn(const QString &folder)
    {
        QByteArray all;
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            all += contentOf(file.next());
        return all;
    }

private slots:
    void onlyTheTeamSwitchesItOn_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no file") << QByteArray() << "";
        QTest::newRow("off") << QByteArray("version = 1\nshare = false") << "";
        QTest::newRow("a typing mistake") << QByteArray("version = 1\nshar = true") << "line 2";
        QTest::newRow("newer") << QByteArray("version = 2\nshare = true") << "newer";
    }
    void onlyTheTeamSwitchesItOn()
    {
        const QFETCH(QByteArray, settings);
        const QFETCH(QString, problem);
        const QString folder = freshHome();
        QVERIFY(settings.isEmpty() || writeFile(folder + "/team.toml", settings));
        Laptop first("first", folder);
        first.note(first.declare("Late"), "one");
        QVERIFY(first.audit().begin(resetEntry("0000000a", Instant::now().utc, "first")));
        const TeamStatus status = first.sync();
        QVERIFY(!status.isOn);
        QCOMPARE(problemsOf(status).isEmpty(), problem.isEmpty());
        QVERIFY2(problemsOf(status).contains(problem), qPrintable(problemsOf(status)));
        QCOMPARE(QDir(folder).entryList({"computer-*"}), QStringList());
        QVERIFY(!QFile::exists(first.home + "/team"));
    }

    void switchingOnSharesTheLastWeekAndSwitchingOffEndsIt()
    {
        const QString folder = freshHome();
        Laptop first("first", folder);
        const Millis now = Instant::now().utc;
        const QString past = first.declare("Past", now - 9 * 24h);
        first.enter(
            past, {.code = events::resolved, .values = {{"end", qint64((now - 8 * 24h).count())}}});
        const QString open = first.declare("Open", now - 9 * 24h);
        QVERIFY(first.audit().begin(resetEntry("0000000a", now - 8 * 24h, "first")));
        QVERIFY(first.audit().begin(resetEntry("0000000b", now - 6 * 24h, "first")));
        AuditEntry drill = resetEntry("0000000c", now, "first");
        drill.drill = "stuck";
        QVERIFY(first.audit().begin(drill));

        QVERIFY(writeFile(folder + "/team.toml", "version = 1\nshare = true"));
        first.sync();
        Laptop second("second", folder);
        QVERIFY(second.incident(open) && !second.incident(past));
        QCOMPARE(second.audit().entries()->size(), 1U);
        QCOMPARE(second.audit().entries()->front().id, "0000000b");

        QVERIFY(QFile::remove(folder + "/team.toml"));
        const QByteArray before = allIn(folder);
        first.note(open, "private");
        QVERIFY(!first.sync().isOn);
        QCOMPARE(allIn(folder), before);
    }

    void offlineWorkIsNamedAndMergesLater()
    {
        const QString folder = sharedFolder();
        Laptop first("first", folder);
        const QString id = first.declare("Late");
        first.sync();
        Laptop second("second", folder);

        // What is left is as empty as the mount point of a share that is away.
        QVERIFY(QDir().rename(folder, folder + "-away") && QDir().mkdir(folder));
        first.note(id, "offline");
        QVERIFY(first.audit().begin(resetEntry("0000000a", Instant::now().utc, "first")));
        const TeamStatus away = first.sync();
        QVERIFY(away.isOn && !away.isShared());
        QVERIFY2(problemsOf(away).startsWith("Not shared with the team. The team folder"),
                 qPrintable(problemsOf(away)));
        QVERIFY(runCli({"audit"}).err.contains("Not shared with the team."));
        QCOMPARE(first.notes(id), "offline");
        QVERIFY(QDir().rmdir(folder) && QDir().rename(folder + "-away", folder));

        QCOMPARE(problemsOf(first.sync()), "");
        second.sync();
        QCOMPARE(second.notes(id), "offline");
        QVERIFY(second.audit().find("0000000a"));
    }

    void halfALineWaitsForItsEndAndSpoilsNoOther()
    {
        Laptop first("first", sharedFolder());
        Laptop second("second", sharedFolder());
        const QString id = first.declare("Late");
        first.sync();
        first.note(id, "one");
        first.sync();
        const QString own = first.ownFolder() + "/000001.jsonl";
        const QString copy = QString(own).replace(first.folder, second.folder);
        const QByteArray whole = contentOf(own);
        QVERIFY(writeFile(copy, whole.chopped(20)));
        QCOMPARE(problemsOf(second.sync()), "");
        QVERIFY(second.incident(id) && second.notes(id).isEmpty());
        QVERIFY(writeFile(copy, whole));
        second.sync();
        QCOMPARE(second.notes(id), "one");

        // The writer itself lost the end, as in a power cut.
        QVERIFY(writeFile(own, whole.chopped(20)));
        first.note(id, "two");
        first.sync();
        Laptop third("third", first.folder);
        QCOMPARE(third.notes(id), "one two");
        QCOMPARE(problemsOf(third.sync()), "");
    }

    void copiesCountOnceAndDeletedFilesComeBack()
    {
        Laptop first("first", sharedFolder());
        const QString id = first.declare("Late");
        first.note(id, "one");
        first.sync();
        const QString own = first.ownFolder();
        const QByteArray lines = contentOf(own + "/000001.jsonl");
        QVERIFY(writeFile(own + "/000001 (conflicted copy 2026-01-01).jsonl", lines));
        QVERIFY(writeFile(own + " (1)/000001.jsonl", QByteArray(lines).replace("\n", "\r\n\r\n")));
        Laptop second("second", first.folder);
        QCOMPARE(second.notes(id), "one");
        QCOMPARE(problemsOf(second.sync()), "");

        QVERIFY(QDir(own).removeRecursively() && QDir(own + " (1)").removeRecursively());
        first.sync();
        QCOMPARE(Laptop("third", first.folder).notes(id), "one");
    }

    void whatCannotBeReadIsNamedAndTheRestIsRead_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<qint64>("size");
        QTest::addColumn<QString>("problem");
        QTest::newRow("damaged") << QByteArray("\0\0{]\n", 5) << 0LL << "has damaged lines";
        QTest::newRow("nested without end") << QByteArray(100'000, '[') + '\n'
                                            << 0LL << "has damaged lines";
        QTest::newRow("newer") << QByteArray("{\"version\":2}\n") << 0LL << "by a newer Lagwarden";
        QTest::newRow("oversized") << QByteArray() << 50'000'001LL << "is over 50 MB";
    }
    void whatCannotBeReadIsNamedAndTheRestIsRead()
    {
        const QFETCH(QByteArray, line);
        const QFETCH(qint64, size);
        const QFETCH(QString, problem);
        Laptop first("first", sharedFolder());
        const QString id = first.declare("Late");
        first.sync();
        const QString own = first.ownFolder() + "/000001.jsonl";
        const QString odd = size > 0 ? first.ownFolder() + "/000000.jsonl" : own;
        QVERIFY(writeFile(odd, line + contentOf(own)));
        QVERIFY(size == 0 || QFile::resize(odd, size));

        Laptop second("second", first.folder);
        QVERIFY(second.incident(id));
        const TeamStatus status = second.sync();
        QVERIFY(status.isShared());
        QVERIFY2(problemsOf(status).contains(odd) && problemsOf(status).contains(problem),
                 qPrintable(problemsOf(status)));
        QVERIFY(QFile::remove(odd));
        QCOMPARE(problemsOf(second.sync()), "");
    }

    void aRecordNamesNoFileOutsideItsPlace()
    {
        Laptop first("first", sharedFolder());
        const QString id = first.declare("Late");
        AuditEntry entry = resetEntry("0000000a", Instant::now().utc, "first");
        entry.backup = first.home + "/b.csv";
        QVERIFY(first.audit().begin(entry));
        first.sync();
        const QString own = first.ownFolder() + "/000001.jsonl";
        QVERIFY(writeFile(
            own,
            contentOf(own).replace(id.toUtf8(), "../escaped").replace("/backups/", "/../../")));
        Laptop second("second", first.folder);
        QVERIFY(second.incidents().empty() && !QFile::exists(second.home + "/escaped.lwi"));
        QCOMPARE(second.audit().find("0000000a")->backup, "");
    }

    void aCommandsArgumentsAndOutputStayHere()
    {
        Laptop first("first", sharedFolder());
        AuditEntry entry = resetEntry("0000000a", Instant::now().utc, "first");
        entry.plan = {{"remedy", "scale"},
                      {"terms", QJsonObject{{"command", QJsonArray{"kubectl", "--token=SECRET"}}}}};
        entry.backup = first.home + "/backup.json";
        QVERIFY(writeFile(entry.backup, QJsonDocument(entry.plan).toJson()));
        QVERIFY(first.audit().begin(entry));
        QVERIFY(first.audit().append(entry.id, {.outcome = Outcome::Applied, .aside = "SECRET"}));
        first.sync();
        QVERIFY(allIn(first.folder).contains("kubectl"));
        QVERIFY(!allIn(first.folder).contains("SECRET"));
    }

    void onlyItsOwnComputerSaysHowAChangeWent()
    {
        Laptop first("first", sharedFolder());
        Laptop second("second", first.folder);
        QVERIFY(first.audit().begin(resetEntry("0000000a", Instant::now().utc, "first")));
        first.sync();
        second.sync();
        QVERIFY(
            second.audit().append("0000000a", {.outcome = Outcome::NotApplied, .recovered = true}));
        second.sync();
        first.sync();
        QCOMPARE(second.audit().find("0000000a")->outcome(), Outcome::NotApplied);
        QVERIFY(first.audit().find("0000000a")->isUnsettled());

        QVERIFY(first.audit().append("0000000a", {Outcome::Partial}));
        first.sync();
        second.sync();
        QVERIFY(second.audit().find("0000000a")->isUnfinished());
        QVERIFY(second.audit().append("0000000a", {Outcome::Applied}));
        QVERIFY(second.audit().append("0000000a", {Outcome::Dismissed}));
        second.sync();
        first.sync();
        for (Laptop *laptop : {&first, &second}) {
            QCOMPARE(laptop->audit().find("0000000a")->outcome(), Outcome::Partial);
            QVERIFY(!laptop->audit().find("0000000a")->isUnfinished());
        }
    }

    void anUndoFromASlowClockStillUndoes()
    {
        Laptop first("first", sharedFolder());
        const Millis now = Instant::now().utc;
        QVERIFY(first.audit().begin(resetEntry("0000000a", now, "first")));
        QVERIFY(first.audit().append("0000000a", {Outcome::Applied}));
        first.sync();
        Laptop second("second", first.folder);
        AuditEntry undo = resetEntry("0000000b", now - 1h, "second");
        undo.kind = "undo";
        undo.follows = "0000000a";
        QVERIFY(second.audit().begin(undo) && second.audit().append(undo.id, {Outcome::Applied}));
        second.sync();
        first.sync();
        for (Laptop *laptop : {&first, &second}) {
            const std::vector<AuditEntry> log = *laptop->audit().entries();
            QCOMPARE(log.front().id, undo.id);
            QVERIFY(log.back().isUndone && !isInEffect(log.back(), log));
        }
    }

    void aComputerIsAliveWhileItsStatusChangesWhateverItsClock()
    {
        const QString folder = sharedFolder();
        const auto say = [&folder](const QString &computer, qint64 at) {
            const TeamState claim = Claim{.id = "1", .clusterId = "c1", .subject = "g"}.state();
            const QJsonObject state{{"kind", claim.kind}, {"id", claim.id}, {"body", claim.body}};
            const QJsonObject status{{"version", 1},
                                     {"computer", "computer-a"},
                                     {"at", at},
                                     {"states", QJsonArray{state}}};
            QVERIFY(writeFile(folder + '/' + computer + "/status.json",
                              QJsonDocument(status).toJson(QJsonDocument::Compact)));
        };
        say("computer-a", 1000);
        QFile old(folder + "/computer-a/status.json");
        QVERIFY(old.open(QIODevice::ReadOnly)
                && old.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
        homeOf("first", folder);
        TeamExchange exchange;
        const auto claims = [&exchange] {
            exchange.run();
            return claimsIn(exchange.store().states()).size();
        };
        QCOMPARE(claims(), 0U);
        say("computer-a", 6000);
        say("computer-a (conflicted copy)", 6000);
        QCOMPARE(claims(), 1U);
        QVERIFY(writeFile(folder + "/computer-a/status.json", "{\"version\":1,\"comp"));
        QCOMPARE(claims(), 1U);
        const QString store =
            QDir(dataDirectory() + "/team").entryInfoList({"*.sqlite"}).front().filePath();
        QVERIFY(runSql(store, {"UPDATE computers SET seen_ms = seen_ms - 21000"}));
        say("computer-a", 6000);
        QCOMPARE(claims(), 0U);

        // A command that has not looked before goes by the time of the file.
        homeOf("second", folder);
        TeamExchange command;
        command.run();
        QCOMPARE(claimsIn(command.store().states()).size(), 1U);
    }

    void ofTwoClaimsTheOlderGoesOnUnlessTheOtherIsWriting()
    {
        const auto claim = [](bool isOwn, Millis since, bool isWriting = false) {
            return Claim{.clusterId = "c1",
                         .subject = "g",
                         .since = since,
                         .isWriting = isWriting,
                         .isOwn = isOwn};
        };
        const auto isBlocked = [](const Claims &claims) {
            return claimInTheWay(claims, "c1", "g") != nullptr;
        };
        QVERIFY(isBlocked({claim(false, 2s)}));
        QVERIFY(!isBlocked({claim(true, 1s), claim(false, 2s)}));
        QVERIFY(isBlocked({claim(true, 3s), claim(false, 2s)}));
        QVERIFY(isBlocked({claim(true, 1s), claim(false, 2s, true)}));
        QVERIFY(isBlocked({claim(true, 1s, true), claim(false, 2s)}));
        QVERIFY(!claimInTheWay({claim(false, 2s, true)}, "c1", "other"));
        QVERIFY(!claimInTheWay({claim(false, 2s, true)}, "c2", "g"));
    }

    void aColleaguesAddressDoesNotGetPastAStrictProfile()
    {
        homeOf("first", sharedFolder());
        AuditEntry entry = resetEntry("0000000a", Instant::now().utc, "second");
        entry.isOwn = false;
        entry.cluster = entry.servers;
        QCOMPARE(targetOf(entry)->profile.bootstrapServers, QStringList{entry.servers});
        QVERIFY(ProfileStore().save(
            {.name = "live", .bootstrapServers = {"127.0.0.1:2"}, .writes = {WritePolicy::Never}}));
        QVERIFY(targetOf(entry).failure().next.contains("--profile"));
        entry.servers = "127.0.0.1:2";
        QCOMPARE(targetOf(entry)->profile.writes.level, WritePolicy::Never);
    }

    void aColleaguesAutoScalingIsSwitchedOffOnlyByName()
    {
        Laptop first("first", sharedFolder());
        AuditEntry entry = resetEntry("0000000a", Instant::now().utc, "first");
        entry.kind = "auto-scale";
        entry.plan = {{"remedy", "auto-scale"}};
        QVERIFY(first.audit().begin(entry) && first.audit().append(entry.id, {Outcome::Applied}));
        first.sync();
        homeOf("second", first.folder);
        QCOMPARE(runCli({"auto-scale", "--off", "--json"}).json()["switched_off"].toArray().size(),
                 0);
        QCOMPARE(
            runCli({"auto-scale", "--off", "--group", "g", "--json"}).json()["switched_off"][0],
            entry.id);
        first.sync();
        QVERIFY(first.audit().find(entry.id)->ending());
    }

    void filesFromBeforeSharingOpenWholeAndTheirOpenIncidentIsShared()
    {
        const QString folder = sharedFolder();
        Laptop first("first", folder);
        const QString id = "20260101-000000Z-0123abcd";
        QVERIFY(QDir().mkpath(first.home + "/incidents"));
        QVERIFY(restoreFixture("incident-v1.sql", first.home + "/incidents/" + id + ".lwi"));
        QVERIFY(runSql(first.home + "/incidents/" + id + ".lwi",
                       {"UPDATE events SET detail = json_remove(detail, '$.drill')"}));
        QVERIFY(restoreFixture("audit-v1.sql", AuditLog::path()));
        const Events journal = first.incident(id)->journal;
        const size_t changes = AuditLog().entries()->size();
        first.enter(id, {.code = events::reopened});
        first.sync();
        first.sync();
        QCOMPARE(first.incident(id)->journal.size(), journal.size() + 1);
        QVERIFY(changes > 0 && first.audit().entries()->size() == changes);

        Laptop second("second", folder);
        QVERIFY(IncidentDetails(*second.incident(id)) == *first.incident(id));
        QCOMPARE(second.notes(id), first.notes(id));
        QCOMPARE(second.incident(id)->items.size(), first.incident(id)->items.size());
    }

    void versionOneOfTheFormatIsRead()
    {
        const QString folder = sharedFolder();
        QVERIFY(writeFile(folder + "/computer-a-00000000/000001.jsonl",
                          contentOf(":/fixtures/team-v1.jsonl")));
        Laptop first("first", folder);
        QCOMPARE(problemsOf(first.sync()), "");
        QCOMPARE(first.incidents().size(), 1U);
        const IncidentPtr incident = first.incidents().front();
        QCOMPARE(incident->title, "Orders late");
        QCOMPARE(incident->items.at("downstream").answer->who, "on-call");
        const AuditEntry change = first.audit().entries()->front();
        QCOMPARE(change.plan["partitions"][0]["to"], 10987);
        QCOMPARE(change.outcome(), Outcome::Applied);
    }
};

LAGWARDEN_SUITE(TeamFolder);

#include "tst_teamfolder.moc"
