// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/rulesfile.h"
#include "core/alarms/service/alarmfile.h"
#include "core/alarms/service/alarmstore.h"
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/paging/alertmanagerserver.h"
#include "tests/support/paging/standin.h"
#include "tests/support/prometheusserver.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <ranges>

using namespace lagwarden;
using namespace lagwarden::testing;

/// A real `watch` on real Kafka pages nine receivers, on the small disk of smalldisk.sh.
class PagingSoak : public QObject
{
    Q_OBJECT

    static constexpr int groupCount = 40;
    static constexpr int chatGroups = 10; ///< A summary names ten, so chats are given no more.

    struct Truth
    {
        int level = 0; ///< 0 is no alarm, 1 a warning, and 2 critical.
        bool isAcknowledged = false;
    };

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("LAGWARDEN_SEED"))};
    QString m_bootstrap;
    std::optional<KafkaAdmin> m_admin;
    std::optional<AlertmanagerServer> m_alertmanager;
    std::map<QString, StandIn> m_services;
    std::array<Truth, groupCount> m_truth;
    QProcess m_watch;
    QFile m_filler;
    int m_changes = 0;
    int m_kills = 0;
    int m_killsOnFullDisk = 0;

    static QString nameOf(int group) { return QString("g%1").arg(group, 2, 10, QChar('0')); }

    /// Lists the standing alarms, as in `g03:warning g07:critical:acknowledged`.
    QString truth(bool withLevels, int groups = groupCount) const
    {
        QStringList words;
        for (int group = 0; group < groups; ++group) {
            if (const auto [level, isAcknowledged] = m_truth.at(group); level > 0)
                words << nameOf(group)
                             + (!withLevels  ? ""
                                : level == 1 ? ":warning"
                                             : ":critical")
                             + (isAcknowledged ? ":acknowledged" : "");
        }
        return words.join(' ');
    }

    QString onRecord() const
    {
        QStringList words;
        const CliRun run = runCli({"alarms", "--json", "--bootstrap-server", m_bootstrap});
        if (run.exitCode != 0)
            return run.err;
        const QJsonArray alarms = run.json()["alarms"].toArray();
        for (const QJsonValue alarm : alarms)
            words << alarm["group"].toString() + ':' + alarm["level"].toString()
                         + (alarm["acknowledged_by"].isString() ? ":acknowledged" : "");
        words.sort();
        return words.join(' ');
    }

    /// What someone who has read a chat from the start believes.
    static QString beliefFrom(const QStringList &texts)
    {
        static const QRegularExpression headline(
            R"((?:This has ended: )?(g\d\d) on \S+ (Alarm cleared|Alarm acknowledged)?)");
        std::map<QString, QString> belief;
        for (const QRegularExpressionMatch &match : headline.globalMatch(texts.join('\n'))) {
            belief[match.captured(1)] =
                match.captured(1) + (match.hasCaptured(2) ? ":acknowledged" : "");
            if (match.captured(2) == "Alarm cleared"
                || match.captured().startsWith("This has ended"))
                belief.erase(match.captured(1));
        }
        QStringList words;
        for (const auto &[group, word] : belief)
            words << word;
        return words.join(' ');
    }

    /// Groups that stop committing together get one page between them. This gives the groups of
    /// each such cause, by its id.
    std::map<QString, QStringList> sharedCauses() const
    {
        AlarmStore store;
        Alarms alarms;
        store.change(m_bootstrap, alarms, [] {});
        std::map<QString, QStringList> causes;
        for (const auto &[group, alarm] : alarms) {
            if (!alarm.sharedCause.isEmpty())
                causes[alarm.sharedCause] << group;
        }
        return causes;
    }

    /// The truth without the groups that have no page of their own, and that another's covers.
    QString truthFor(const QString &seen, int groups,
                     const std::map<QString, QStringList> &causes) const
    {
        QStringList words = truth(false, groups).split(' ');
        const auto isSeen = [&seen](const QString &group) { return seen.contains(group); };
        for (const QStringList &sharing : causes | std::views::values) {
            if (std::ranges::any_of(sharing, isSeen))
                words.removeIf([&](const QString &word) {
                    return sharing.contains(word.left(3)) && !isSeen(word.left(3));
                });
        }
        return words.join(' ');
    }

    /// Names the receivers that are not in the true state. Only Alertmanager is told of an easing.
    QString mistaken() const
    {
        static const QRegularExpression severity(":(warning|critical|P\\d)");
        const std::map<QString, QStringList> causes = sharedCauses();
        QStringList names;
        if (const QString seen = m_alertmanager->alertsText(); seen != truth(true))
            names << "alertmanager has " + seen;
        for (const auto &[kind, service] : m_services) {
            const bool isPager = kind == "pagerduty" || kind == "opsgenie";
            const QString seen =
                isPager ? service.pagesText().remove(severity) : beliefFrom(service.texts);
            const bool isTooMild = std::ranges::any_of(service.pages, [this](const auto &page) {
                return m_truth.at(page.second.group.mid(1).toInt()).level == 2
                       && page.second.severity != "critical" && page.second.severity != "P2";
            });
            if (isTooMild || seen != truthFor(seen, isPager ? groupCount : chatGroups, causes))
                names << kind + " has " + seen;
        }
        return names.isEmpty() ? QString()
                               : "The truth is " + truth(false) + "; but " + names.join("; ");
    }

    void changeAlarms()
    {
        QStringList acknowledged;
        for (int group = 0; group < groupCount; ++group) {
            Truth &truth = m_truth.at(group);
            const int choice = m_random.bounded(8);
            if (choice < 3 && choice != truth.level) {
                truth = {choice, truth.isAcknowledged && choice == 1};
                m_admin->commit(nameOf(group), {{{"pages", 0}, 3000 - 1500 * choice}});
                ++m_changes;
            } else if (choice == 3 && truth.level > 0
                       && !std::exchange(truth.isAcknowledged, true)) {
                acknowledged << "--group" << nameOf(group);
                ++m_changes;
            }
        }
        if (!acknowledged.isEmpty()) {
            QProcess command;
            command.start(programPath("lagwarden-cli"),
                          QStringList{"alarms", "--acknowledge", "--bootstrap-server", m_bootstrap}
                              + acknowledged);
            QTRY_COMPARE_WITH_TIMEOUT(command.state(), QProcess::NotRunning, 60'000);
            QVERIFY2(command.exitCode() == 0, command.readAllStandardError());
        }
    }

    void setDiskFull(bool isFull)
    {
        while (isFull && m_filler.write(QByteArray(4096, 'x')) > 0) {
        }
        if (!isFull)
            QVERIFY(m_filler.resize(0) && m_filler.seek(0));
    }

    void makeTrouble()
    {
        for (auto &[kind, service] : m_services) {
            if (m_random.bounded(4) == 0)
                service.setTrouble(m_random.bounded(2) == 0
                                       ? StandIn::None
                                       : StandIn::Trouble(1 + m_random.bounded(4)));
        }
        if (m_random.bounded(6) == 0)
            m_alertmanager->kill();
        else
            m_alertmanager->start();
        const bool isFull = m_random.bounded(3) == 0;
        setDiskFull(isFull);
        QTest::qWait(m_random.bounded(1000));
        // Some seeds would otherwise never kill it on a full disk.
        if (m_random.bounded(6) == 0 || (isFull && m_killsOnFullDisk < 5)) {
            m_watch.kill();
            QVERIFY(m_watch.waitForFinished());
            m_watch.start();
            ++m_kills;
            m_killsOnFullDisk += isFull ? 1 : 0;
        }
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_PROMETHEUS();
        const QString disk = qEnvironmentVariable("LAGWARDEN_SMALL_DISK");
        QVERIFY2(!disk.isEmpty(), "Run this through smalldisk.sh.");
        qputenv("LAGWARDEN_HOME", disk.toUtf8());
        m_filler.setFileName(disk + "/filler");
        QVERIFY(m_filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        m_bootstrap = KafkaCluster::shared().bootstrap();
        m_admin.emplace(m_bootstrap).setPartitions("pages", 1);
        m_admin->appendToEach("pages", 3000);
        QVERIFY(
            writeFile(alarmRulesPath(),
                      "version = 1\nhold = 'off'\nbacklog_warning = 1000\nbacklog_critical = 2000\n"
                          + QString("age_notice age_warning age_critical age_emergency slowing_for "
                                    "growing_for recovery_target lost_for escalate_after ")
                                .replace(" ", " = 'off'\n")
                                .toUtf8()));
        Webhooks webhooks{{.name = "alertmanager",
                           .kind = "alertmanager",
                           .url = m_alertmanager.emplace().url()}};
        for (const QString kind :
             {"pagerduty", "opsgenie", "slack", "teams", "dingtalk", "feishu", "wecom", "json"}) {
            webhooks.push_back(m_services.try_emplace(kind, kind).first->second.webhook());
            if (kind != "pagerduty" && kind != "opsgenie")
                webhooks.back().groups = {"g0?"};
        }
        QVERIFY(saveWebhooks(webhooks));
        m_watch.setStandardOutputFile(QProcess::nullDevice());
        m_watch.start(programPath("lagwarden-cli"),
                      {"watch", "--bootstrap-server", m_bootstrap, "--interval", "500ms"});
        // A disk that was full before the first start leaves nowhere to store anything.
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(AlarmFile::path() + "-journal").size() > 4'000'000,
                                 60'000);
    }

    void cleanupTestCase()
    {
        m_watch.kill();
        m_watch.waitForFinished();
    }

    void everyReceiverEndsInTheTrueState()
    {
        for (const int changes : {500, 1000}) {
            while (m_changes < changes && !QTest::currentTestFailed()) {
                changeAlarms();
                makeTrouble();
                QVERIFY2(QTest::qWaitFor([this] { return onRecord() == truth(true); }, 60'000),
                         qPrintable(onRecord() + ", not " + truth(true)));
            }
            m_alertmanager->start();
            for (auto &[kind, service] : m_services)
                service.setTrouble(StandIn::None);
            for (const QDeadlineTimer end(4min); !mistaken().isEmpty() && !end.hasExpired();)
                QTest::qWait(1000);
            for (const auto &[cause, groups] : sharedCauses())
                qInfo("%s is shared by %s.", qPrintable(cause), qPrintable(groups.join(' ')));
            QVERIFY2(mistaken().isEmpty(), qPrintable(mistaken()));
            qInfo("After %d changes, every receiver is in the true state.", m_changes);
        }
        QVERIFY(m_kills >= 5 && m_killsOnFullDisk >= 1);
        for (const auto &[kind, service] : m_services) {
            QVERIFY2(service.refusals.isEmpty(),
                     qPrintable(kind + ": " + service.refusals.join(' ')));
            qInfo("%s got %zu requests.", qPrintable(kind), service.server.posts.size());
        }
        qInfo("There were %d changes and %d kills, %d of them on a full disk.", m_changes, m_kills,
              m_killsOnFullDisk);
    }
};

LAGWARDEN_LONG_SUITE(PagingSoak);
#include "tst_pagingsoak.moc"
