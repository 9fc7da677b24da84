// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/incident/incidentfile.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/plotpanel.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class LateOpening : public QObject
{
    Q_OBJECT

private slots:
    void theWindowAndABackdatedIncidentShowWhatNobodyWatched()
    {
        REQUIRE_KAFKA();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin(bootstrap).setPartitions("orders", 4);
        const PacedProducer producer(bootstrap, "orders", 4, 200);
        PacedConsumers consumers(bootstrap, {"orders", {"orders"}, 400}, 2);
        QVERIFY(Watcher(bootstrap).untilStable("orders", 2));
        const Millis began = Instant::now().utc;
        QTest::qWait(20'000);
        const Millis onset = Instant::now().utc;
        consumers.setRate(25);
        QTest::qWait(35'000);

        TestApp app;
        app.connections.open(targetAt(bootstrap));
        const PlotScene &scene = app.find<PlotPanel>()->scene();
        const auto totalAt = [&scene](Millis time) {
            const std::optional<int> column = scene.grid->columns.columnAt(time);
            return column ? scene.grid->totals[*column] : Cell();
        };
        QTRY_VERIFY_WITH_TIMEOUT(totalAt(onset).isRebuilt(), 60'000);
        QVERIFY(totalAt(onset - 2s).backlog < 1000);
        COMPARE_WITHIN(totalAt(onset - 2s).out, 200, 0.2);
        COMPARE_WITHIN(totalAt(onset + 30s).backlog, 4500, 0.2);
        QVERIFY(app.find<VerdictBanner>()->text().startsWith("The consumers have slowed down"));
        QVERIFY(Driver(&app.window).says("orders · since "));

        const Responder driver(app);
        QTRY_VERIFY(driver.session().troubleSince());
        QVERIFY(std::chrono::abs(*driver.session().troubleSince() - onset) <= 10s);
        driver.declare("Orders are slow", spellDateTime(began));
        const auto hasTold = [&driver](const QString &label) {
            return std::ranges::count(driver.session().timeline(), label, &TimelineEntry::label)
                   == 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasTold("Slowdown") && hasTold("Watching began"), 30'000);
        const auto file =
            IncidentFile::open(driver.session().incident()->path, Database::Access::ReadOnly);
        QVERIFY(file);
        QVERIFY((*(*file)->span())->first <= began + 5s);
    }
};

LAGWARDEN_SUITE(LateOpening);

#include "tst_lateopening.moc"
