// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/core/records/schemabench.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

class Avro : public QObject
{
    Q_OBJECT

    static SchemaPtr avro(const QByteArray &text) { return schemaOf(RecordFormat::Avro, text); }
    static void addRows(std::initializer_list<std::array<QByteArray, 3>> rows)
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("expected");
        for (int number = 0; const auto &[schema, given, expected] : rows)
            QTest::addRow("%d", ++number) << schema << given << expected;
    }

    const QByteArray m_list = "{'type':'record','name':'a.List','fields':[{'name':'next','type':['"
                              "null','List'],'default':null}]}";

private slots:
    void eachTypeGoesToJsonAndBack_data()
    {
        addRows(
            {{"'long'", "ffffffffffffffffff01", "-9223372036854775808"},
             {"'float'", "cdcccc3d", "0.1"},
             {"'double'", "000000000000f0ff", "'-Infinity'"},
             {"'string'", "060a5c01", "'\\n\\\\\\u0001'"},
             {"{'type':'enum','name':'E','symbols':['A','B']}", "02", "'B'"},
             {"{'type':'fixed','name':'F','size':2}", "ff00", "'/wA='"},
             {"{'type':'map','values':{'type':'array','items':'boolean'}}", "0202610401000000",
              "{'a':[true,false]}"},
             {"['null','long']", "0203", "-2"},
             {m_list, "0200", "{'next':{'next':null}}"},
             {"{'type':'bytes','logicalType':'decimal','precision':5,'scale':3}", "02fb",
              "'-0.005'"},
             {"{'type':'bytes','logicalType':'decimal','precision':30}", "12ff0000000000000000",
              "'-18446744073709551616'"},
             {"{'type':'fixed','name':'D','size':4,'logicalType':'decimal','precision':9,'scale':"
              "2}",
              "ffffff80", "'-1.28'"},
             {"{'type':'bytes','logicalType':'big-decimal'}", "080404e204", "'12.50'"},
             {"{'type':'bytes','logicalType':'decimal','precision':1,'scale':2}", "0201", "'AQ=='"},
             {"{'type':'long','logicalType':'timestamp-millis'}", "01",
              "'1969-12-31T23:59:59.999Z'"},
             {"{'type':'long','logicalType':'timestamp-millis'}", "feffffffffffffffff01",
              "9223372036854775807"},
             {"{'type':'long','logicalType':'local-timestamp-nanos'}", "ffffffffffffffffff01",
              "'1677-09-21T00:12:43.145224192'"},
             {"{'type':'int','logicalType':'time-millis'}", "d00f", "'00:00:01.000'"},
             {"{'type':'fixed','name':'U','size':16,'logicalType':'uuid'}",
              "000102030405060708090a0b0c0d0e0f", "'00010203-0405-0607-0809-0a0b0c0d0e0f'"},
             {"{'type':'fixed','name':'P','size':12,'logicalType':'duration'}",
              "0100000002000000ffffffff", "{'months':1,'days':2,'milliseconds':4294967295}"}});
    }

    void eachTypeGoesToJsonAndBack()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, expected);
        QCOMPARE(decodedBy(avro(schema), QByteArray::fromHex(given)), expected);
        QCOMPARE(encodedBy(avro(schema), expected), given);
    }

    void badBytesGetAClearError_data()
    {
        addRows({{"'string'", "feffffffffffffff7f", "The bytes end too soon."},
                 {"'string'", "01", "A length is negative."},
                 {"'string'", "02ff", "A string is not UTF-8."},
                 {"'int'", "8080808010", "A number is too long."},
                 {"'int'", "0000", "The schema leaves bytes over: 1."},
                 {m_list, "0206", "Field next.next: It takes choice 3, and there are only 2."},
                 {m_list, QByteArray("02").repeated(100'000), "It is nested more than 100 deep."},
                 {"{'type':'array','items':'null'}", "feffffffffffffff7f",
                  "it is too large to be shown."},
                 {"{'type':'array','items':'long'}", "ffffffffffffffffff0100",
                  "The bytes end too soon."}});
    }

    void badBytesGetAClearError()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, expected);
        const QString error = decodedBy(avro(schema), QByteArray::fromHex(given));
        QVERIFY2(error.endsWith(expected), qPrintable(error));
    }

    void jsonThatDoesNotFitIsRefusedAndNeverRounded_data()
    {
        const QByteArray money = "{'type':'bytes','logicalType':'decimal','precision':4,'scale':2}";
        addRows({{"'long'", "9223372036854775808", "It must be of type long."},
                 {"'long'", "1.5", "It must be of type long."},
                 {"'long'", "9007199254740993.0", "It must be of type long."},
                 {"'string'", "99999999999999999999", "It must be of type string."},
                 {"'double'", "18446744073709551616", "000000000000f043"},
                 {"{'type':'bytes','logicalType':'decimal','precision':20,'scale':2}",
                  "12345678901234567.89", "10112210f47de98115"},
                 {"'int'", "2147483648", "It must be of type int."},
                 {money, "'1.005'", "It may have at most 2 digits after the point."},
                 {money, "'100'", "It may have at most 4 digits."},
                 {money, "1.5", "It must be a decimal in quotes, such as \"12.50\"."},
                 {m_list, "{'nxet':null}", "Field nxet: The schema has no such field."},
                 {m_list, "{}", "00"},
                 {"{'type':'record','name':'R','fields':[{'name':'a','type':'int'}]}", "{}",
                  "Field a: It is missing."},
                 {"{'type':'long','logicalType':'timestamp-millis'}", "'2026-03-01T10:00:00'",
                  "It must be written like \"1970-01-01T00:00:00.000Z\"."},
                 {"['int','long']", "1", "Several of its types fit. Name one, as in {\"int\": …}."},
                 {"['int','long']", "{'long':1}", "0202"}});
    }

    void jsonThatDoesNotFitIsRefusedAndNeverRounded()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, expected);
        QCOMPARE(encodedBy(avro(schema), given), QString::fromUtf8(expected));
    }

    void blocksMayGiveTheirSize()
    {
        QCOMPARE(decodedBy(avro("{'type':'array','items':'int'}"),
                           QByteArray::fromHex("03040204020600")),
                 "[1,2,3]");
    }

    void confluentWritesBytesWithoutTheirLength()
    {
        const SchemaPtr schema =
            avro("{'type':'bytes','logicalType':'decimal','precision':9,'scale':2}");
        const Payload payload{.bytes = "\x02\x05", .isFramed = true};
        std::string json;
        QVERIFY(schema->decode(payload, JsonUse::Reading, json));
        QCOMPARE(json.c_str(), "\"5.17\"");
        QCOMPARE(*schema->encode("\"5.17\"", payload), "\x02\x05");
    }

    void aBadSchemaSaysWhatIsWrong()
    {
        const auto errorOf = [](const QByteArray &text) {
            return parseSchema({RecordFormat::Avro, {{"test", requoted(text)}}}).failure().text();
        };
        QCOMPARE(errorOf("{'type':'record','name':'R','fields':[{'name':'a','type':'Gone'}]}"),
                 "Field a: The type \"Gone\" is not defined.");
        QCOMPARE(errorOf(QByteArray(1'000'000, '[')), "The JSON is nested more than 400 deep.");
        QVERIFY(errorOf("{'type':'int',}").startsWith("It is not JSON, at byte 14"));
    }

    void whateverDecodesIsWrittenBackWithTheSameMeaning()
    {
        const SchemaPtr schema = avro("{'type':'record','name':'R','fields':[{'name':'a','type':['"
                                      "null','int','long','string','R']},"
                                      "{'name':'b','type':{'type':'array','items':{'type':'bytes','"
                                      "logicalType':'big-decimal'}}},"
                                      "{'name':'c','type':{'type':'int','logicalType':'date'}}]}");
        QRandomGenerator random(19);
        int decodedCount = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray bytes(random.bounded(3, 7), 0);
            std::ranges::generate(bytes, [&] {
                return char(random.bounded(3) == 0 ? random.bounded(256)
                                                   : 2 * random.bounded(5) * random.bounded(2));
            });
            std::string json;
            if (!schema->decode({bytes}, JsonUse::Editing, json))
                continue;
            const Result<QByteArray> again = schema->encode(QByteArray::fromStdString(json), {});
            QVERIFY2(again, json.c_str());
            QCOMPARE(decodedBy(schema, *again, JsonUse::Editing),
                     decodedBy(schema, bytes, JsonUse::Editing));
            ++decodedCount;
        }
        QVERIFY(decodedCount > 500);
    }
};

LAGWARDEN_SUITE(Avro);
#include "tst_avro.moc"
