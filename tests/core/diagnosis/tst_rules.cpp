// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/runtime.h"
#include "core/cluster/connectapi.h"
#include "core/diagnosis/causes.h"
#include "core/diagnosis/rules.h"
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// A healthy group as the rules get it: three members read two partitions each, at 100 records a
/// second, and commit every second. Broker 1 leads the even partitions, and broker 2 the odd ones.
struct RuleCase
{
    RuleCase()
    {
        setMembers(3);
        for (int number = 0; number < 6; ++number) {
            group.partitions.push_back({.id = {"t", number},
                                        .status = PartitionStatus::Lagging,
                                        .committed = 1000,
                                        .end = 1020,
                                        .backlog = 20,
                                        .progress = {.trend = Trend{100, 100, 60s},
                                                     .trough = 20,
                                                     .commitInterval = 1s,
                                                     .moves = 50},
                                        .in = {100},
                                        .out = {100},
                                        .member = number / 2,
                                        .leader = 1 + number % 2,
                                        .replicas = 3,
                                        .inSync = 3,
                                        .ownership = Ownership::Assigned});
        }
    }

    PartitionLag &operator[](int number) { return group.partitions.at(number); }

    void setMembers(int count)
    {
        group.members.clear();
        for (int number = 0; number < count; ++number)
            group.members.push_back({{.id = QString("m%1").arg(number)}});
        for (PartitionLag &row : group.partitions) {
            row.member = count > 0 ? std::optional(row.id.partition * count / 6) : std::nullopt;
            row.ownership = count > 0 ? Ownership::Assigned : Ownership::Unsettled;
        }
    }

    /// Gives these partitions a large backlog, and these rates.
    void behind(const QList<int> &numbers, double in, double out)
    {
        for (const int number : numbers) {
            PartitionLag &row = (*this)[number];
            row.backlog = row.progress.trough = 100'000;
            row.progress.trend = {in, out, 60s};
            row.in = {in};
            row.out = {out};
        }
    }

    /// Their commits have not moved for this long.
    void stand(const QList<int> &numbers, Millis span)
    {
        for (const int number : numbers) {
            PartitionLag &row = (*this)[number];
            row.backlog = qint64(100 * toSeconds(span));
            row.progress.unmovedFor = row.progress.troughAge = span;
        }
        if (numbers.size() == 6)
            group.stillFor = span;
    }

    /// Each finding's code, `!` if it is critical, and the numbers of its partitions.
    QString findings()
    {
        for (const PartitionLag &row : group.partitions)
            group.totals.add(row);
        group.findings = applyRules(situationOf(group, past, 2s));
        putUrgentFirst(group.findings);
        for (const std::optional<Finding> &cause :
             {findFailedTasks(group), findRestartingMembers(group, past.now),
              findThrottling(group, quotas, {})}) {
            if (cause)
                addCause(group, *cause, past.now);
        }
        QStringList words;
        for (const Finding &finding : group.findings) {
            QString numbers;
            for (const TopicPartition &id : finding.partitions)
                numbers += QString::number(id.partition);
            words << (codeOf(finding.code) + (finding.severity == Severity::Critical ? "! " : " ")
                      + numbers)
                         .trimmed();
        }
        return words.join(", ");
    }

    GroupLag group{.name = "g",
                   .state = GroupState::Stable,
                   .membersKnown = true,
                   .topics = {{.name = "t"}},
                   .commitInterval = 1s};
    GroupPast past{.now = newYear.utc, .movingFor = 1h};
    ByteRates quotas;
};

using Staging = std::function<void(RuleCase &)>;

struct RuleRow
{
    const char *name;
    QString findings;
    Staging stage;
};

const QList<int> every{0, 1, 2, 3, 4, 5};

std::vector<RuleRow> lossRows()
{
    const Skip skip{{{{"t", 2}, {100, 200}}}, newYear};
    const auto losingIn = [](Millis time) {
        return [time](RuleCase &c) { c.group.loss = {.atThisRate = time, .first = {"t", 3}}; };
    };
    const auto expiringIn = [](Millis time) {
        return
            [time](RuleCase &c) { c.group.commitExpiry = {time, false, TopicPartition{"t", 4}}; };
    };
    return {
        {"records deleted unread", "data-loss! 2", [skip](RuleCase &c) { c.past.expired = skip; }},
        {"a commit leapt", "offset-jump! 2", [skip](RuleCase &c) { c.past.jumped = skip; }},
        {"a commit past the end", "out-of-range! 1",
         [](RuleCase &c) { c[1].status = PartitionStatus::OutOfRange; }},
        {"the same on a topic that was left", "healthy",
         [](RuleCase &c) {
             c[1].status = PartitionStatus::OutOfRange;
             c[1].topicLeft = true;
         }},
        {"loss in four days", "healthy", losingIn(96h)},
        {"loss in three days", "retention-risk 3", losingIn(72h)},
        {"loss in half an hour", "retention-risk! 3", losingIn(30min)},
        {"most of the retention used", "retention-risk 3",
         [](RuleCase &c) { c.group.loss = {.shareUsed = 0.71, .first = {"t", 3}}; }},
        {"commits expire in four days", "healthy", expiringIn(96h)},
        {"commits expire tomorrow", "commits-expiring 4", expiringIn(24h)},
        {"commits expire in minutes", "commits-expiring! 4", expiringIn(10min)},
        {"commits are gone", "commits-expiring! 5", [](RuleCase &c) { c[5].isCommitGone = true; }},
        {"a near loss goes before its cause", "retention-risk! 3, stalled! 012345",
         [losingIn](RuleCase &c) {
             losingIn(5min)(c);
             c.stand(every, 2min);
         }},
    };
}

Churn churnOf(int arrivals, int departures, int repeats, Millis sinceLast)
{
    return {.rebalances = arrivals + departures,
            .withArrivals = arrivals,
            .withDepartures = departures,
            .repeats = repeats,
            .mostMembers = 3,
            .span = 4min,
            .sinceLast = sinceLast};
}

std::vector<RuleRow> stopRows()
{
    const auto churning = [](const Churn &churn) {
        return [churn](RuleCase &c) { c.past.churn = churn; };
    };
    const auto looping = [](bool isEviction) {
        return [isEviction](RuleCase &c) {
            c.stand({0}, 2min);
            c.past.loop = {{&c[0]}, 3, isEviction, 1min};
        };
    };
    const auto heldFor = [](Millis span) {
        return [span](RuleCase &c) {
            c[0].backlog = c[0].held = 500;
            c[0].stable = 1000;
            c[0].progress.heldFor = span;
        };
    };
    return {
        {"no leader", "broker-trouble! 3", [](RuleCase &c) { c[3].fault = Fault::NoLeader; }},
        {"a silent leader", "broker-trouble! 3",
         [](RuleCase &c) {
             c[3].fault = Fault::Unreachable;
             c.past.silentBrokers = {2};
         }},
        {"one missed answer", "healthy", [](RuleCase &c) { c[3].fault = Fault::Unreachable; }},
        {"lag on one broker", "broker-trouble! 024",
         [](RuleCase &c) { c.behind({0, 2, 4}, 100, 20); }},
        {"lag on under-replicated partitions", "broker-trouble! 01",
         [](RuleCase &c) {
             c.behind({0, 1}, 100, 20);
             c[0].inSync = c[1].inSync = 1;
         }},
        {"members come and go", "rebalance-storm! 012345", churning(churnOf(4, 4, 3, 10s))},
        {"each member replaced once", "healthy", churning(churnOf(3, 3, 0, 10s))},
        {"members only come", "healthy", churning(churnOf(8, 0, 0, 10s))},
        {"a storm that is over", "healthy", churning(churnOf(4, 4, 3, 2min))},
        {"one endless rebalance", "rebalance-storm! 012345", churning({.unsettledFor = 1min})},
        {"members replaced for a quarter of an hour", "rebalance-storm! 012345",
         [](RuleCase &c) {
             c.past.churn = churnOf(7, 7, 0, 10s);
             c.past.churn.span = 15min;
         }},
        {"commits cannot be stored", "coordinator-trouble! 012345",
         [](RuleCase &c) { c.past.refusesCommits = true; }},
        {"members are evicted", "poll-timeout-loop! 0", looping(true)},
        {"members crash", "stuck-partition! 0", looping(false)},
        {"no members", "no-consumers! 012345", [](RuleCase &c) { c.setMembers(0); }},
        {"a job between commits", "healthy",
         [](RuleCase &c) {
             c.setMembers(0);
             c.past.readsWithoutMembers = true;
         }},
        {"a job that stopped committing", "commits-stopped 012345",
         [](RuleCase &c) {
             c.setMembers(0);
             c.past.readsWithoutMembers = true;
             c.stand(every, 2min);
         }},
        {"nothing moves for 15 s", "stalled! 012345", [](RuleCase &c) { c.stand(every, 15s); }},
        {"nothing moves for 10 s", "healthy", [](RuleCase &c) { c.stand(every, 10s); }},
        {"one commit stands", "stuck-partition! 1", [](RuleCase &c) { c.stand({1}, 2min); }},
        {"one commit is a little late", "healthy", [](RuleCase &c) { c.stand({1}, 5s); }},
        {"stuck, and then stopped", "stuck-partition! 1, no-consumers! 012345",
         [](RuleCase &c) {
             c.setMembers(0);
             c.past.stuckAt = {{{"t", 1}, 1000}};
         }},
        {"a transaction open for a minute", "open-transaction 0", heldFor(1min)},
        {"a transaction open for seconds", "healthy", heldFor(5s)},
    };
}

std::vector<RuleRow> unreadRows()
{
    const auto ownerless = [](Ownership ownership, Millis span) {
        return [=](RuleCase &c) {
            c.stand({5}, span);
            c[5].member.reset();
            c[5].ownership = ownership;
        };
    };
    return {
        {"a partition with no owner", "unassigned! 5", ownerless(Ownership::Unassigned, 1min)},
        {"a partition changing owners", "healthy", ownerless(Ownership::Unassigned, 2s)},
        {"a topic with no subscriber", "unread-topic! 5", ownerless(Ownership::Unsubscribed, 1min)},
        {"an owner that never committed", "never-committed! 5",
         [](RuleCase &c) { c[5].committed.reset(); }},
    };
}

std::vector<RuleRow> speedRows()
{
    const auto surgedFrom = [](double rate) {
        return [rate](RuleCase &c) {
            c.behind(every, 150, 100);
            c.group.topics.front().inLately = 900;
            c.group.topics.front().baseline = {rate, newYear.utc - 10min};
        };
    };
    const auto slowedFrom = [](double rate) {
        return [rate](RuleCase &c) {
            c.behind(every, 100, 50);
            c.past.bestRate = rate;
        };
    };
    const auto lopsided = [](const QString &secondTopic) {
        return [secondTopic](RuleCase &c) {
            c.behind({0, 1, 2, 3}, 100, 60);
            c.group.topics.push_back({.name = "u"});
            for (PartitionLag &row : c.group.partitions) {
                row.member = std::max(0, row.id.partition - 3);
                row.id.topic = row.id.partition < 2   ? "t"
                               : row.id.partition < 4 ? secondTopic
                                                      : "u";
                MemberLag &owner = c.group.members.at(*row.member);
                owner.totals.add(row);
                owner.member.assignment.push_back(row.id);
            }
        };
    };
    const auto rewound = [](std::optional<Millis> doneAt, double out) {
        return [doneAt, out](RuleCase &c) {
            c.behind(every, 100, out);
            c.past.rewind = {{{{"t", 0}, {0, 5000}}}, newYear.utc, doneAt};
        };
    };
    return {
        {"nothing wrong", "healthy", [](RuleCase &) {}},
        {"one partition gets six times its share", "hot-partition 0",
         [](RuleCase &c) { c.behind({0}, 600, 100); }},
        {"its reader keeps up with that", "healthy",
         [](RuleCase &c) { c[0].progress.trend = {600, 600, 60s}; }},
        {"one member reads a third", "slow-member 01",
         [](RuleCase &c) { c.behind({0, 1}, 100, 30); }},
        {"most members do", "falling-behind 0123",
         [](RuleCase &c) { c.behind({0, 1, 2, 3}, 100, 30); }},
        {"all read half of what they did", "consumer-slowdown 012345", slowedFrom(200)},
        {"all read as they always did", "falling-behind 012345", slowedFrom(105)},
        {"producers up by half", "producer-surge 012345", surgedFrom(600)},
        {"producers up by a tenth", "falling-behind 012345", surgedFrom(820)},
        {"a member for each partition", "partition-limit 012345",
         [](RuleCase &c) {
             c.setMembers(6);
             c.behind(every, 150, 100);
         }},
        {"the same in a share group", "falling-behind 012345",
         [](RuleCase &c) {
             c.setMembers(6);
             c.behind(every, 150, 100);
             c.group.protocol = GroupProtocol::Share;
         }},
        {"one member has most of two topics", "uneven-assignment 0123", lopsided("u")},
        {"one member has a topic of its own", "falling-behind 0123", lopsided("t")},
        {"commits went back", "rewind 0, recovering 012345", rewound(std::nullopt, 200)},
        {"they are past where they were", "rewind 0, recovering 012345", rewound(newYear.utc, 200)},
        {"and then it fell behind", "falling-behind 012345, rewind 0", rewound(newYear.utc, 90)},
        {"nothing arrives", "producer-stopped 012345",
         [](RuleCase &c) {
             c.group.topics.front().totals.add(c[0]);
             c.group.topics.front().inflow = {.silentFor = 1min, .flowedFor = 1h, .usualRate = 600};
         }},
        {"behind, and level", "falling-behind 012345",
         [](RuleCase &c) { c.behind(every, 100, 100); }},
        {"behind, and gaining", "recovering 012345",
         [](RuleCase &c) { c.behind(every, 100, 200); }},
        {"behind, with no trend yet", "measuring",
         [](RuleCase &c) {
             c.behind(every, 100, 100);
             for (PartitionLag &row : c.group.partitions)
                 row.progress.trend.reset();
         }},
    };
}

std::vector<RuleRow> causeRows()
{
    const auto taskIs = [](const char *state, double out) {
        return [state, out](RuleCase &c) {
            if (out < 100)
                c.behind(every, 100, out);
            c.group.connector = std::make_shared<Connector>(
                Connector{.name = "sink", .tasks = {{.state = "RUNNING"}, {0, state}}});
        };
    };
    const auto podIs = [](const char *state, int restarts) {
        return [state, restarts](RuleCase &c) {
            const Pod pod{.state = state, .restarts = restarts, .exitedAt = newYear.utc - 1min};
            c.group.pods = std::make_shared<GroupPods>(GroupPods{.pods = {{pod}}});
        };
    };
    // Each broker gives three partitions of 100 records a second, at 10 bytes each.
    const auto quotaIs = [](double rate) {
        return [rate](RuleCase &c) {
            c.behind(every, 150, 100);
            c.group.topics.front().storedSize = 10;
            c.quotas[{QuotaEntity::Part::named("g")}] = rate;
        };
    };
    return {
        {"a task failed, and it falls behind", "task-failed! 012345, falling-behind 012345",
         taskIs("FAILED", 50)},
        {"a task failed, and it keeps up", "task-failed", taskIs("FAILED", 100)},
        {"a task is paused", "falling-behind 012345", taskIs("PAUSED", 50)},
        {"a pod in a crash loop", "member-restarting", podIs("CrashLoopBackOff", 5)},
        {"one restart that did no harm", "healthy", podIs("Running", 1)},
        {"it reads what its quota allows", "throttled 012345, falling-behind 012345",
         quotaIs(3000)},
        {"it reads a third of its quota", "falling-behind 012345", quotaIs(9000)},
    };
}

std::vector<RuleRow> allRows()
{
    std::vector<RuleRow> all;
    for (const auto rows : {lossRows, stopRows, unreadRows, speedRows, causeRows})
        std::ranges::move(rows(), std::back_inserter(all));
    return all;
}

} // namespace

class Rules : public QObject
{
    Q_OBJECT

private slots:
    void findings_data()
    {
        QTest::addColumn<Staging>("stage");
        QTest::addColumn<QString>("expected");
        for (const RuleRow &row : allRows())
            QTest::newRow(row.name) << row.stage << row.findings;
    }

    void findings()
    {
        QFETCH(const Staging, stage);
        RuleCase staged;
        stage(staged);
        QTEST(staged.findings(), "expected");
    }

    void everyKindOfFindingHasARow()
    {
        for (const FindingKind &kind : findingTable) {
            const auto expectsIt = [&kind](const RuleRow &row) {
                return row.findings.startsWith(kind.id);
            };
            QVERIFY2(std::ranges::any_of(allRows(), expectsIt), kind.id);
        }
    }
};

LAGWARDEN_SUITE(Rules);

#include "tst_rules.moc"
