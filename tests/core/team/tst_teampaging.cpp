// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/service/alarmworker.h"
#include "core/base/home.h"
#include "core/incident/incidentservice.h"
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/cli.h"
#include "tests/support/laptop.h"
#include "tests/support/paging/standin.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Several computers that watch one cluster, with one pager between them.
class TeamPages : public QObject
{
    Q_OBJECT

    struct Watching : Laptop
    {
        Watching(const QString &name, const QString &teamFolder, const Webhook &webhook,
                 const QString &profile = "prod")
            : Laptop(name, teamFolder)
            , place{profile}
        {
            QVERIFY(saveWebhooks({webhook}));
            worker.look();
            worker.open(place, {});
            show(0);
            QTest::qWait(2); // Whoever began to watch first goes first.
        }

        /// Reads the team folder, judges one poll, and writes to the folder.
        void show(qint64 backlog)
        {
            sync();
            const Assessment poll{.at = Instant::now() + ahead,
                                  .pace = 2s,
                                  .clusterId = "c1",
                                  .groups = {groupBehind(backlog)}};
            worker.look();
            worker.tick(place, poll.at);
            alarms = worker
                         .judge(place, std::make_shared<const Assessment>(poll),
                                std::make_shared<const TeamFiles>())
                         .alarms;
            sync();
        }
        void order(AlarmAction::Kind kind)
        {
            sync();
            alarms =
                worker.obey(place, {{kind, "g", who, Instant::now().utc + 1h}}, Instant::now().utc)
                    .alarms;
            sync();
        }
        QString state() const
        {
            return alarms.empty() ? "none" : stateText(alarms.front(), Instant::now().utc);
        }

        Millis ahead{};
        AlarmPlace place;
        AlarmWorker worker;
        std::vector<Alarm> alarms;
    };

    /// Shows each the same poll, three times over, and lets their messages go out.
    static void showAll(std::initializer_list<Watching *> team, qint64 backlog)
    {
        for (int round = 0; round < 3; ++round) {
            for (Watching *one : team) {
                one->show(backlog);
                QTest::qWait(40);
            }
        }
    }

    static TeamWatcher colleague(const std::map<QString, TeamPage> &pages = {},
                                 bool isWorking = true)
    {
        return {.watcher = {.id = "other", .hasContact = true, .since = 1s},
                .webhooks = {{"hook", {isWorking, pages}}}};
    }

    QString m_folder;
    std::unique_ptr<StandIn> m_pager;

private slots:
    void init()
    {
        m_folder = sharedFolder();
        QVERIFY(writeFile(m_folder + "/alarms.toml", "version = 1\nhold = 'off'"));
        m_pager = std::make_unique<StandIn>("pagerduty");
    }

    void oneSendsAndAnyoneAcknowledgesOrShelves()
    {
        Watching first("first", m_folder, m_pager->webhook());
        Watching second("second", m_folder, m_pager->webhook(), "production");
        const auto pagesAfter = [&](qint64 backlog) {
            showAll({&second, &first}, backlog);
            return m_pager->pagesText();
        };
        QTRY_COMPARE(pagesAfter(200'000), "g:warning");
        second.order(AlarmAction::Acknowledge);
        QTRY_COMPARE(pagesAfter(200'000), "g:warning:acknowledged");
        QCOMPARE(first.state(), "Acknowledged by second");

        QTRY_COMPARE(pagesAfter(2'000'000), "g:critical");
        QCOMPARE(first.state() + ' ' + second.state(), "Unacknowledged Unacknowledged");
        second.order(AlarmAction::Shelve);
        QTRY_COMPARE(pagesAfter(2'000'000), "g:critical:acknowledged");
        QVERIFY(first.state().startsWith("Shelved"));
        first.order(AlarmAction::Unshelve);
        QTRY_COMPARE(pagesAfter(2'000'000), "g:critical");
        QCOMPARE(second.state(), "Unacknowledged");
        QTRY_COMPARE(pagesAfter(0), "");
        QCOMPARE(m_pager->wakings, 3);

        // The old acknowledgement does not cover a new alarm.
        QTRY_COMPARE(pagesAfter(200'000), "g:warning");
        QCOMPARE(first.state() + ' ' + second.state(), "Unacknowledged Unacknowledged");
        const QByteArray status = contentOf(first.ownFolder() + "/status.json");
        QVERIFY(status.contains("delivered") && !status.contains(m_pager->webhook().key.toUtf8())
                && !status.contains("127.0.0.1"));
    }

    void whoeverOpensLateFindsItAcknowledgedOrShelved_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("state");
        QTest::newRow("acknowledged") << int(AlarmAction::Acknowledge) << "Acknowledged by first";
        QTest::newRow("shelved") << int(AlarmAction::Shelve) << "Shelved";
    }
    void whoeverOpensLateFindsItAcknowledgedOrShelved()
    {
        const QFETCH(int, kind);
        const QFETCH(QString, state);
        Watching first("first", m_folder, m_pager->webhook());
        showAll({&first}, 200'000);
        first.order(AlarmAction::Kind(kind));
        showAll({&first}, 200'000);

        const auto own = std::make_unique<StandIn>("pagerduty");
        Watching late("late", m_folder, own->webhook());
        showAll({&late, &first}, 200'000);
        QVERIFY2(late.state().startsWith(state), qPrintable(late.state()));
        QCOMPARE(own->wakings, 0);
    }

    void anotherEndsThePageOfOneThatHasGone()
    {
        Watching first("first", m_folder, m_pager->webhook());
        Watching second("second", m_folder, m_pager->webhook());
        Watching third("third", m_folder, m_pager->webhook());
        QTRY_COMPARE((showAll({&first, &second, &third}, 200'000), m_pager->pagesText()),
                     "g:warning");
        showAll({&first, &second, &third}, 200'000);
        first.use();
        first.worker.retire();
        first.sync();
        showAll({&third, &second}, 200'000);
        third.order(AlarmAction::Acknowledge);
        QTRY_COMPARE((showAll({&third, &second}, 200'000), m_pager->pagesText()),
                     "g:warning:acknowledged");
        QTRY_COMPARE((showAll({&third, &second}, 0), m_pager->pagesText()), "");
        QCOMPARE(m_pager->wakings, 1);
    }

    void aSenderThatComesBackPagesAgainIfItsPageWasEndedMeanwhile()
    {
        Watching first("first", m_folder, m_pager->webhook());
        Watching second("second", m_folder, m_pager->webhook());
        QTRY_COMPARE((showAll({&first, &second}, 200'000), m_pager->pagesText()), "g:warning");
        showAll({&first, &second}, 200'000);
        second.outwaitOthers();
        second.show(200'000);
        QTRY_COMPARE((showAll({&second}, 0), m_pager->pagesText()), "");
        // It has slept through the recovery, and so takes the next trouble for the same alarm.
        QTRY_COMPARE_WITH_TIMEOUT((showAll({&first}, 200'000), m_pager->pagesText()), "g:warning",
                                  30'000);
        QCOMPARE(m_pager->wakings, 2);
    }

    void aPageThatItsSenderStillStandsByIsNotEnded()
    {
        const Alarms standing{
            {"g", {.group = "g", .causes = {{AlarmCause::Backlog, AlarmLevel::Critical}}}}};
        const auto orphansAfter = [&](Millis lastHeard, const Alarms &here, Millis goneAt) {
            TeamWatcher other =
                colleague({{"g", {.reach = AlarmLevel::Critical, .isDelivered = true}}});
            const auto selfAt = [](Millis now) {
                return AlarmWatcher{.id = "self", .hasContact = true, .seenAt = now};
            };
            TeamPaging paging;
            paging.meet(selfAt(10s), {other}, standing);
            other.watcher.seenAt = lastHeard;
            paging.meet(selfAt(15s), {other}, here);
            return paging.meet(selfAt(goneAt), {}, here).size();
        };
        QCOMPARE(orphansAfter(9s, {}, 29s), 1U);
        QCOMPARE(orphansAfter(14s, {}, 34s), 0U);
        QCOMPARE(orphansAfter(14s, standing, 34s), 1U);
        QCOMPARE(orphansAfter(14s, standing, 1h), 0U); // This computer has slept.
    }

    void pagersThatOnlyReadTheSameAreEachTold()
    {
        const auto other = std::make_unique<StandIn>("pagerduty");
        Webhook webhook = m_pager->webhook();
        webhook.url = "${TEAM_TEST_PAGER}";
        qputenv("TEAM_TEST_PAGER", m_pager->webhook().url.toUtf8());
        Watching first("first", m_folder, webhook);
        qputenv("TEAM_TEST_PAGER", other->webhook().url.toUtf8());
        Watching second("second", m_folder, webhook);
        QTRY_COMPARE(
            (showAll({&first, &second}, 200'000), m_pager->pagesText() + ' ' + other->pagesText()),
            "g:warning g:warning");
    }

    void theEndOfAShelfTakesTheAcknowledgementAway()
    {
        Watching first("first", m_folder, m_pager->webhook());
        Watching second("second", m_folder, m_pager->webhook());
        showAll({&first, &second}, 200'000);
        first.order(AlarmAction::Shelve);
        first.order(AlarmAction::Acknowledge);
        showAll({&first, &second}, 200'000);
        second.ahead = 2h;
        showAll({&second}, 200'000);
        QCOMPARE(second.state(), "Unacknowledged");
    }

    void aShelfOnAnotherClusterOfTheSameNameDoesNotApply()
    {
        Watching first("first", m_folder, m_pager->webhook());
        showAll({&first}, 200'000);
        first.order(AlarmAction::Shelve);
        Laptop second("second", m_folder);
        TeamStore store;
        store.refresh();
        TeamAlarms shared;
        AlarmBoard board;
        for (const char *id : {"", "c2", "c1"}) {
            shared.read(store, {"prod"}, id);
            shared.apply(board, Instant::now().utc);
            QCOMPARE(board.alarms.contains("g"), QString(id) == "c1");
        }
    }

    void alarmsAndIncidentsGoOnWhileTheFolderHangs()
    {
        Watching first("first", m_folder, m_pager->webhook());
        IncidentService incidents;
        QTRY_VERIFY(incidents.hasReadTeam());
        // Opening a pipe that nobody writes to blocks, as a share does whose server is away.
        const QStringList pipes{m_folder + "/alarms.toml", m_folder + "/checklist.toml"};
        for (const QString &pipe : pipes) {
            QFile::remove(pipe);
            QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        }
        QTRY_COMPARE((showAll({&first}, 200'000), m_pager->pagesText()), "g:warning");
        const QString id = incidents.declare({.title = "Late", .groups = {"g"}}, {"prod", "c1"},
                                             Instant::now().utc);
        QTRY_VERIFY(incidents.find(id));
        for (const QString &pipe : pipes) {
            const int end = ::open(qPrintable(pipe), O_WRONLY | O_NONBLOCK);
            QFile::remove(pipe);
            QVERIFY2(end >= 0 && ::close(end) == 0, "Nothing was waiting for it.");
        }
    }

    void theCommandLineAcknowledgesWhatOnlyAColleagueWatches()
    {
        Watching first("first", m_folder, m_pager->webhook(), "127.0.0.1:1");
        showAll({&first}, 200'000);
        homeOf("second", m_folder);
        const CliRun run =
            runCli({"alarms", "-b", "127.0.0.1:1", "--group", "g", "--acknowledge", "--json"});
        QCOMPARE(run.json()["alarms"][0]["acknowledged_by"], "second");
        first.show(200'000);
        QCOMPARE(first.state(), "Acknowledged by second");
    }

    void inDoubtItPages_data()
    {
        QTest::addColumn<int>("silentSeconds");
        QTest::addColumn<TeamWatcher>("other");
        const TeamPage sent{.reach = AlarmLevel::Critical, .isDelivered = true};
        const auto with = [](TeamWatcher watcher, const auto &change) {
            change(watcher);
            return watcher;
        };
        QTest::newRow("it has sent the page") << 600 << colleague({{"g", sent}});
        QTest::newRow("it goes first, and sends nothing") << 30 << colleague();
        QTest::newRow("it has sent a milder one")
            << 30 << colleague({{"g", {.reach = AlarmLevel::Warning, .isDelivered = true}}});
        QTest::newRow("its page wakes nobody any more")
            << 30
            << colleague({{"g",
                           {.reach = AlarmLevel::Critical,
                            .isDelivered = true,
                            .isAcknowledged = true}}});
        QTest::newRow("its webhook fails")
            << 0 << colleague({{"g", {.reach = AlarmLevel::Critical}}}, false);
        QTest::newRow("it has lost the cluster")
            << 0 << with(colleague({{"g", sent}}), [](auto &it) { it.watcher.hasContact = false; });
        QTest::newRow("it watches other groups")
            << 0 << with(colleague(), [](auto &it) { it.watcher.only = {"h"}; });
        QTest::newRow("it has another pager")
            << 0 << with(colleague(), [](auto &it) { it.webhooks = {{"else", {true}}}; });
        QTest::newRow("it came later")
            << 0 << with(colleague(), [](auto &it) { it.watcher.since = 3s; });
    }
    void inDoubtItPages()
    {
        const QFETCH(int, silentSeconds);
        const QFETCH(TeamWatcher, other);
        TeamPaging paging;
        const Alarms alarms{
            {"g", {.group = "g", .causes = {{AlarmCause::Backlog, AlarmLevel::Critical}}}}};
        int seconds = 0;
        for (; seconds < 600; seconds += 5) {
            paging.meet({.id = "self", .hasContact = true, .since = 2s}, {other}, alarms);
            if (!paging.leavesToOthers("hook", messageAbout("g"), seconds * 1s))
                break;
        }
        QCOMPARE(seconds, silentSeconds);
    }

    void aLaptopsLostContactSilencesNoLaterOutage()
    {
        Laptop laptop("laptop", m_folder);
        TeamStore store;
        store.refresh();
        TeamAlarms shared;
        shared.read(store, {"prod"}, "c1");
        AlarmBoard board;
        const auto lostAt = [](Millis time) {
            return Alarms{
                {"", {.causes = {{AlarmCause::Contact, AlarmLevel::Critical}}, .since = time}}};
        };
        const Millis now = Instant::now().utc;
        QVERIFY(shared.record(store,
                              {{AlarmAction::Shelve, "", "laptop", now + 8h},
                               {AlarmAction::Acknowledge, "", "laptop"}},
                              lostAt(1s)));
        shared.read(store, {"prod"}, "c1");
        board.alarms = lostAt(2s);
        shared.apply(board, now);
        QVERIFY(board.alarms.at("").wantsAttention());
        board.alarms = lostAt(1s);
        shared.apply(board, now);
        QVERIFY(board.alarms.at("").shelvedUntil && board.alarms.at("").acknowledgedBy);
    }

    void anAcknowledgementFromBeforeABreakIsNotPassedOn()
    {
        Laptop laptop("laptop", m_folder);
        TeamStore store;
        store.refresh();
        TeamAlarms shared;
        const auto vouchedAfter = [&](const std::optional<QString> &by) {
            const Alarm alarm{.group = "g",
                              .causes = {{AlarmCause::Backlog, AlarmLevel::Critical}},
                              .acknowledgedBy = by};
            shared.announce(
                store, {.watcher = {.id = "self", .hasContact = true}, .alarms = {{"g", alarm}}});
            return watchersIn(store.states()).at(0).vouchesFor.join(' ');
        };
        QCOMPARE(vouchedAfter("last week"), "");
        QCOMPARE(vouchedAfter("last week"), "");
        QCOMPARE(vouchedAfter({}), "");
        QCOMPARE(vouchedAfter("tonight"), "g");
    }
};

LAGWARDEN_SUITE(TeamPages);

#include "tst_teampaging.moc"
