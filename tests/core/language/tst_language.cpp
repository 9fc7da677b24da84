// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/runbook/checklistfile.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

const QRegularExpression han("\\p{Han}");

/// Those that must survive translation: placeholders, options and the letter of a mnemonic.
QStringList marksIn(const QString &text)
{
    static const QRegularExpression mark(R"(%\d|%L?n|--[a-z]+(-[a-z]+)*|&[A-Za-z])");
    QStringList marks;
    for (const QRegularExpressionMatch &match : mark.globalMatch(text))
        marks << match.captured().toLower();
    marks.removeDuplicates();
    marks.sort();
    return marks;
}

} // namespace

class Languages : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { speak(Language::English); }

    void theFirstKnownOneIsChosen()
    {
        QVERIFY(bestLanguage({"zh-Hans-CN", "en-US"}) == Language::Chinese);
        QVERIFY(bestLanguage({"zh_SG"}) == Language::Chinese);
        QVERIFY(bestLanguage({"de-DE", "zh"}) == Language::Chinese);
        QVERIFY(bestLanguage({"en-GB", "zh-CN"}) == Language::English);
        QVERIFY(bestLanguage({"zh-TW"}) == Language::English);
        QVERIFY(bestLanguage({"C"}) == Language::English);
    }

    void everyTranslationKeepsItsMarks()
    {
        QXmlStreamReader file(*readFile(":/lagwarden_zh_CN.ts", 2'000'000));
        QString source;
        int count = 0;
        while (!file.atEnd()) {
            if (file.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (file.name() == u"source") {
                source = file.readElementText();
            } else if (file.name() == u"translation") {
                const QString translation = // One with a number holds its single plural form.
                    file.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                QVERIFY2(!translation.isEmpty() && marksIn(translation) == marksIn(source),
                         qPrintable(source + " -> " + translation));
                ++count;
            }
        }
        QVERIFY(!file.hasError() && count > 2500);
    }

    void theChecklistChangesItsWordsAlone()
    {
        const Checklist english = standardChecklist();
        speak(Language::Chinese);
        Checklist chinese = standardChecklist();
        for (size_t index = 0; ChecklistItem & item : chinese.items) {
            QVERIFY2(item.title.contains(han) && item.how.contains(han), qPrintable(item.id));
            item.title = english.items.at(index).title;
            item.how = english.items.at(index++).how;
        }
        QVERIFY(chinese.items == english.items);
    }

    void durationsAreReadAsTheyAreShown()
    {
        speak(Language::Chinese);
        for (const Millis span : std::initializer_list<Millis>{45s, 30min, 2h, 110min, 72h}) {
            QVERIFY(formatDuration(span).contains(han));
            QCOMPARE(*parseDuration(formatDuration(span)), span);
        }
        QCOMPARE(formatUtc(40 * 24h + 5h, "d MMM HH:mm"), "2月10日 05:00");
    }

    void theCommandLineReportsInChineseOnlyWhenAsked()
    {
        const QString recording = freshHome() + "/night.lwi";
        QCOMPARE(
            runCli({"record", "--drill", "stalled", "--for", "1s", "--out", recording}).exitCode,
            0);
        saveLanguage(Language::Chinese);
        QVERIFY(!runCli({"report", recording}).out.contains(han));
        const CliRun chinese =
            runCli({"report", recording, "--language", "zh_CN", "--format", "html"});
        QVERIFY(chinese.out.contains("<html lang=\"zh-CN\">") && chinese.out.contains("时间线"));
        QCOMPARE(runCli({"report", recording, "--language", "fr"}).exitCode, 2);
    }
};

LAGWARDEN_SUITE(Languages);
#include "tst_language.moc"
