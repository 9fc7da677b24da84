// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/runbook/checklistfile.h"
#include "core/runbook/runbookedit.h"
#include "core/runbook/teamfiles.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace lagwarden;
using namespace lagwarden::testing;

class Runbooks : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }

    void versionOneOpens()
    {
        write("runbooks/any name.toml", fixture());
        write("checklist.toml", contentOf(":/fixtures/checklist-v1.toml"));
        const TeamFiles team = TeamFiles::load();
        QVERIFY(team.problems().empty());
        QVERIFY(!team.runbookFor("staging", "billing"));
        QVERIFY(!team.policyFor({"prod-eu"}, {"Billing"}).allowsSolo("Billing"));

        QStringList values;
        for (const RunbookField &field : runbookFields())
            values << fieldText(*team.runbookFor("PROD-EU", "billing"), field);
        QCOMPARE(
            values.join('|'),
            "billing|prod-eu|finance|payments team|platform team|database team|flink|true|true|"
            "1800|4500|412.5|8000|6|24|2|300s|90s|kubectl scale deploy/billing --replicas=0|"
            "kubectl scale deploy/billing --replicas=3|scale.sh \"two words\"|"
            "https://wiki.example/billing");

        const Checklist checklist = team.checklistFor("prod-eu", {"billing"});
        QCOMPARE(checklist.title, "Short list");
        QCOMPARE(checklist.items.size(), 3);
        QCOMPARE(checklist.items[0].check, Check::Backlog);
        QCOMPARE(checklist.items[0].opens, Destination::Partitions);
        QCOMPARE(checklist.items[1].key(), "billing/hold-the-invoice-run");
        QCOMPARE(checklist.items[2].harmfulWith, QStringList({"stalled", "order-matters"}));
        QVERIFY(checklistFromJson(checklistJson(checklist)) == checklist);
    }

    void otherSpellingsReadTheSame()
    {
        const QString clean = fixture();
        const Runbook expected = *parseRunbook(clean, "r.toml");
        for (const QByteArray &content :
             {QString(clean).replace("\n", "\r\n").toUtf8(), "\xEF\xBB\xBF" + clean.toUtf8(),
              QByteArray(
                  QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(clean)),
              QString(clean).replace("delay_sla = \"5m\"", "Delay-SLA = \"PT5M\"").toUtf8(),
              QString(clean)
                  .replace("\"flink\"", "'Flink'")
                  .replace("\"stalled\"", "\"Stalled\"")
                  .toUtf8(),
              QString(clean)
                  .replace("= 1800", "= \"1,800/s\"")
                  .replace("= 8000", "= 8e3")
                  .toUtf8()}) {
            write("runbooks/r.toml", content);
            const TeamFiles team = TeamFiles::load();
            QVERIFY2(team.problems().empty(), content);
            QVERIFY(*team.runbookFor("prod-eu", "billing") == expected);
        }
    }

    void mistakeIsToldByFileAndLine_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *from, const QString &to, const char *message) {
            QTest::newRow(message) << from << to << message;
        };
        add("kind = \"flink\"", "kind = flink", "r.toml, line 9");
        add("\"flink\"", "\"storm\"", "line 9: \"storm\" is not known");
        add("protected = true", "protected = \"yes\"", "line 10: This value must be true or false");
        add("peak_rate", "peek_rate", "line 13: There is no setting \"peek_rate\"");
        add("\"4.5k\"", "\"4,5k\"", "line 13: \"4,5k\" could mean two numbers");
        add("= 8000", "= -1", "line 15: \"-1\" is negative");
        add("= 24", "= 2.5", "line 17: It must be a whole number");
        add("\"5m\"", "\"soon\"", "r.toml, line 19");
        add("[\"scale.sh\", \"two words\"]", "\"scale.sh; reboot\"",
            "line 23: A command is a list");
        add("https://wiki", "file://wiki", "line 24: \"file://wiki.example/billing\" is not a web");
        add("[[item]]", "[item]", "line 26: Begin each item with");
        add("title = \"Hold the invoice run\"", "", "line 26: This item needs a title");
        add("\"stalled\"", "\"staled\"", "line 30: \"staled\" is not known");
        add("when =", "most_consumers =", "line 30: An item has no setting");
        add("kind =", QString("a.").repeated(100'000) + "b =", "line 9: A line may hold at most");
        add("version = 1", "version = 2", "r.toml was written by a newer Lagwarden");
    }

    void mistakeIsToldByFileAndLine()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        write("runbooks/r.toml", QString(fixture()).replace(from, to).toUtf8());
        write("runbooks/sound.toml", newRunbookFile("other").toUtf8());
        const TeamFiles team = TeamFiles::load();
        QCOMPARE(team.problems().size(), 1);
        QVERIFY2(team.problems()[0].what.contains(message), qPrintable(team.problems()[0].what));
        QVERIFY(team.runbookFor("c", "other"));
        QVERIFY(team.policyFor({"c"}, {"other"}).allowsSolo("other"));
        QVERIFY(!team.policyFor({"c"}, {"billing"}).allowsSolo("billing"));
    }

    void brokenChecklistGivesWayToTheBuiltInOne()
    {
        write("checklist.toml", "version = 1\n[[item]]\ntitle = \"A\"\n[[item]]\ntitle = \"a\"\n");
        const TeamFiles team = TeamFiles::load();
        QVERIFY(team.problems().at(0).what.contains("checklist.toml, line 4: An earlier item"));
        QVERIFY(team.checklistFor("c", {}) == standardChecklist());
    }

    void formChangesOneLineAndKeepsComments()
    {
        const QString before = QString(fixture()).replace("= 8000", "= 8000  # Load test, 𝄞 May.");
        QCOMPARE(*withField(before, field("downstream_limit"), "9k"),
                 QString(before).replace("= 8000", "= \"9k\""));
        QCOMPARE(*withField(before, field("protected"), ""),
                 QString(before).remove("protected = true\n"));
        QCOMPARE(*withField(*withField(before, field("kind"), ""), field("kind"), "spark"),
                 QString(before)
                     .remove("kind = \"flink\"\n")
                     .replace("\n[[item]]", "kind = \"spark\"\n\n[[item]]"));
    }

    void anyTextTypedInTheFormComesBack()
    {
        const QStringList pieces{"\"", "'",        "\\", "#",  " ",  "é",
                                 "𝄞",  "[[item]]", "=",  "%1", "12", "\t"};
        QRandomGenerator random(5);
        QString file = newRunbookFile("a\"\nb");
        for (int round = 0; round < 300; ++round) {
            QString typed;
            for (int count = random.bounded(6); count > 0; --count)
                typed += pieces[random.bounded(int(pieces.size()))];
            const RunbookField &changed = runbookFields().at(random.bounded(1, 6));
            file = *withField(file, changed, typed);
            const Result<Runbook> runbook = parseRunbook(file, "r.toml");
            QVERIFY2(runbook, qPrintable(file));
            QCOMPARE(fieldText(*runbook, changed), typed);
            QCOMPARE(runbook->group, "a\"\nb");
        }
    }

    void runbookTightensAReset()
    {
        const QString group = "order-events-consumer";
        const auto reset = [&group](const QByteArray &runbook) {
            std::ignore = writeFile(TeamFiles::folder() + "/runbooks/r.toml",
                                    newRunbookFile(group).toUtf8() + runbook);
            return runCli(QStringList{"reset", "--drill", "no-consumers", "--group", group,
                                      "--all-topics", "--to-latest"}
                          + soloOn(group));
        };
        const CliRun guarded = reset("protected = true\n");
        QCOMPARE(guarded.exitCode, 3);
        QCOMPARE(guarded.failedGuards(), QStringList{"reviewed"});
        const CliRun checkpointed = reset("kind = \"flink\"\n");
        QCOMPARE(checkpointed.exitCode, 3);
        QVERIFY(checkpointed.json()["checkpointed"].toBool());
        QCOMPARE(reset("kind = \"plain\"\n").exitCode, 0);
    }

private:
    static QByteArray fixture() { return contentOf(":/fixtures/runbook-v1.toml"); }

    static const RunbookField &field(const QString &key)
    {
        return *std::ranges::find(runbookFields(), key, &RunbookField::key);
    }

    void write(const QString &name, const QByteArray &content) const
    {
        QVERIFY(writeFile(m_home + '/' + name, content));
    }

    QString m_home;
};

LAGWARDEN_SUITE(Runbooks);
#include "tst_runbooks.moc"
