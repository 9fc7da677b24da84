// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordtext.h"
#include "tests/support/suites.h"

using namespace lagwarden;

namespace {

Record::Bytes whole(const QByteArray &bytes)
{
    return {bytes, bytes.size()};
}

} // namespace

class RecordText : public QObject
{
    Q_OBJECT

private slots:
    void jsonKeepsItsOrderRepeatsAndLongNumbers()
    {
        const Record::Bytes bytes =
            whole(QByteArray("{'z':12345678901234567890123,'z':['a,\\'}']}").replace('\'', '"'));
        QCOMPARE(bestRendering(bytes), Rendering::Json);
        QCOMPARE(render(bytes, Rendering::Json),
                 "{\n  \"z\": 12345678901234567890123,\n  \"z\": [\n    \"a,\\\"}\"\n  ]\n}");
    }

    void brokenJsonSaysWhere()
    {
        QVERIFY(render(whole("{\"a\":NaN}"), Rendering::Json).startsWith("Not JSON: "));
    }

    void binaryIsHex()
    {
        const Record::Bytes bytes = whole(QByteArray("\0\xff"
                                                     "A",
                                                     3));
        QCOMPARE(bestRendering(bytes), Rendering::Hex);
        QCOMPARE(render(bytes, Rendering::Hex).simplified(), "00000 00 ff 41 ..A");
        QCOMPARE(preview(bytes), "0x00ff41");
    }

    void nullEmptyAndCutAreToldApart()
    {
        QCOMPARE(preview({}), "(null)");
        QCOMPARE(preview(whole("")), "(empty)");
        QCOMPARE(render({"abc", 5000}, Rendering::Text), "abc\n\nCut: the first 3 of 5,000 bytes.");
        QCOMPARE(bestRendering({"caf\xc3", 5}), Rendering::Text);
    }
};

LAGWARDEN_SUITE(RecordText);
#include "tst_recordtext.moc"
