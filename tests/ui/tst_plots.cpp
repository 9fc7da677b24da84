// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "tests/support/suites.h"
#include "tests/ui/testapp.h"
#include "ui/plots/plotpanel.h"
#include "ui/plots/plotstack.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QTableView>

using namespace lagwarden;
using namespace lagwarden::testing;
using Cluster = drill::SimulatedCluster;

class Plots : public QObject
{
    Q_OBJECT

private slots:
    void init() { freshHome(); }
    void cleanup() { m_app.reset(); }

    void oneBadPartitionIsSeenAndPickedAtAnySize_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("bad");
        QTest::newRow("1") << 1 << 0;
        QTest::newRow("24") << 24 << 23;
        QTest::newRow("2000") << 2000 << 1337;
    }

    void oneBadPartitionIsSeenAndPickedAtAnySize()
    {
        QFETCH(int, count);
        QFETCH(int, bad);
        open(count, [bad](Cluster &cluster) { cluster.append({"t", bad}, 2'000'000); });
        const QImage image = plot()->grab().toImage();
        const QRect area = plot()->heatmapRect();
        const int x = area.right() - 40;
        QList<int> bright;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            if (isNear(image.pixelColor(x, y), HeatScale::colorAt(1)))
                bright << y;
        }
        QVERIFY(bright.size() >= 2);
        QVERIFY(bright.size() <= plot()->rowRect(bad).height() + 1);

        const QPoint point(x, bright[bright.size() / 2]);
        hover(point);
        QCOMPARE(plot()->readout()->title, QString("P%1").arg(bad));
        QCOMPARE(plot()->readout()->lines.at(0).second, "2,000,000");

        QTest::mouseClick(plot(), Qt::LeftButton, {}, point);
        QCOMPARE(scene().selectedRow(), bad);
        m_app->press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(m_app->visibleTable()->selectionModel()->selectedRows(1).value(0).data(),
                 QString::number(bad));
    }

    void zeroMissingAndUnwatchedLookDifferent()
    {
        open(1, [](Cluster &cluster) { cluster.setPartitions("t", 2); }, 2);
        const QImage image = plot()->grab().toImage();
        const auto colorsIn = [&](int row, int left) {
            QSet<QRgb> colors;
            for (int x = left; x < left + 20; ++x)
                colors << image.pixel(x, plot()->rowRect(row).center().y());
            return colors;
        };
        const QRect area = plot()->heatmapRect();
        QCOMPARE(colorsIn(0, area.right() - 40).size(), 1);
        QVERIFY(isNear(*colorsIn(0, area.right() - 40).begin(), HeatScale::colorAt(0)));
        QCOMPARE(colorsIn(1, area.right() - 40), QSet({theme().panel.rgb(), theme().border.rgb()}));
        QCOMPARE(colorsIn(1, area.left() + 10), QSet({theme().panel.rgb()}));
    }

    void unknownPartitionAmongThousandsIsNotPaintedAsZero()
    {
        open(1999, [](Cluster &cluster) { cluster.setPartitions("t", 2000); }, 2000);
        const QImage image = plot()->grab().toImage();
        const QPoint point(plot()->heatmapRect().right() - 40, plot()->rowRect(1999).top() + 1);
        QSet<QRgb> colors;
        for (int x = 0; x < 20; ++x)
            colors << image.pixel(point + QPoint(x, 0));
        QVERIFY(colors.contains(theme().muted.rgb()));
        hover(point);
        QCOMPARE(plot()->readout()->title, "P1999");
    }

    void metricButtonsChangeWhatTheColoursMean()
    {
        open(2, [](Cluster &cluster) { cluster.setProduceRate({"t", 0}, 10'000); });
        const auto color = [this] {
            return plot()->grab().toImage().pixelColor(plot()->heatmapRect().right() - 40,
                                                       plot()->rowRect(0).center().y());
        };
        TestApp::click(panel(), "Out");
        QVERIFY(isNear(color(), HeatScale::colorAt(0)));
        TestApp::click(panel(), "In");
        QVERIFY(isNear(color(), HeatScale::colorAt(1)));

        hover({plot()->heatmapRect().right() - 40, plot()->height() - 40});
        QCOMPARE(plot()->readout()->title, "Total");
        QCOMPARE(plot()->readout()->lines.at(2).second, "10,000 / 0");
    }

    void zoomAndPanLeaveLiveAndHomeReturns()
    {
        open(2, {});
        const auto *notLive = m_app->find<QPushButton>("notLive");
        QVERIFY(!notLive->isVisible());
        const QPoint middle = plot()->heatmapRect().center();
        const Millis anchor = scene().window.end() - scene().window.span() / 2;
        QWheelEvent wheel(middle, plot()->mapToGlobal(middle), {}, {0, 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot(), &wheel);
        QVERIFY(scene().window.span() == 12min);
        QVERIFY(std::chrono::abs(scene().window.end() - 6min - anchor) < 2s);
        QVERIFY(notLive->isVisible());

        const Millis zoomedEnd = scene().window.end();
        QTest::mousePress(plot(), Qt::LeftButton, {}, middle);
        hover(middle + QPoint(plot()->heatmapRect().width() / 4, 0));
        QTest::mouseRelease(plot(), Qt::LeftButton, {}, middle);
        const Millis pannedEnd = scene().window.end();
        QVERIFY(std::chrono::abs(zoomedEnd - 3min - pannedEnd) < 2s);
        QVERIFY(!scene().selected);
        m_app->change([](Cluster &) {});
        QVERIFY(scene().window.end() == pannedEnd);

        m_app->press(Qt::Key_Home);
        QVERIFY(scene().window.isLive() && !notLive->isVisible());
        TestApp::click(panel(), "2 h");
        QTRY_VERIFY(scene().grid->columns.end() - scene().grid->columns.begin >= 2h);
    }

    void overviewHasARowForEachGroupThatOpensIt()
    {
        open(1, [](Cluster &cluster) { cluster.commit("other", {"t", 0}, 0); });
        m_app->press(Qt::CTRL | Qt::Key_0);
        QTRY_COMPARE(scene().grid->rows.size(), 2);
        QTest::mouseClick(plot(), Qt::LeftButton, {}, plot()->rowRect(1).center());
        QCOMPARE(m_app->summary().title, "other");
        QVERIFY(scene().grid->rows.empty());
        QTRY_COMPARE(scene().grid->series, "other");
    }

    void plotsCopyAndSaveAsAnImage()
    {
        open(1, [](Cluster &cluster) { cluster.append({"t", 0}, 2'000'000); });
        m_app->press(QKeySequence::Copy);
        const QImage copied = QApplication::clipboard()->image();
        const QImage saved =
            QImage::fromData(m_app->saved([this] { m_app->press(QKeySequence::Save); }), "PNG");
        for (const QImage &image : {copied, saved}) {
            QVERIFY(image.width() > plot()->width());
            QVERIFY(isNear(image.pixelColor(image.width() - 200, 90), HeatScale::colorAt(1)));
        }
    }

private:
    /// Group "g", caught up on this many partitions of topic "t", and then `more`.
    void open(int partitions, const TestApp::Change &more, int rows = 0)
    {
        m_app = std::make_unique<TestApp>([=](Cluster &cluster) {
            cluster.setPartitions("t", partitions);
            for (int partition = 0; partition < partitions; ++partition)
                cluster.commit("g", {"t", partition}, 0);
            if (more)
                more(cluster);
        });
        QTRY_VERIFY_WITH_TIMEOUT(std::ssize(scene().grid->rows) == std::max(partitions, rows)
                                     && scene().grid->columns.end() - scene().grid->columns.begin
                                            >= 15min,
                                 60'000);
    }

    void hover(const QPoint &point)
    {
        QMouseEvent move(QEvent::MouseMove, point, plot()->mapToGlobal(point), {}, {}, {});
        QApplication::sendEvent(plot(), &move);
    }

    static bool isNear(const QColor &a, const QColor &b)
    {
        return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
                   + std::abs(a.blue() - b.blue())
               < 12;
    }

    PlotPanel *panel() const { return m_app->find<PlotPanel>(); }
    PlotStack *plot() const { return m_app->find<PlotStack>(); }
    const PlotScene &scene() const { return panel()->scene(); }

    std::unique_ptr<TestApp> m_app;
};

LAGWARDEN_SUITE(Plots);
#include "tst_plots.moc"
