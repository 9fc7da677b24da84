// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/planfile.h"
#include "core/runbook/checklist.h"
#include "tests/core/drillbench.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"

#include <QJsonDocument>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The tables that the menu, the commands, the verdicts and the checklist are made from.
class Descriptors : public QObject
{
    Q_OBJECT

private slots:
    void everyRemedyIsWhole()
    {
        std::set<Qt::Key> keys;
        for (const Remedy &remedy : allRemedies()) {
            QCOMPARE(findRemedy(remedy.code), &remedy);
            QVERIFY(remedy.load && !remedy.name.isEmpty());
            QVERIFY(remedy.followUpRemedy.isEmpty() || findRemedy(remedy.followUpRemedy));
            QCOMPARE(bool(remedy.request), !remedy.description.isEmpty());
            QVERIFY(remedy.menuKey == Qt::Key_unknown || keys.insert(remedy.menuKey).second);
        }
    }

    void everyCommandHasItsOptionsInItsHelp()
    {
        const QString commands = runCli({"--help"}).out;
        for (const Remedy &remedy : allRemedies()) {
            if (!remedy.request)
                continue;
            QVERIFY2(commands.contains(remedy.code), qPrintable(remedy.code));
            const QString help = runCli({remedy.code, "--help"}).out;
            for (const Parameter &parameter : remedy.parameters)
                QVERIFY2(help.contains("--" + parameter.name), qPrintable(parameter.name));
        }
    }

    void findingsAndDestinationsNameRealRemedies()
    {
        for (const FindingKind &kind : findingTable) {
            QVERIFY2(&kindOf(kind.code) == &kind && findingCodeOf(kind.id) == kind.code, kind.id);
            QVERIFY2(std::ranges::all_of(remediesOf(kind.code), findRemedy), kind.id);
        }
        for (const QString &code : destinationCodes()) {
            const Destination destination = Destination::named(code);
            QVERIFY2(code == "none" || destination.view != Destination::None
                         || findRemedy(destination.remedy),
                     qPrintable(code));
        }
    }

    void aWriteThatCannotBeReadBackStaysUnknown()
    {
        DrillBench drill;
        const ChangePtr throttle = *loadChange(":/fixtures/plans/throttle.json");
        QCOMPARE(throttle->judge({}, drill.bench.path, {})->outcome, Outcome::Unknown);
    }

    /// Release 0.1.0 saved each of these, and gave the code in its `review`.
    void releasedPlansKeepTheirContentAndCodes()
    {
        const QJsonObject codes =
            QJsonDocument::fromJson(contentOf(":/fixtures/plans/codes.json")).object();
        QCOMPARE(codes.size(), 9);
        for (const QString &remedy : codes.keys()) {
            const QString path = ":/fixtures/plans/" + remedy + ".json";
            const Result<ChangePtr> change = loadChange(path);
            QVERIFY2(change, qPrintable(remedy));
            QCOMPARE((*change)->proposal().remedy, remedy);
            QCOMPARE(reviewCode((*change)->proposal().fingerprint, "reviewer"),
                     codes[remedy].toString());
            const QJsonObject saved = *readPlanFile(path);
            const QJsonObject again =
                QJsonDocument::fromJson(spellPlan((*change)->json())).object();
            for (const char *part : {"terms", "checksum", "partitions"})
                QCOMPARE(again[part], saved[part]);
        }
    }
};

LAGWARDEN_SUITE(Descriptors);

#include "tst_descriptors.moc"
