// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/varint.h"
#include "core/schemas/framing.h"
#include "core/schemas/protofiles.h"
#include "tests/core/records/schemabench.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <google/protobuf/dynamic_message.h>

using namespace lagwarden;
using namespace lagwarden::testing;

class ProtobufAndJsonSchema : public QObject
{
    Q_OBJECT

    static SchemaPtr proto(const QByteArray &text)
    {
        return schemaOf(RecordFormat::Protobuf, "syntax = 'proto3'; " + text);
    }

    static QByteArray nested(int depth)
    {
        QByteArray bytes;
        for (int level = 0; level < depth; ++level) {
            QByteArray outer = "\n";
            putVarint(outer, quint64(bytes.size()));
            bytes.prepend(outer);
        }
        return bytes;
    }

private slots:
    void knownTypesNeedNoReferenceAndGoBothWays()
    {
        const SchemaPtr schema =
            proto("import 'confluent/type/decimal.proto'; import 'confluent/meta.proto'; import "
                  "'google/type/money.proto';"
                  "import 'google/protobuf/any.proto'; import 'google/protobuf/struct.proto'; "
                  "import 'google/protobuf/duration.proto';"
                  "message M { confluent.type.Decimal price = 1 [(confluent.field_meta) = { doc: "
                  "'x' }, debug_redact = true];"
                  " google.type.Money fee = 2; google.protobuf.Any any = 3; google.protobuf.Struct "
                  "more = 4;"
                  " google.protobuf.Duration wait = 5; map<int64, confluent.type.Decimal> by_id = "
                  "6; fixed64 big = 7; }"
                  "message N { bool on = 1; }");
        const QByteArray json = "{'price':'-12345678901234567890.10','fee':{'currency_code':'EUR','"
                                "units':9007199254740993,'nanos':0},"
                                "'any':{'@type':'type.googleapis.com/"
                                "N','on':true},'more':{'a':[1,null]},'wait':'1.500s','by_id':{'-7':"
                                "'0.5'},'big':18446744073709551615}";
        const QString hex = encodedBy(schema, json);
        QVERIFY2(!hex.contains(' '), qPrintable(hex));
        QCOMPARE(decodedBy(schema, QByteArray::fromHex(hex.toLatin1())), json);
        QVERIFY(encodedBy(schema, "{'prize':'1'}").contains("prize"));
    }

    void fieldsThatTheSchemaLacksAreShownByNumber()
    {
        const SchemaPtr schema =
            proto("import 'missing.proto'; message M { string a = 1; other.Thing thing = 2; }");
        QCOMPARE(decodedBy(schema, QByteArray::fromHex("1201014807")),
                 "{'a':'','#2':['AQ=='],'#9':[7]}");
    }

    void indexesCountOnlyTheMessagesThatAreWritten()
    {
        const SchemaPtr schema =
            proto("message M { map<string, int32> counts = 1; message Inner { int32 n = 1; } }");
        std::string json;
        QVERIFY(schema->decode({"\x08\x05", {0, 0}}, JsonUse::Reading, json));
        QCOMPARE(json.c_str(), "{\"n\":5}");
        QCOMPARE(schema->decode({"", {1}}, JsonUse::Reading, json).failure().what,
                 "The schema has no such message.");
    }

    void aFileCountsItsMapsAsCompiledCodeDoesAndAWrapperPassesItOn()
    {
        const SchemaPtr schema =
            *parseSchema({RecordFormat::Protobuf,
                          {{"m.proto", "syntax = 'proto3'; message M { map<string, int32> counts = "
                                       "1; message Inner { int32 n = 1; } }"},
                           {"test", "syntax = 'proto3'; import public 'm.proto';"}},
                          true});
        std::string json;
        QVERIFY(schema->decode({"\x08\x05", {0, 1}}, JsonUse::Reading, json));
        QCOMPARE(json.c_str(), "{\"n\":5}");
        QVERIFY(!schema->hasMessage({"", {0, 0}}));
    }

    void apicurio3NamesTheMessageInAHeaderAndInTheBody()
    {
        const Record record{
            .value = Record::Bytes::of("\x07\n\x05Money\x10\x09"),
            .headers = {{"apicurio.value.contentId",
                         Record::Bytes::of(QByteArray::fromHex("0000000000000007"))},
                        {"apicurio.protobuf.type", Record::Bytes::of("Money")}}};
        QCOMPARE(payloadOf(schemaFrameOf(record, RecordPart::Value), RecordFormat::Protobuf)
                     ->bytes.toByteArray(),
                 "\x10\x09");
    }

    void aLongNumberInQuotesIsNoNumberAndCostlyRulesEnd()
    {
        const SchemaPtr whole = schemaOf(RecordFormat::JsonSchema, "{'type':'integer'}");
        QCOMPARE(decodedBy(whole, "99999999999999999999"), "99999999999999999999");
        QCOMPARE(encodedBy(whole, "'1234567890123456789'"), "It must be of type integer.");
        const QByteArray text = '"' + QByteArray(1'000'000, 'a') + "!\"";
        for (const char *rules :
             {"{'allOf':[{'$ref':'#'},{'$ref':'#'}]}", "{'pattern':'^(a|aa)+$'}"})
            QVERIFY(decodedBy(schemaOf(RecordFormat::JsonSchema, rules), text).startsWith("'aaa"));
    }

    void badBytesAndSchemasGetAClearError()
    {
        const SchemaPtr schema = proto("message M { M inner = 1; string name = 2; }");
        QCOMPARE(decodedBy(schema, QByteArray::fromHex("0a0312ff7f")),
                 "Field inner.name: The bytes end too soon.");
        QCOMPARE(decodedBy(schema, QByteArray::fromHex("1201ff")),
                 "Field name: A string is not UTF-8.");
        QVERIFY(decodedBy(schema, nested(99)).startsWith('{'));
        QVERIFY(decodedBy(schema, nested(5000)).endsWith("It is nested more than 100 deep."));
        QVERIFY(decodedBy(schema, QByteArray(100'000, '\x1b'))
                    .endsWith("It is nested more than 100 deep."));
        const auto errorOf = [](const QByteArray &text) {
            return parseSchema({RecordFormat::Protobuf, {{"test", text}}}).failure().text();
        };
        QCOMPARE(errorOf(QByteArray("message M {").repeated(100'000)),
                 "It is nested more than 100 deep.");
        QVERIFY(errorOf("syntax = 'proto3';\nmessage M { int32 a; }").startsWith("Line 2: "));
        QVERIFY(errorOf("syntax = 'proto3'; message M { Gone a = 1; }")
                    .contains("\"Gone\" is not defined"));
    }

    void anyBytesAreReadAsTheLibraryReadsThem()
    {
        const QByteArray text =
            "syntax = 'proto3'; message M { sint32 a = 1; M b = 2; repeated int64 c = 3; oneof o { "
            "M d = 4; string e = 5; } repeated fixed32 f = 6; }";
        const SchemaPtr schema = schemaOf(RecordFormat::Protobuf, text);
        google::protobuf::DescriptorPool pool;
        const auto *type =
            (*buildProtoFiles({RecordFormat::Protobuf, {{"test", text}}}, pool))->message_type(0);
        google::protobuf::DynamicMessageFactory factory;
        const std::unique_ptr<google::protobuf::Message> message(factory.GetPrototype(type)->New());
        const QByteArray likely = QByteArray::fromHex("0810121a18222a35323b3c0000010202040481");
        QRandomGenerator random(19);
        int decodedCount = 0;
        for (int round = 0; round < 30'000; ++round) {
            QByteArray bytes(random.bounded(2, 10), 0);
            std::ranges::generate(bytes, [&] { return likely[random.bounded(likely.size())]; });
            const QString ours = decodedBy(schema, bytes);
            QVERIFY2(message->ParseFromArray(bytes.constData(), int(bytes.size()))
                         == ours.startsWith('{'),
                     qPrintable(bytes.toHex() + ' ' + ours));
            if (!ours.startsWith('{'))
                continue;
            // The library writes the numbers within an unknown group in their shortest form.
            static const QRegularExpression group("('#7':\\[)[^\\]]*");
            QCOMPARE(QString(ours).replace(group, "\\1"),
                     decodedBy(schema, QByteArray::fromStdString(message->SerializeAsString()))
                         .replace(group, "\\1"));
            ++decodedCount;
        }
        QVERIFY(decodedCount > 500);
    }

    void jsonIsCheckedAgainstItsSchema()
    {
        const Result<SchemaPtr> schema = parseSchema(
            {RecordFormat::JsonSchema,
             {{"line.json",
               requoted("{'type':'object','required':['n'],'properties':{'n':{'$ref':'#/$defs/"
                        "count'}},'$defs':{'count':{'type':'integer','minimum':1}}}")},
              {"test", requoted("{'additionalProperties':false,'properties':{'lines':{'items':{'$"
                                "ref':'line.json'}},'loop':{'allOf':[{'$ref':'#/properties/"
                                "loop'},{'$ref':'#/properties/loop'}]},"
                                "'state':{'oneOf':[{'type':'null'},{'enum':['new']}]}}}")}}});
        QCOMPARE(
            decodedBy(*schema, requoted("{ 'lines': [{'n': 2.0}], 'loop': 1, 'state': null }")),
            "{'lines':[{'n':2.0}],'loop':1,'state':null}");
        QCOMPARE(decodedBy(*schema, requoted("{'lines':[{'n':1},{'n':0}]}")),
                 "Field lines.1.n: It does not meet the schema's \"minimum\".");
        QCOMPARE(decodedBy(*schema, requoted("{'lines':[{}]}")), "Field lines.0.n: It is missing.");
        QCOMPARE(encodedBy(*schema, "{'state':'old'}"),
                 "Field state: It does not meet the schema's \"oneOf\".");
        QCOMPARE(encodedBy(*schema, "{'other':1}"), "Field other: The schema has no such field.");
        QVERIFY(decodedBy(*schema, QByteArray("{}\0x", 4)).startsWith("It is not JSON, at byte 2"));
    }
};

LAGWARDEN_SUITE(ProtobufAndJsonSchema);
#include "tst_protobuf.moc"
