// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/commitlog.h"
#include "core/kafka/grouplogscan.h"
#include "core/monitor/pastmembers.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::kafka;

namespace {

/// A commit of group "g" on topic "t", whose offset and time are the record's own offset.
Record commitRecord(qint64 offset, int partition, char version = 0)
{
    const QByteArray key = QByteArray::fromHex("0001000167000174000000") + char(partition);
    const QByteArray number =
        QByteArray::fromHex(QByteArray::number(offset, 16).rightJustified(16, '0'));
    return {.offset = offset,
            .timestamp = Millis(offset),
            .key = Record::Bytes::of(key),
            .value = Record::Bytes::of(QByteArray(1, '\0') + version + number + QByteArray(2, '\0')
                                       + number)};
}

GroupLog scanned(const std::vector<Record> &records, int partitions = 1)
{
    GroupLogScan scan({"g"}, 0, partitions);
    const auto middle = records.begin() + std::ssize(records) / 2;
    scan.takeEarlier({middle, records.end()});
    scan.takeEarlier({records.begin(), middle});
    return scan.finish().at("g");
}

} // namespace

class LogScan : public QObject
{
    Q_OBJECT

private slots:
    /// Transactions' markers leave holes anywhere, and compaction has cleaned up to some offset.
    void noCompactedRecordIsTakenToBeMissingByChanceAndMarkersCostLittle()
    {
        QRandomGenerator random(17);
        for (int round = 0; round < 500; ++round) {
            const int partitions = random.bounded(1, 6);
            const int cleanedUntil = random.bounded(200);
            std::vector<Record> written;
            for (qint64 offset = 0; offset < 300;
                 offset += random.bounded(4) == 0 ? random.bounded(2, 9) : 1)
                written.push_back(commitRecord(offset, random.bounded(partitions)));
            std::vector<Record> kept;
            Millis lastRemoved = -1ms;
            for (const Record &record : written) {
                if (std::ranges::any_of(written, [&](const Record &later) {
                        return later.offset > record.offset && later.offset < cleanedUntil
                               && later.key.kept == record.key.kept;
                    }))
                    lastRemoved = *record.timestamp;
                else
                    kept.push_back(record);
            }
            const GroupLog log = scanned(kept);
            QVERIFY(log.wholeFrom > lastRemoved);
            QVERIFY(log.wholeFrom <= Millis(cleanedUntil + 8 * (partitions + 1)));
        }
    }

    void aLogWithNoHoleFromItsFirstOffsetIsWhole()
    {
        QVERIFY(scanned({commitRecord(0, 0), commitRecord(1, 0)}).isWhole);
        QVERIFY(!scanned({commitRecord(5, 0), commitRecord(6, 0)}).isWhole);
    }

    void thePastEndsAtARecordThatCannotBeRead()
    {
        const GroupLog log =
            scanned({commitRecord(0, 0), commitRecord(1, 0, 9), commitRecord(2, 0)});
        QCOMPARE(log.wholeFrom, 2ms);
        QCOMPARE(log.commits.at({"t", 0}).size(), 1U);
    }

    void aBrokerThatPlacesGroupsDifferentlyIsNotBelieved()
    {
        QCOMPARE(offsetsPartitionOf("g", 50), 3);
        QCOMPARE(scanned({commitRecord(0, 0)}, 50).fault, Fault::Unsupported);
        QCOMPARE(scanned({}).fault, Fault::Unsupported);
    }

    void aMemberThatChangesItsSubscriptionWasThereBefore()
    {
        const Group present{.state = GroupState::Stable,
                            .members = {{{.id = "old"}, {.id = "new"}}}};
        const GroupLog log{
            .fault = Fault::None,
            .memberChanges = {{10s, MemberChange::Joined, {{.id = "old"}}},
                              {20s, MemberChange::Joined, {{.id = "new"}}},
                              {20s, MemberChange::Assigned, {{.id = "new"}}, 0, true}}};
        const std::map<QString, Topic> topics;
        PastMembers members(present, log, topics);
        for (const auto &[time, count] : {std::pair(5s, 1U), {15s, 1U}, {25s, 2U}}) {
            Group then;
            members.fill(then, time);
            QCOMPARE(then.members.value_or(std::vector<Member>()).size(), count);
        }
    }
};

LAGWARDEN_SUITE(LogScan);

#include "tst_logscan.moc"
