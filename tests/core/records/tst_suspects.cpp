// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/deadletters.h"
#include "core/records/recordfilter.h"
#include "core/records/repair.h"
#include "core/records/search.h"
#include "core/records/suspectscan.h"
#include "tests/core/records/schemabench.h"
#include "tests/support/schemas/standinregistry.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QtEndian>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

using MadeValue = std::function<std::optional<QByteArray>(int offset)>;

/// One partition of 6,000 records, whose values a function gives.
class MadeLog final : public ClusterInspector
{
public:
    explicit MadeLog(MadeValue value)
        : m_value(std::move(value))
    {}

    Record at(int offset) const
    {
        const std::optional<QByteArray> value = m_value(offset);
        return {.offset = offset,
                .timestamp = stamps.contains(offset) ? stamps.at(offset) : offset * 1s,
                .key = key ? Record::Bytes::of(key(offset)) : Record::Bytes(),
                .value = value ? Record::Bytes::of(*value) : Record::Bytes(),
                .size = value.value_or("").size()};
    }

    RecordsReply read(const RecordQuery &query, const std::stop_token &) override
    {
        RecordsReply reply{Fault::None};
        for (auto offset = int(query.offset);
             offset < std::min<qint64>(end, query.offset + query.maxRecords); ++offset)
            reply.records.push_back(at(offset));
        return reply;
    }

    Snapshot examine(const QString &, const std::set<QString> &, const std::stop_token &) override
    {
        Snapshot snapshot;
        snapshot.topics["t"].partitions = {{.leader = 1, .end = Reading{end}, .start = Reading{0}}};
        snapshot.topics["t"].fault = Fault::None;
        return snapshot;
    }

    std::vector<RecordsReply> peek(const std::vector<RecordQuery> &, qint64 &,
                                   const std::stop_token &) override
    {
        return {};
    }
    std::vector<TimeReply> lookUp(const std::vector<TimeQuery> &queries,
                                  const std::stop_token &) override
    {
        int offset = 0;
        while (at(offset).timestamp < queries.front().time)
            ++offset;
        return {{Fault::None, Mark{offset}}};
    }
    std::vector<TopicConfig> configs(const QStringList &, int, const std::stop_token &) override
    {
        return {};
    }
    Snapshot survey(const QString &, const std::stop_token &) override { return {}; }

    static constexpr int end = 6000;
    std::function<QByteArray(int)> key;
    std::map<int, Millis> stamps;

private:
    MadeValue m_value;
};

} // namespace

class Suspects : public QObject
{
    Q_OBJECT

    StandInRegistry m_registry;
    const QByteArray m_good = framed(1, "\x54");

    Decoder decoder(bool hasRegistry = true) const
    {
        return Decoder(
            SchemaSettings{{hasRegistry ? ClientProperties{{registryUrlKey, m_registry.url()}}
                                        : ClientProperties()}});
    }

    SuspectReport reportOn(const MadeValue &value, qint64 commit = 1000,
                           bool hasRegistry = true) const
    {
        MadeLog log(value);
        Decoder own = decoder(hasRegistry);
        qint64 bytes = 0;
        return findSuspects(log, own, {{"t", 0}, 0, commit, MadeLog::end, 16'000'000}, bytes, {});
    }

    QString ranked(const MadeValue &value, qint64 commit = 1000, bool hasRegistry = true) const
    {
        QStringList lines;
        for (const Suspect &one : reportOn(value, commit, hasRegistry).suspects)
            lines << QString("%1 %2+%3").arg(codeOf(one.reason)).arg(one.offset).arg(one.alike);
        return lines.join(", ");
    }

    static MadeValue among(const QByteArray &usual,
                           const std::map<int, std::optional<QByteArray>> &odd)
    {
        return [=](int offset) { return odd.contains(offset) ? odd.at(offset) : usual; };
    }

private slots:
    void initTestCase()
    {
        m_registry.add(
            "old", requoted("{'type':'record','name':'R','fields':[{'name':'n','type':'long'}]}"));
        m_registry.add(
            "new",
            requoted("{'type':'record','name':'R','fields':[{'name':'n','type':'string'}]}"));
    }
    void cleanup() { m_registry.failWith({}); }

    void eachKindOfOddRecordIsNamed()
    {
        QCOMPARE(ranked(among(m_good, {{1337, framed(1, "\x80")}})), "undecodable 1337+0");
        QCOMPARE(ranked(among(m_good, {{1337, framed(99, "\x54")}, {4000, framed(98, "\x54")}})),
                 "unknown-schema 1337+1");
        QCOMPARE(ranked(among(m_good, {{1337, framed(2, "\2a")}})), "other-schema 1337+0");
        QCOMPARE(ranked(among(m_good, {{1337, "{\"n\":42}"}})), "other-format 1337+0");
        QCOMPARE(ranked(among(m_good, {{1337, ""}})), "other-format 1337+0");
        QCOMPARE(ranked(among(m_good, {{1337, std::nullopt}})), "tombstone 1337+0");
        QCOMPARE(ranked(among("{}", {{1337, "{\"n\":NaN}"}})), "undecodable 1337+0");
        QCOMPARE(ranked(among("line", {{1337, QByteArray(50'000, 'x')}})), "large 1337+0");
        QCOMPARE(suspectText(reportOn(among(m_good, {}))),
                 "No suspect: none of the next 5,000 records stands out.");
    }

    void whatIsBrokenAndNearComesFirst()
    {
        QCOMPARE(ranked(among(m_good, {{1010, std::nullopt}, {1337, framed(1, "")}})),
                 "undecodable 1337+0, tombstone 1010+0");
        QCOMPARE(ranked(among(m_good, {{1010, std::nullopt}, {5000, framed(1, "")}})),
                 "tombstone 1010+0, undecodable 5000+0");
    }

    void whatTheGroupHasGotThroughIsNoSuspect()
    {
        const auto mixed = [this](int offset) {
            return offset % 200 == 1 ? std::nullopt
                                     : std::optional(offset % 200 == 2  ? framed(2, "\2a")
                                                     : offset % 20 == 3 ? "text"
                                                                        : m_good);
        };
        QCOMPARE(ranked(mixed), "");
    }

    void aRecordThatWasSkippedDoesNotExcuseTheNextLikeIt()
    {
        using Odd = std::optional<QByteArray>;
        for (const Odd &odd : {Odd(framed(1, "")), Odd("text"), Odd(), Odd(framed(2, "\2a"))})
            QVERIFY(ranked(among(m_good, {{999, odd}, {1400, odd}})).endsWith(" 1400+0"));
        const QByteArray large(50'000, 'x');
        QCOMPARE(ranked(among("line", {{999, large}, {1400, large}})), "large 1400+0");
    }

    void keysOfEightBytesMakeNoSuspectAndSpendNoLookUps()
    {
        MadeLog log(among(m_good, {}));
        log.key = [](int offset) {
            return framed(1, offset == 1337 ? "\x80\x80\x01" : "\x80\x80\x80\x01");
        };
        m_registry.failWith("503 Unavailable");
        Decoder own = decoder();
        qint64 bytes = 0;
        QVERIFY(findSuspects(log, own, {{"t", 0}, 0, 1000, MadeLog::end, 16'000'000}, bytes, {})
                    .suspects.empty());

        m_registry.failWith({});
        own.begin({});
        for (int id = 100; id < 200; ++id)
            QCOMPARE(own.decode("t", {.key = Record::Bytes::of(framed(id, "abc"))}, RecordPart::Key)
                         .state,
                     Decoded::Fine);
        QVERIFY(own.decode("t", log.at(0), RecordPart::Value).isJson());
    }

    void aTimeRangeGoesByEachRecordsOwnStamp()
    {
        MadeLog log(among("text", {}));
        log.stamps = {{10, 99h}, {3500, 3001s}};
        QList<qint64> found;
        Decoder own = decoder();
        const SearchRequest request{
            {.topics = {{"t", {}}}, .from = {.time = 3000s}, .to = {.time = 3001s}}};
        QVERIFY(searchRecords(log, own, request,
                              {[&](const Record &record, const auto &) { found << record.offset; }},
                              {})
                    ->isComplete());
        QCOMPARE(found, QList<qint64>({3000, 3001, 3500}));
    }

    void aSearchThatCouldNotDecodeIsNotComplete()
    {
        for (const QByteArray &value : {framed(99, "\x54"), QByteArray("\x08\x2a")}) {
            MadeLog log(among(value, {}));
            Decoder own = decoder();
            const Result<SearchProgress> outcome =
                searchRecords(log, own, {{.topics = {{"t", {}}}}, {.field = "n=42"}}, {}, {});
            QVERIFY(outcome->scanned == MadeLog::end && !outcome->isComplete()
                    && !outcome->schemaProblem.isEmpty());
        }
    }

    void aRepairThatCannotBeCheckedIsRefused()
    {
        MadeLog log(among("\x08\x2a", {{1337, "oops"}}));
        log.key = [](int) { return QByteArray::fromHex("000000000075cbc4"); };
        Decoder own = decoder();
        const RecordRepair binary = RecordRepair::prepare({"t", 0}, log.at(1337), log, own, {});
        QCOMPARE(binary.draft(RecordPart::Key), "7719876");
        QCOMPARE(binary.apply("7719877", {}, RecordRepair::Neighbours, own)->key.kept.toHex(),
                 "000000000075cbc5");
        QVERIFY(binary.apply({}, "{}", RecordRepair::Neighbours, own)
                    .failure()
                    .what.startsWith("The value must be binary"));
        const RecordRepair blind = RecordRepair::prepare({"t", 7}, log.at(1337), log, own, {});
        QVERIFY(blind.apply({}, "{}", RecordRepair::Own, own)
                    .failure()
                    .what.startsWith("The topic cannot be read"));
    }

    void aChangeOfSchemaIsCountedAndDated_data()
    {
        QTest::addColumn<int>("commit");
        QTest::newRow("after others") << 1000;
        QTest::newRow("at the log's start") << 0;
    }

    void aChangeOfSchemaIsCountedAndDated()
    {
        QFETCH(int, commit);
        const int first = commit + 100;
        const SuspectReport report = reportOn(
            [&](int offset) {
                return offset >= first && offset <= first + 4000 ? framed(2, "\2a") : m_good;
            },
            commit);
        QCOMPARE(report.suspects.at(0).offset, first);
        QVERIFY(suspectText(report).endsWith("its value has another schema, 2, than its "
                                             "neighbours. More records like it are waiting "
                                             "(4,000), so one skip will not be enough."));
        QVERIFY(report.newSchemas.size() == 1 && report.newSchemas.front().id == "2"
                && report.newSchemas.front().at == first * 1s);
    }

    void theFirstRecordOfAllCanBeTheSuspect()
    {
        QCOMPARE(ranked(among(m_good, {{0, framed(1, "")}}), 0), "undecodable 0+0");
    }

    void aRegistryThatFailsMakesNoSuspect()
    {
        for (const char *status : {"401 Unauthorized", "404 Not Found", "503 Unavailable"}) {
            m_registry.failWith(status);
            const SuspectReport report = reportOn(among(m_good, {}));
            QVERIFY(report.suspects.empty() && report.schemaProblem.contains("registry"));
        }
        m_registry.failWith({});
        const SuspectReport wrongOne = reportOn(among(framed(99, "\x54"), {}));
        QVERIFY(wrongOne.suspects.empty() && wrongOne.schemaProblem.contains("has no schema 99"));
        QCOMPARE(ranked(among(m_good, {{1337, framed(2, "\2a")}}), 1000, false),
                 "other-schema 1337+0");
    }

    void bareBinaryHasNoSuspectsByChance()
    {
        const auto noise = [](int offset) {
            std::array<quint32, 3> words{};
            QRandomGenerator(offset).fillRange(words.data(), words.size());
            return QByteArray(reinterpret_cast<const char *>(words.data()), 12);
        };
        const auto counter = [](int offset) {
            const qint64 number = qToBigEndian(qint64(offset) << 24);
            return QByteArray(reinterpret_cast<const char *>(&number), 8);
        };
        QCOMPARE(ranked(noise), "");
        QCOMPARE(ranked([&](int offset) { return offset == 1337 ? "{}" : noise(offset); }),
                 "other-format 1337+0");
        QCOMPARE(ranked(counter), "");
        QVERIFY(reportOn(counter).schemaProblem.isEmpty());
    }

    void aRepairIsWrittenAsItsNeighboursAre()
    {
        MadeLog log(among(
            m_good, {{1336, framed(2, "\2a")}, {1337, framed(2, "\0027")}, {2000, "{\"n\": 7}"}}));
        Decoder own = decoder();
        const RecordRepair changed = RecordRepair::prepare({"t", 0}, log.at(1337), log, own, {});
        QCOMPARE(changed.draft(RecordPart::Value).simplified(), "{ \"n\": \"7\" }");
        QCOMPARE(changed.models().size(), 2U);
        QCOMPARE(changed.apply({}, changed.draft(RecordPart::Value), RecordRepair::Neighbours, own)
                     .failure()
                     .what,
                 "Field n: It must be of type long.");
        QCOMPARE(changed.apply({}, "{\"n\":7}", RecordRepair::Neighbours, own)->value.kept,
                 framed(1, "\x0e"));
        QCOMPARE(changed.apply({}, "{\"n\":\"8\"}", RecordRepair::Own, own)->value.kept,
                 framed(2, "\0028"));

        const RecordRepair plain = RecordRepair::prepare({"t", 0}, log.at(2000), log, own, {});
        QCOMPARE(plain.apply({}, plain.draft(RecordPart::Value), RecordRepair::Neighbours, own)
                     ->value.kept,
                 framed(1, "\x0e"));
        m_registry.failWith("503 Unavailable");
        Decoder cutOff = decoder();
        QVERIFY(plain.apply({}, "{\"n\":7}", RecordRepair::Neighbours, cutOff)
                    .failure()
                    .text()
                    .startsWith("It cannot be checked against its schema."));
    }

    void textIsFoundHoweverItIsSpelt()
    {
        Decoder own = decoder();
        const Record record{.key = Record::Bytes::of(QByteArray::fromHex("000000000075cbc4")),
                            .value = Record::Bytes::of(requoted(
                                "{'who': 'Jos\\u00e9', 'a.b': [{'price': 1.50}], 'id': 77}"))};
        const auto finds = [&](const RecordFilter &filter) {
            return RecordMatcher(filter, own).matches("t", record);
        };
        QVERIFY(finds({.anywhere = "José"}) && finds({.anywhere = "\"id\":77"})
                && !finds({.anywhere = "josé"}));
        QVERIFY(finds({.key = "7719876"}) && !finds({.key = "77"}));
        QVERIFY(finds({.field = "a.b.price = 1.5"}) && finds({.field = "who='José'"})
                && !finds({.field = "id=7"}));
    }

    void deadLettersWithEverNewMessagesTakeBoundedMemory()
    {
        DeadLetterTally tally;
        for (int i = 0; i < 5000; ++i) {
            const QByteArray word = QByteArray::number(i, 2).replace('0', 'x').replace('1', 'y');
            tally.add({.headers = {{"kafka_dlt-exception-fqcn", Record::Bytes::of("a.Boom")},
                                   {"kafka_dlt-exception-message", Record::Bytes::of(word)}}},
                      [] { return ShownRecord(); });
        }
        QCOMPARE(tally.causes().size(), DeadLetterTally::maxCauses + 1);
        QCOMPARE(tally.causes().front().text(), "Boom: (other messages)");
        QCOMPARE(tally.causes().front().count, 4800);
    }
};

LAGWARDEN_SUITE(Suspects);
#include "tst_suspects.moc"
