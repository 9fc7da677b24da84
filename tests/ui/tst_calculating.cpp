// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"
#include "tests/ui/testapp.h"
#include "ui/calculator/calculatorpanel.h"
#include "ui/calculator/inputfield.h"
#include "ui/calculator/scalingtable.h"

#include <QDialog>
#include <QLineEdit>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

InputField *fieldOf(const QWidget *panel, const QString &label)
{
    const auto fields = panel->findChildren<InputField *>();
    return *std::ranges::find(fields, label, &InputField::label);
}

void type(const QWidget *panel, const QString &label, const QString &text)
{
    auto *edit = fieldOf(panel, label)->findChild<QLineEdit *>();
    edit->selectAll();
    QTest::keyClicks(edit, text);
}

CalculatorPanel *openAlone(TestApp &app)
{
    app.press(Qt::CTRL | Qt::Key_R);
    return app.find<QDialog>()->findChild<CalculatorPanel *>();
}

} // namespace

class Calculating : public QObject
{
    Q_OBJECT

private slots:
    void itWorksWithNoCluster()
    {
        TestApp app;
        const CalculatorPanel *panel = openAlone(app);
        for (const auto &[label, text] : {std::pair("Backlog", "5M"),
                                          {"Production", "0"},
                                          {"Per consumer", "1,000"},
                                          {"Consumers now", "17"},
                                          {"Partitions", "20"},
                                          {"Rebalance pause", "0"},
                                          {"Target time", "5m"}})
            type(panel, label, text);
        QVERIFY2(panel->text().startsWith("Run 20 consumers to clear the backlog in about 4 min; "
                                          "more consumers will not help.\nAs now: clear in 8 min"),
                 qPrintable(panel->text()));
        const std::vector<ScalingTable::Row> &rows = panel->findChild<ScalingTable *>()->rows();
        QCOMPARE(std::ranges::find(rows, 20, &ScalingTable::Row::consumers)->why,
                 "More stop helping here");
        QCOMPARE(rows.back().why, "5 would sit idle");

        TestApp::click(panel, "Try it");
        QCOMPARE(fieldOf(panel, "Consumers")->value(), 20);
        type(panel, "Downstream limit", "1k");
        QVERIFY(panel->text().contains("Your plan: clear in 1 h 23 min"));

        TestApp::click(panel, "Capacity");
        type(panel, "Peak production", "10k");
        QVERIFY(panel->text().startsWith("Consumers for the peak: 15."));
    }

    void nonsenseGetsAMessageAtItsFieldAndNoAnswer()
    {
        TestApp app;
        const CalculatorPanel *panel = openAlone(app);
        for (const auto &[label, text] : {std::pair("Backlog", "3,6M"),
                                          {"Per consumer", "0"},
                                          {"Partitions", "2.5"},
                                          {"Hottest partition", "9k"},
                                          {"Throttle producers", "120%"},
                                          {"Target time", "soon"}}) {
            type(panel, label, text);
            QVERIFY2(!fieldOf(panel, label)->problem().isEmpty(), label);
            QCOMPARE(panel->text(), QString("The sums need a value for: %1.").arg(label));
            fieldOf(panel, label)->restore();
        }
        type(panel, "Target time", "1h30m");
        QCOMPARE(fieldOf(panel, "Target time")->value(), 5400);
        QVERIFY(panel->text().startsWith("Today's consumers clear the backlog in about 1 h."));
    }

    void typingAMissingRateKeepsTheRealDeadline()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            cluster.setPartitions("t", 1);
            cluster.setRetention("t", 15min);
            cluster.append({"t", 0}, 5'000'000);
            cluster.commit("g", {"t", 0}, 0);
            cluster.setConsumers("g", {"t"}, {.members = 1});
        });
        app.press(Qt::CTRL | Qt::Key_6);
        const auto *panel = app.find<CalculatorPanel>();
        QCOMPARE(panel->text(), "The sums need a value for: Per consumer.");
        type(panel, "Per consumer", "5000");
        QVERIFY2(panel->text().contains("data is lost before then"), qPrintable(panel->text()));
    }

    void itFollowsTheGroupButKeepsEdits()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            cluster.setPartitions("t", 12);
            cluster.setProduceRate("t", 1200);
            cluster.setConsumers("g", {"t"}, {3, 200, 1s});
        });
        TestApp::click(&app.window, "Plan the recovery");
        const auto *panel = app.find<CalculatorPanel>();
        QVERIFY(panel->isVisible());
        COMPARE_WITHIN(*fieldOf(panel, "Backlog")->value(), 360'000, 0.02);
        COMPARE_WITHIN(*fieldOf(panel, "Per consumer")->value(), 200, 0.02);
        QVERIFY2(panel->text().startsWith("Run 12 consumers to clear the backlog in about 5 min"),
                 qPrintable(panel->text()));

        type(panel, "Per consumer", "1000");
        app.change([](drill::SimulatedCluster &cluster) {
            cluster.setConsumers("g", {"t"}, {4, 200, 1s});
        });
        QCOMPARE(fieldOf(panel, "Consumers now")->value(), 4);
        QCOMPARE(fieldOf(panel, "Per consumer")->value(), 1000);
        TestApp::click(panel, "Restore");
        COMPARE_WITHIN(*fieldOf(panel, "Per consumer")->value(), 200, 0.1);
    }
};

LAGWARDEN_SUITE(Calculating);
#include "tst_calculating.moc"
