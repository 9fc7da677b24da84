// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "tests/support/suites.h"
#include "tests/ui/testapp.h"
#include "ui/shell/statusstrip.h"
#include "ui/theme/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QTextDocumentFragment>

using namespace lagwarden;
using namespace lagwarden::testing;
using Cluster = drill::SimulatedCluster;

namespace {

/// billing is 25,000 + 9 behind with one partition uncommitted; mail 40; audit not at all.
void stage(Cluster &cluster)
{
    cluster.setPartitions("orders", 3);
    cluster.append({"orders", 0}, 120'000);
    cluster.append({"orders", 1}, 50);
    cluster.append({"orders", 2}, 9);
    cluster.commit("billing", {"orders", 0}, 95'000);
    cluster.commit("billing", {"orders", 2}, 0);
    cluster.setConsumers("billing", {"orders"}, {.members = 2});
    cluster.setPartitions("letters", 1);
    cluster.append({"letters", 0}, 40);
    cluster.commit("mail", {"letters", 0}, 0);
    cluster.setConsumers("mail", {"letters"}, {.members = 1});
    cluster.commit("audit", {"letters", 0}, 40);
}

} // namespace

class DashboardWindow : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        freshHome();
        m_app = std::make_unique<TestApp>(stage);
        for (QAbstractItemView *view : m_app->window.findChildren<QAbstractItemView *>())
            new QAbstractItemModelTester(view->model(), view);
    }

    void cleanup() { m_app.reset(); }

    void opensOnTheWorstGroupAndAdmitsWhatIsMissing()
    {
        QCOMPARE(m_app->listedGroups(), QStringList({"billing", "mail", "audit"}));
        QCOMPARE(m_app->summary().title, "billing");
        QCOMPARE(backlog().value, "≥ 25.0 k");
        QCOMPARE(backlog().caption, "2 of 3 partitions known");
        QVERIFY(m_app->banner("groupBanner").startsWith("No commit on P1."));
        QCOMPARE(m_app->find<QLabel>("badge")->text(), "DRILL");
        QVERIFY(m_app->find<StatusStrip>()->liveness().startsWith("Live"));
        QCOMPARE(m_app->window.size(), QSize(1280, 720));
    }

    void rowsHoldStillUnderThePointerAndSelectionSurvives()
    {
        auto *list = m_app->find<QListView>("groups");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(m_app->summary().title, "mail");
        QEnterEvent enter({}, {}, {});
        QApplication::sendEvent(list->viewport(), &enter);
        m_app->change([](Cluster &cluster) { cluster.append({"letters", 0}, 1'000'000); });
        QCOMPARE(backlog().value, "1.00 M");
        QCOMPARE(m_app->listedGroups(), QStringList({"billing", "mail", "audit"}));

        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(list->viewport(), &leave);
        QCOMPARE(m_app->listedGroups(), QStringList({"mail", "billing", "audit"}));
        QCOMPARE(list->selectionModel()->selectedRows().value(0).data(), "mail");
    }

    void filterMatchesNamesAndTopicsAndLooksUpTheRest()
    {
        auto *filter = m_app->find<QLineEdit>("groupFilter");
        m_app->press(QKeySequence::Find);
        QVERIFY(filter->hasFocus());
        QTest::keyClicks(filter, "LETT");
        QCOMPARE(m_app->listedGroups(), QStringList({"mail", "audit"}));
        QCOMPARE(m_app->summary().title, "billing");
        QTest::keyClick(filter, Qt::Key_Return);
        QCOMPARE(m_app->summary().title, "mail");

        filter->clear();
        QTest::keyClicks(filter, "flink-job\r");
        QTRY_COMPARE(m_app->summary().title, "flink-job");
        QVERIFY(m_app->banner("groupBanner").startsWith("The cluster has no consumer group"));
        QCOMPARE(backlog().value, "–");
        m_app->press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QTRY_COMPARE(m_app->listedGroups().size(), 3);
    }

    void partitionTableSortsCopiesAndExportsExactValues()
    {
        m_app->press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(m_app->column("Backlog"), QStringList({"25,000", "≤ 50", "9"}));
        QHeaderView *header = m_app->visibleTable()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(3) + 20, 10});
        QCOMPARE(m_app->column("Partition"), QStringList({"2", "0", "1"}));

        m_app->visibleTable()->selectRow(1);
        m_app->change([](Cluster &cluster) { cluster.append({"orders", 2}, 30'000); });
        m_app->press(QKeySequence::Copy);
        const QStringList copied =
            QApplication::clipboard()->text().split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(copied.size(), 2);
        QVERIFY2(copied[1].contains(QRegularExpression(
                     "^orders\t0\tStopped\t25000\t6..\t0.00\t0.00\tc-1\t95000\t120000\t25000\t")),
                 qPrintable(copied[1]));

        const QList<QByteArray> lines =
            m_app->saved([this] { TestApp::click(&m_app->window, "Export CSV…"); }).split('\n');
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[0].startsWith("Topic,Partition,Status,Backlog,"));
        QVERIFY2(lines[3].startsWith("orders,1,No commit,,,0.00,,c-1,,50,,"), lines[3]);
    }

    void membersTopicsAndTheOverviewHaveTheirTotals()
    {
        m_app->press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(m_app->column("Member"), QStringList({"c-1", "c-2"}));
        QCOMPARE(m_app->column("Backlog"), QStringList({"≥ 25,000", "9"}));
        QCOMPARE(m_app->column("Assignment"), QStringList({"P0, P1", "P2"}));
        m_app->press(Qt::CTRL | Qt::Key_4);
        QCOMPARE(m_app->column("Backlog"), QStringList("≥ 25,009"));

        TestApp::click(&m_app->window, "Cluster overview");
        QCOMPARE(backlog().exact, "25,049 records");
        m_app->press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(m_app->column("Verdict"), QStringList({"Stalled", "Stalled", "Idle"}));
    }

    void namesFromTheClusterStayText()
    {
        const QString name = "=<b>&x</b> %1 %2 <nil>";
        m_app->change([name](Cluster &cluster) { cluster.commit(name, {"orders", 0}, 0); });
        QCOMPARE(m_app->listedGroups().at(2), name);
        const QString tip =
            m_app->find<QListView>("groups")->model()->index(2, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(name));
        m_app->window.chooseGroup(name + '2');
        QTRY_VERIFY(m_app->banner("groupBanner").contains('"' + name + "2\""));
        for (const QLabel *label : m_app->window.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        m_app->press(Qt::CTRL | Qt::Key_0);
        m_app->press(Qt::CTRL | Qt::Key_2);
        m_app->press(QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text().contains("\r\n'" + name + '\t'));
    }

    void outageKeepsTheLastNumbersAndSaysTheirAge()
    {
        m_app->change([](Cluster &cluster) { cluster.setReachable(false); });
        QVERIFY(m_app->banner("clusterBanner").startsWith("No broker answers."));
        QVERIFY(m_app->find<StatusStrip>()->liveness().startsWith("Stale"));
        QCOMPARE(backlog().value, "≥ 25.0 k");
        QVERIFY(backlog().caption.endsWith(" s old"));
        QCOMPARE(m_app->summary().figures.at(3).value, "–");

        m_app->change([](Cluster &cluster) { cluster.setReachable(true); });
        QCOMPARE(m_app->banner("clusterBanner"), "");
        QVERIFY(!m_app->summary().isStale);
    }

    void hungPollGoesStaleByItselfAndTheWindowStillWorks()
    {
        m_app->setHung(true);
        QTRY_VERIFY_WITH_TIMEOUT(m_app->summary().isStale, 30'000);
        QVERIFY(m_app->banner("clusterBanner").startsWith("What you see is from"));
        m_app->press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(m_app->summary().title, "Cluster overview");
        m_app->press(Qt::CTRL | Qt::Key_W);
        QVERIFY(m_app->connections.all().empty());
    }

    void themeIsRemembered()
    {
        const auto corner = [this] { return m_app->window.grab().toImage().pixelColor(2, 718); };
        QCOMPARE(corner(), QColor(0x131519));
        m_app->press(Qt::CTRL | Qt::Key_T);
        QTRY_COMPARE(corner(), QColor(0xECEDEF));
        applyTheme(true);
        m_app = std::make_unique<TestApp>();
        QVERIFY(!theme().isDark);
    }

private:
    const Figure &backlog() const { return m_app->summary().figures.at(0); }

    std::unique_ptr<TestApp> m_app;
};

LAGWARDEN_SUITE(DashboardWindow);
#include "tst_dashboard.moc"
