// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/remedy/offsets/offsetfile.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace lagwarden;
using namespace lagwarden::testing;

class ResetInputs : public QObject
{
    Q_OBJECT

private slots:
    void aFileGivesTheSameOffsetsHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *name, const QByteArray &content) {
            QTest::newRow(name) << content;
        };
        const QByteArray clean = "orders,0,48129224\norders,1,7\n";
        row("Apache's", clean + '\n');
        row("four columns",
            "\"team a,eu\",orders,0,48129224\nother,orders,0,1\n\"team a,eu\",\"orders\",1,7\n");
        row("Apache's warning",
            "\nWarn: Partition 1 from topic orders is empty. Falling back to latest known offset.\n"
                + clean);
        row("Apache's log line",
            "[2026-03-01 10:00:00,123] WARN New offset (9) is higher than latest offset\n" + clean);
        row("Apache's table",
            "\nGROUP  TOPIC   PARTITION  NEW-OFFSET\nx      orders  2  3\n"
                + QByteArray("topic partition offset\norders 0 48129224\norders 1 7"));
        row("byte order mark and CRLF", "\xEF\xBB\xBForders,0,48129224\r\norders,1,7\r\n");
        row("CR", "orders,0,48129224\rorders,1,7");
        row("UTF-16 with tabs",
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')));
        row("semicolons", "sep=;\norders;0;48.129.224\norders;1;7,00\n");
        row("decimal points, pasted from chat",
            "```csv\norders,0.0,48129224.0\norders,1.0,７\n```\n");
        row("grouped digits", "orders,0,\"48,129,224\"\norders,1.0,7.0\n");
        row("title and header",
            "Offsets, 1 March "
            "2026,,\n,,\nOffset,TOPIC,Partition,Note\n48129224,orders,0,stuck\n7,orders,1,\n");
        row("padding",
            " orders , 0 , 48129224 ,,\n\n# the second\norders,1,7,,\norders,1,7\n,,,\n");
    }

    void aFileGivesTheSameOffsetsHoweverItWasSaved()
    {
        QFETCH(QByteArray, content);
        const Result<OffsetFile> file = parseOffsetFile(content, "team a,eu", "f.csv");
        QVERIFY2(file, qPrintable(file ? "" : file.failure().text()));
        QCOMPARE(spell(file->offsets), "orders:0=48129224 orders:1=7");
    }

    void aDoubtfulFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *content, const char *message) {
            QTest::newRow(message) << QByteArray(content) << message;
        };
        row("orders,0\norders,1,7\n", "line 1: It has 2 values");
        row("orders,0,5\norders,1,\n", "line 2: It has 2 values");
        row("orders,0,48,129\norders,1,7\n", "line 1: The commas in the offset 48,129");
        row("orders,1,7\norders,0,48,129\n", "line 2: The commas in the offset 48,129");
        row("orders,0,4.81E+07\n", "rounded by a spreadsheet");
        row("orders,0,-1\n", "-1 is negative");
        row("orders,0,1.5\n", "\"1.5\" is not an exact");
        row("orders,0,3.000\n", "\"3.000\" is not an exact");
        row("orders,0,99999999999999999999\n", "not an exact whole number");
        row("orders,O,5\norders,1,7\n", "\"O\" is not a partition");
        row("orders,0,5\norders,0,6\n", "given both 5 and 6");
        row("orders,0,5\nsome words\n", "line 2: It has 1 values");
        row("billing,orders,0,5\n", "no row for group g");
        row("topic,partition,lag\norders,0,5\n", "no column \"offset\"");
        row("\nError: Assignments can only be reset if the group 'g' is inactive\n",
            "can only be reset");
        row("", "has no offsets");
    }

    void aDoubtfulFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const Result<OffsetFile> file = parseOffsetFile(content, "g", "f.csv");
        QVERIFY(!file);
        QVERIFY2(file.failure().text().contains(message), qPrintable(file.failure().text()));
    }

    void anyOffsetsSurviveTheirFile()
    {
        QRandomGenerator random(4);
        const QStringList topics{"a",  "topic", "partition", "warn",
                                 "-x", "2026",  "1.5",       "payments.authorisations.v2"};
        for (int round = 0; round < 300; ++round) {
            Offsets offsets;
            for (int left = random.bounded(1, 6); left > 0; --left) {
                offsets[{topics[random.bounded(int(topics.size()))], random.bounded(2000)}] =
                    qint64(random.generate64() >> random.bounded(1, 64));
            }
            QCOMPARE(spell(parseOffsetFile(spellOffsets(offsets), "g", "f")->offsets),
                     spell(offsets));
        }
    }

    void timesHaveAZone_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *zone, const char *expected) {
            QTest::addRow("%s in %s", text, zone) << text << zone << expected;
        };
        row("2026-03-01T11:40:00.000", "UTC", "2026-03-01T11:40:00.000Z");
        row("2026-03-01 11:40", "Asia/Tokyo", "2026-03-01T02:40:00.000Z");
        row("2026-03-01 11:40", "Asia/Kolkata", "2026-03-01T06:10:00.000Z");
        row("2026-03-01t11:40:00z", "Asia/Tokyo", "2026-03-01T11:40:00.000Z");
        row("2026-03-01T11:40:00.250+0530", "UTC", "2026-03-01T06:10:00.250Z");
        row("2026-03-01T11:40:00.123456-02", "UTC", "2026-03-01T13:40:00.123Z");
        row("2026-03-01 11:40:00 UTC-03:30", "UTC", "2026-03-01T15:10:00.000Z");
        row("2026-03-29 03:00", "Europe/Berlin", "2026-03-29T01:00:00.000Z");
        row("2026-03-29 02:30", "Europe/Berlin", "skipped");
        row("2026-10-25 02:30", "Europe/Berlin", "happen twice");
        row("2026-03-01T11:40:00.5", "UTC", "ambiguous");
        row("2026-02-30 11:40", "UTC", "not a date");
        row("01/03/2026 11:40", "UTC", "the day or the month");
        row("03/25/2026 1:40 PM", "UTC", "2026-03-25T13:40:00.000Z");
        row("01.03.2026, 11:40", "UTC", "2026-03-01T11:40:00.000Z");
        row("2026-03-01", "Europe/Berlin", "2026-02-28T23:00:00.000Z");
        row("2026-03-01 +05:30", "UTC", "2026-02-28T18:30:00.000Z");
        row("Sun Mar  1 11:40:00 CET 2026", "UTC", "2026-03-01T10:40:00.000Z");
        row("Sun 01 Mar 2026 12:40:00 AM UTC", "Asia/Tokyo", "2026-03-01T00:40:00.000Z");
        row("Sun Mar  1 11:40:00 -03 2026", "UTC", "2026-03-01T14:40:00.000Z");
        row("Sun, 01 Mar 2026 11:40:00 +0100", "UTC", "2026-03-01T10:40:00.000Z");
        row("Mar 1, 2026 @ 11:40:00.123", "Europe/Berlin", "2026-03-01T10:40:00.123Z");
        row("March 1st 2026, 11:40:00.123", "UTC", "2026-03-01T11:40:00.123Z");
        row("2026/03/01 11:40:00.123456", "UTC", "2026-03-01T11:40:00.123Z");
        row("2026-03-01 11:40:00.5 +0800 CST m=+0.000071", "UTC", "2026-03-01T03:40:00.500Z");
        row("[2026-03-01 11:40:00,250]", "UTC", "2026-03-01T11:40:00.250Z");
        row("01/Mar/2026:11:40:00 -0500", "UTC", "2026-03-01T16:40:00.000Z");
        row("Sun Mar 01 2026 11:40:00 GMT+0100 (Central European Time)", "UTC",
            "2026-03-01T10:40:00.000Z");
        row("2026-07-01 11:40 america/new_york", "UTC", "2026-07-01T15:40:00.000Z");
        row("2026-10-25T02:30+01:00[Europe/Berlin]", "UTC", "2026-10-25T01:30:00.000Z");
        row("2026-10-25 02:30 CEST", "Europe/Berlin", "2026-10-25T00:30:00.000Z");
        row("1772365200250", "Asia/Tokyo", "2026-03-01T11:40:00.250Z");
        row("2026-03-01 11:40 IST", "UTC", "several time zones");
        row("2026-03-01 11:40 Europe/Atlantis", "UTC", "no time zone");
        row("2026-03-01 11:40 tomorrow", "UTC", "not a date");
        row("2026-03-01 11:40 12:40", "UTC", "not a date");
        row("2026-03-01T11", "UTC", "not a date");
        row("11:40", "UTC", "not a date");
        row("2026-03-01, 10:00:00 p.m. GMT-5", "UTC", "2026-03-02T03:00:00.000Z");
        row("2026-03-01 10:00 -2 hours", "UTC", "not a date");
        row("2026-03-01 10:00 +01:00 PM", "UTC", "not a date");
        row("Sun. 03/01/2026 10:00.", "UTC", "the day or the month");
    }

    void timesHaveAZone()
    {
        QFETCH(QString, text);
        QFETCH(QString, zone);
        QFETCH(QString, expected);
        const Result<Millis> time = parseDateTime(text, QTimeZone(zone.toUtf8()));
        const QString got = time ? spellDateTime(*time) : time.failure().what;
        QVERIFY2(got.contains(expected), qPrintable(got));
        if (time)
            QCOMPARE(*parseDateTime(formatDateTime(*time, QTimeZone("Asia/Kolkata"))), *time);
    }
};

LAGWARDEN_SUITE(ResetInputs);
#include "tst_offsetfile.moc"
