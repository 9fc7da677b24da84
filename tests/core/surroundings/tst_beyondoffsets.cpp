// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/gauges.h"
#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/diagnosis/causes.h"
#include "core/drill/drillsurroundings.h"
#include "core/store/sampler.h"
#include "core/surroundings/kubeobjects.h"
#include "core/surroundings/podmatch.h"
#include "tests/support/rehearsal.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"
#include "tests/support/surroundings/staging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <random>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Quotas, transactions, tasks and pods, as far as they need no server.
class BeyondOffsets : public QObject
{
    Q_OBJECT

private slots:
    /// Whatever quotas there are, every producer that was meant ends up held, and no other changes.
    void aThrottleHoldsEveryProducerThatItNames()
    {
        using Part = QuotaEntity::Part;
        const std::array<Part, 4> parts{Part::named("a"), Part::named("b"), Part{Part::Default},
                                        Part()};
        std::mt19937 random(20);
        for (int round = 0; round < 3000; ++round) {
            ByteRates before;
            for (auto count = random() % 5; count > 0; --count)
                before[{parts.at(random() % 4), parts.at(random() % 4)}] =
                    random() % 2 == 0 ? 10 : 900;
            before.erase(QuotaEntity());
            const QString user = round % 3 == 0 ? "" : "a";
            const QString client = round % 3 == 1 ? "" : "a";
            ByteRates after = before;
            for (const auto &[entity, rate] : quotasToLimit(before, user, client, 50))
                after[entity] = rate;
            for (const char *itsUser : {"a", "b", "c"}) {
                for (const char *itsId : {"a", "b", "c"}) {
                    const auto rateIn = [&](const ByteRates &rates) {
                        const auto *quota =
                            quotaFor(rates, {Part::named(itsUser), Part::named(itsId)});
                        return quota ? quota->second : 1e9;
                    };
                    const bool isMeant = (user.isEmpty() || user == itsUser)
                                         && (client.isEmpty() || client == itsId);
                    QCOMPARE(rateIn(after),
                             isMeant ? std::min(50.0, rateIn(before)) : rateIn(before));
                }
            }
        }
    }

    void aQuotaIsNamedOnlyWhileItIsWhatHoldsTheGroup()
    {
        Rehearsal drill({}, {.findsCauses = true});
        drill.stage(6, 3000, {3, 300, 1s});
        drill.cluster().group("g").setClientId("g");
        drill.cluster().quotas.consumers[{QuotaEntity::Part::named("shop")}] =
            66'000; // That is 1,800 records.
        QCOMPARE(verdictOf(drill.watch(3min)), "falling-behind");
        drill.cluster().group("g").setRateEach(5000);
        QCOMPARE(drill.watch(2min).findings.front().summary,
                 "Probably throttled by the quota of user shop");
        drill.cluster().quotas.consumers.clear();
        QCOMPARE(verdictOf(drill.watch(3min)), "healthy");
    }

    void aThrottleThatTheFirstReleaseRecordedCanBeLifted()
    {
        freshHome();
        Rehearsal drill;
        ResetBench bench(drill.reader(), "g");
        QJsonObject released = (*loadChange(":/fixtures/plans/throttle.json"))->json();
        QJsonObject terms = released["terms"].toObject();
        terms["client_id"] = "it's";
        released["terms"] = terms;
        drill.cluster().quotas.producers[{.client = QuotaEntity::Part::named("it's")}] = 50'694;
        const ChangePtr undo = *(*changeFromJson(released, {}))
                                    ->followUp({.id = "old"}, FollowUpKind::Undo, {bench.path});
        QVERIFY(undo->summary().commands[0].second.endsWith(
            R"(--entity-type clients '--entity-name=it'\''s')"));
        QCOMPARE(bench.apply(undo).outcome(), Outcome::Applied);
        QVERIFY(drill.cluster().quotas.producers.empty());
    }

    void aSlowTransactionIsToldFromAHangingOne()
    {
        Rehearsal slow(*drill::loadScenario("open-transaction"), {.findsCauses = true});
        const Finding &first = slow.watch(2s).findings.front();
        QCOMPARE(first.summary, "An open transaction of checkout-3 holds back P3");
        VERIFY_HAS(first.evidence, "began it 5 min ago. It is slow, not hanging");
        Rehearsal hanging(*drill::loadScenario("hanging-transaction"), {.findsCauses = true});
        QCOMPARE(hanging.watch(2s).findings.front().summary, "A hanging transaction holds back P3");
        QCOMPARE(hanging.group().severity(), Severity::Critical);
        COMPARE_WITHIN(toSeconds(hanging.group().totals.certainAge), 300, 0.02);
        QVERIFY(unreadText(hanging.group().totals).startsWith("≥ "));
        QCOMPARE(alarmNow(hanging.group(), AlarmRules().defaults(), nullptr).cause(),
                 AlarmCause::Age);
    }

    void theRootCauseIsTheLastInTheChain()
    {
        const QString trace = "a.b.Outer: gave up\n\tat x\nCaused by: a.b.Middle\n\tat y\nCaused "
                              "by: a.b.Root$Inner: it broke\r\n"
                              "\tat z\n\tSuppressed: a.b.Aside\n\tCaused by: a.b.Other: no\n";
        QCOMPARE(rootCauseOf(trace), "a.b.Root$Inner: it broke");
        QCOMPARE(rootClassOf(trace), "Root$Inner");
        QCOMPARE(rootCauseOf("a.b.Alone\n\tat x"), "a.b.Alone");
        QCOMPARE(rootClassOf("The record {\"card\": 1} was bad"), "");
    }

    void aMemberIsMatchedToOnePodOrNone_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("instance");
        QTest::addColumn<QString>("pod");
        QTest::newRow("by address") << "/198.51.100.1" << "" << "app-0";
        QTest::newRow("IPv6 as Java spells it") << "/2001:db8:0:0:0:0:0:7" << "" << "app-1";
        QTest::newRow("behind NAT") << "node/203.0.113.5" << "app-1" << "app-1";
        QTest::newRow("a thread of the pod") << "/203.0.113.5" << "app-1-3" << "app-1";
        QTest::newRow("two at one address") << "/198.51.100.9" << "" << "ambiguous";
        QTest::newRow("the id settles it") << "/198.51.100.9" << "twin-b" << "twin-b";
        QTest::newRow("id and address disagree") << "/198.51.100.1" << "app-1" << "ambiguous";
        QTest::newRow("no host") << "" << "" << "none";
    }

    void aMemberIsMatchedToOnePodOrNone()
    {
        QFETCH(const QString, host);
        QFETCH(const QString, instance);
        const std::vector<Pod> pods{
            {.name = "app-0", .addresses = {"198.51.100.1"}, .createdAt = 5s},
            {.name = "app-1", .addresses = {"2001:db8::7"}},
            {.name = "twin-a", .addresses = {"198.51.100.9"}},
            {.name = "twin-b", .addresses = {"198.51.100.9"}},
            {.name = "unplaced"}};
        const std::vector<Member> members{{.id = "m", .instanceId = instance, .host = host}};
        const PodMatch match = PodIndex(pods).match({members});
        QTEST(match.byMember.contains("m")
                  ? match.byMember.at("m")->name
                  : QString(match.ambiguous.empty() ? "none" : "ambiguous"),
              "pod");
        // A pod that is younger than a former member only has its address by chance.
        QCOMPARE(std::ranges::count(PodIndex(pods).match({members, 1s}).pods, pods.data()), 0);
    }

    void aWorkloadIsStillFoundOnceEveryPodIsNew()
    {
        const WorkloadName app{"shop", "Deployment", "app"};
        const std::vector<Pod> pods{{.name = "new", .owner = app, .createdAt = 9s}};
        QCOMPARE(PodIndex(pods).match({{}, 1s, {app}}).pods.size(), 1U);
    }

    void objectsAreReadWithCare()
    {
        const auto items = [](const char *json) { return QJsonDocument::fromJson(json).array(); };
        std::vector<Pod> pods = podsIn(items(R"([
            {"metadata": {"namespace": "a", "name": "on-the-node"}, "spec": {"hostNetwork": true}, "status": {"podIP": "192.0.2.1"}},
            {"metadata": {"namespace": "a", "name": "ended"}, "status": {"phase": "Failed", "podIP": "192.0.2.1"}},
            {"metadata": {"namespace": "a", "name": "--all"}}, 7,
            {"metadata": {"namespace": "a", "name": "old"}, "status": {"containerStatuses": [{"name": "proxy", "restartCount": 9, "lastState":
                {"terminated": {"startedAt": "2025-01-01T00:00:00Z", "finishedAt": "2025-02-01T00:00:00Z"}}}]}}])"));
        QVERIFY(pods.size() == 3 && pods[0].addresses.isEmpty() && pods[1].addresses.isEmpty());
        const GroupLag calm{.pods = std::make_shared<GroupPods>(GroupPods{.pods = {{pods[2]}}})};
        QVERIFY(!findRestartingMembers(calm, *pods[2].exitedAt + 1s)); // It had run for a month.

        std::vector<Rollout> rollouts;
        addRevisions(
            items(R"([{"revision": 3, "metadata": {"creationTimestamp": "2025-01-01T00:00:00Z"}},
                               {"revision": 2, "metadata": {"creationTimestamp": "2025-02-01T00:00:00Z"}}])"),
            rollouts);
        QVERIFY(rollouts.at(0).at && !rollouts.at(1).at); // When it was rolled back is not known.
        const QJsonValue losesVolumes =
            items(
                R"([{"spec": {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}}])")
                .at(0);
        VERIFY_HAS(checkNotAutoscaled({}, losesVolumes, {}, {}).failure().what,
                   "deletes its pods' volumes");
    }

    void connectorsThatFailTogetherAreOneClusterFinding()
    {
        Rehearsal drill({}, {.findsCauses = true});
        drill.stage(3, 300, {1, 1000, 1s});
        const QStringList groups{"connect-a", "connect-b", "connect-c"};
        for (const QString &group : groups) {
            drill.cluster().setConsumers(group, {"t"}, {1, 1000, 1s});
            drill.cluster().apps[group] = {};
        }
        drill.watch(2min);
        for (const QString &group : groups)
            drill::setFailed(drill.cluster(), group, 1);
        drill.watch(2min);
        QCOMPARE(verdictOf(*drill.latest().find("connect-a")), "task-failed");
        QCOMPARE(drill.latest().findings.at(0).groups, groups);
    }

    void aRolloutIsMarkedOnceAndNoLogIsStored()
    {
        Rehearsal drill(*drill::loadScenario("member-restarting"), {.findsCauses = true});
        Sampler sampler;
        Events events;
        drill.watch(40s, [&](const GroupLag &) {
            std::ranges::copy(sampler.take(drill.latest()).excerpt.events,
                              std::back_inserter(events));
        });
        const Finding &finding = drill.group().findings.front();
        QCOMPARE(finding.summary, "3 of its 6 pods are restarting: OOMKilled");
        QCOMPARE(finding.logLine, "java.lang.OutOfMemoryError: Java heap space");
        QCOMPARE(std::ranges::count(events, events::deploy, &Event::code), 1);
        const Event &mark = *std::ranges::find(events, events::deploy, &Event::code);
        QCOMPARE(
            mark.values["text"],
            "Deployment order-events-consumer #42, registry.example/order-events-consumer:2.8.0");
        QCOMPARE(mark.at, newYear.utc - 7min);
        for (const Event &event : events)
            QVERIFY(!QJsonDocument(event.values).toJson().contains("heap"));

        const QStringList status{"status", "--drill", "member-restarting", "--group",
                                 "order-events-consumer"};
        QVERIFY(runCli(status).out.contains("Java heap space")
                && !runCli(status + QStringList{"--json"}).out.contains("heap"));
    }
};

LAGWARDEN_SUITE(BeyondOffsets);

#include "tst_beyondoffsets.moc"
