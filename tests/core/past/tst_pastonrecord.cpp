// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/timeline.h"
#include "core/store/historyworker.h"
#include "core/store/sampler.h"
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

Assessment backlogAt(Millis at, qint64 backlog)
{
    return Assessor().assess(snapshotOf(newYear + at, {{0, 0, backlog}}), 10s);
}

QString textsOf(const Events &events)
{
    QStringList texts;
    for (const TimelineEntry &entry : timelineOf(events))
        texts << entry.text;
    return texts.join('\n');
}

} // namespace

class PastOnRecord : public QObject
{
    Q_OBJECT

private slots:
    void aRebuiltPastFillsGapsAndNeverOverwritesWhatWasWatched()
    {
        HistoryWorker history(freshHome());
        for (const Millis at : {10s, 20s, 70s, 80s})
            history.record(std::make_shared<const Assessment>(backlogAt(at, 1)));
        const std::optional<TimeRange> gap =
            history.unwatched("g", {newYear.utc, newYear.utc + 80s});
        QVERIFY(gap && gap->from == newYear.utc + 20s && gap->to == newYear.utc + 60s);
        QVERIFY(textsOf(history.recentEvents("g")).contains("No data"));

        Excerpt past;
        for (Millis at = 10s; at <= 80s; at += 10s)
            past.samples.push_back({"g", newYear.utc + at - 10s, newYear.utc + at,
                                    frameOf(backlogAt(at, 7).groups.at(0))});
        history.addRebuilt("g", past);
        history.addRebuilt("g", past);

        QString spelt;
        for (const Cell &total : history.read("g", {newYear.utc, 10s, 8}).totals)
            spelt += QString::number(total.backlog) + (total.isRebuilt() ? "r " : " ");
        QCOMPARE(spelt, "1 1 7r 7r 7r 7r 1 1 ");
        const Excerpt copy = history.excerpt({{"g"}, newYear.utc});
        QCOMPARE(copy.samples.size(), 8U);
        QVERIFY(std::ranges::is_sorted(copy.samples, {}, &Sample::end));
        for (const Events &events : {copy.events, history.recentEvents("g")}) {
            QVERIFY(!textsOf(events).contains("No data"));
            QCOMPARE(textsOf(events).count("rebuilt from the cluster's logs"), 1);
        }
    }

    void changesToTopicsAndHostsAreOnTheTimeline()
    {
        Assessor assessor;
        Sampler sampler;
        Events events;
        const auto poll = [&](Millis at, size_t partitions, int leader, const QString &host,
                              const QMap<QString, QString> &overrides) {
            Snapshot snapshot = snapshotOf(newYear + at, std::vector(partitions, Staged{0, 0, 0}));
            snapshot.groups["g"].state = GroupState::Stable;
            snapshot.groups["g"].members = {{.id = host, .host = host, .assignment = {{"t", 0}}}};
            for (PartitionLog &log : snapshot.topics["t"].partitions)
                log.leader = leader;
            const auto probe = [&](ClusterArrivals &arrivals, const auto &) {
                arrivals.topic("t")->config = {.fault = Fault::None, .overrides = overrides};
            };
            std::ranges::move(sampler.take(assessor.assess(snapshot, 2s, probe)).excerpt.events,
                              std::back_inserter(events));
        };
        poll(2s, 2, 1, "/10.0.0.1", {});
        poll(4s, 2, 3, "/10.0.0.1", {});
        poll(6s, 4, 3, "/10.0.0.1", {});
        poll(8s, 4, 3, "/10.0.0.1", {{"retention.ms", "60000"}});
        poll(10s, 4, 3, "/10.0.0.2", {{"retention.ms", "60000"}});
        poll(12s, 4, 3, "/10.0.0.2", {{"retention.ms", "60000"}});
        QCOMPARE(textsOf(events), "t: the leaders of 2 partitions moved to broker 3.\n"
                                  "t has 4 partitions, up from 2.\n"
                                  "t: retention.ms from the default to 60000.\n"
                                  "Rebalance. Members: still 1. New hosts: /10.0.0.2.");
    }
};

LAGWARDEN_SUITE(PastOnRecord);

#include "tst_pastonrecord.moc"
