// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/notesfile.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace lagwarden;
using namespace lagwarden::testing;

class Notes : public QObject
{
    Q_OBJECT

private slots:
    void init() { freshHome(); }

    void version1IsReadAndWrittenAsReleased()
    {
        QDir().mkpath(QFileInfo(NotesFile::path()).path());
        QVERIFY(restoreFixture("groups-v1.sql", NotesFile::path()));
        const ClusterNotes notes = read("prod");
        const GroupNotes &billing = notes.at("billing");
        QCOMPARE(billing.expired->offsets(), 50);
        QCOMPARE(billing.jumped->at.utc, 1'767'225'601'000ms);
        QCOMPARE(billing.commits.gone.at({"orders", 7}), 5'000'000'000);
        QCOMPARE(billing.commits.standing.at({"refunds", 0}), 3);
        QVERIFY(billing.dismissedTopics == std::set<QString>{"legacy"});
        QVERIFY(read("other").empty());

        freshHome();
        NotesFile file;
        ClusterNotes none;
        QVERIFY(file.read("prod", none, {}) && !QFile::exists(NotesFile::path()));
        QVERIFY(file.write(notes));
        QVERIFY(read("prod") == notes);
    }

    void aWatcherNeverOverwritesWhatAPersonHasJustSaid()
    {
        NotesFile watch;
        NotesFile command;
        ClusterNotes watched;
        ClusterNotes said;
        QVERIFY(watch.read("c", watched, {}));
        extend(watched["g"].expired, {"t", 0}, {0, 5}, {});
        QVERIFY(watch.write(watched) && command.read("c", said, {}));
        said["g"].dismissedTopics = {"old"};
        QVERIFY(command.write(said));
        extend(watched["g"].expired, {"t", 0}, {0, 9}, {});
        QVERIFY(watch.write(watched) && watch.read("c", watched, {}));
        QVERIFY(watched.at("g").dismissedTopics.contains("old"));

        QVERIFY(command.write({}) && watch.read("c", watched, {}));
        QVERIFY(watched.empty());
    }

    void noTwoGroupsShareAName()
    {
        std::set<QString> names;
        for (const QString id : {"", "\"", "\"\"", "\"\"\"\"", "a", "\"a\""}) {
            QVERIFY(!groupNameOf(id).isEmpty() && names.insert(groupNameOf(id)).second);
            QCOMPARE(groupIdOf(groupNameOf(id)), id);
        }
    }

    void networkFoldersAreToldFromLocalOnes()
    {
        QVERIFY(isNetworkFileSystem("nfs4", "files:/home"));
        QVERIFY(isNetworkFileSystem("smbfs", "//me@files/home"));
        QVERIFY(isNetworkFileSystem("fuse.sshfs", "me@files:"));
        QVERIFY(isNetworkFileSystem("NTFS", R"(\\files\home)"));
        QVERIFY(!isNetworkFileSystem("NTFS", R"(\\?\Volume{4c1b02c1}\)"));
        QVERIFY(!isNetworkFileSystem("ext4", "/dev/sda1"));
    }

    void filesThatMustOutliveAPowerCutAskForAFullSync()
    {
        const auto database = Database::open(
            freshHome() + "/a.sqlite", {.migrations = {{"CREATE TABLE t(x)"}}, .syncsFully = true});
        QCOMPARE((*database)->scalar("PRAGMA fullfsync").toInt(), 1);
    }

private:
    static ClusterNotes read(const QString &cluster)
    {
        ClusterNotes notes;
        return NotesFile().read(cluster, notes, {}) ? notes : ClusterNotes{{"failed", {}}};
    }
};

LAGWARDEN_SUITE(Notes);

#include "tst_notes.moc"
