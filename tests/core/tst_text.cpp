// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/csv.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

using namespace lagwarden;

class Text : public QObject
{
    Q_OBJECT

private slots:
    void durations()
    {
        const std::map<QString, Millis> valid{{"90", 90s},
                                              {"90s", 90s},
                                              {"15m", 15min},
                                              {"1h30m", 90min},
                                              {"PT15M", 15min},
                                              {"P1DT2H", 26h},
                                              {"500ms", 500ms},
                                              {" 1H 30 min ", 90min},
                                              {"1.5s", 1500ms},
                                              {"0", 0ms},
                                              {"2 hours", 2h},
                                              {"30sec", 30s},
                                              {"1 Hour, 5 mins and 3 seconds", 3903s},
                                              {"2hrs30min", 150min},
                                              {"3 days ago", 72h},
                                              {"250 milliseconds", 250ms}};
        for (const auto &[text, span] : valid) {
            QVERIFY2(parseDuration(text), qPrintable(text));
            QCOMPARE(parseDuration(text)->count(), span.count());
            QCOMPARE(parseDuration(spellDuration(span))->count(), span.count());
        }
        for (const char *text :
             {"", "s", "-5", "1m1h", "P1M", "PT", "1,5", "1e9", "9999999999999999999999d", "5 5",
              "2 months", "hours", "1,5 hours"})
            QVERIFY2(!parseDuration(text), text);
    }

    void numbersRoundCoarselyAndNeverToAFalseZero()
    {
        QCOMPARE(formatCount(999), "999");
        QCOMPARE(formatCount(96'240), "96.2 k");
        QCOMPARE(formatCount(999'600), "1.00 M");
        QCOMPARE(formatCount(2'271'004), "2.27 M");
        QCOMPARE(formatTick(1'500'000), "1.5 M");
        QCOMPARE(formatTick(100'000), "100 k");
        QCOMPARE(formatTick(2000), "2 k");
        QCOMPARE(formatExact(9'007'199'254'740'993), "9,007,199,254,740,993");
        QCOMPARE(formatRate(0), "0");
        QCOMPARE(formatRate(0.01), "<0.1");
        QCOMPARE(formatRate(4200.4), "4,200");
        QCOMPARE(formatDuration(48s), "48 s");
        QCOMPARE(formatDuration(110min), "1 h 50 min");
        QCOMPARE(formatUtc(1'767'225'600s + 3h + 12min), "03:12:00");
    }

    void namesCannotControlATerminal()
    {
        QCOMPARE(printable(QString("a\x1b[2J\nb") + QChar(0x202e)), "a\\u001b[2J\\u000ab\\u202e");
        QCOMPARE(printable("<b>消费 & %1"), "<b>消费 & %1");
    }

    void csvKeepsTextAsText()
    {
        QCOMPARE(csvLine({"a,b", "say \"x\"", "=1+1", "-x", qint64(-480), QVariant(), 2.5, "l\nb"}),
                 "\"a,b\",\"say \"\"x\"\"\",'=1+1,'-x,-480,,2.50,\"l\nb\"");
    }

    void fileNamesAreSafeAndDistinct()
    {
        QSet<QString> stems;
        for (const QString &name :
             QStringList{"../../x", "a/b", "a:b", "A:b", "CON", "", QString(5000, 'x')}) {
            QVERIFY(QRegularExpression("^[a-z0-9_]{0,40}-[0-9a-f]{8}$")
                        .match(fileStemFor(name))
                        .hasMatch());
            stems << fileStemFor(name);
        }
        QCOMPARE(stems.size(), 7);
    }
};

LAGWARDEN_SUITE(Text);
#include "tst_text.moc"
