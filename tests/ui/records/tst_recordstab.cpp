// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/remedies/rawrecords.h"
#include "tests/support/schemas/standinregistry.h"
#include "tests/support/suites.h"
#include "tests/ui/driver.h"
#include "ui/audit/quarantinedialog.h"
#include "ui/audit/repairdialog.h"
#include "ui/connect/clusterform.h"
#include "ui/dashboard/dashboard.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/plotpanel.h"
#include "ui/records/recordspanel.h"
#include "ui/theme/widgets.h"

#include <QPlainTextEdit>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The Records tab and the quarantine on real Kafka, with Avro records.
class RecordsTab : public QObject
{
    Q_OBJECT

    StandInRegistry m_registry;
    QString m_bootstrap;

    static QByteArray order(int schema, int number)
    {
        const QByteArray text = "order-" + QByteArray::number(number);
        return framed(schema, char(2 * text.size()) + text);
    }

    void open(TestApp &app) const
    {
        app.connections.open({{.name = "avro",
                               .bootstrapServers = {m_bootstrap},
                               .interval = 500ms,
                               .access = {{{registryUrlKey, m_registry.url()}}},
                               .filter = {{"tab"}}}});
        QTRY_VERIFY(app.listedGroups().contains("tab"));
        emit app.find<Dashboard>()->groupChosen("tab");
    }

    template<typename T>
    static T *shown(TestApp &app)
    {
        return Driver(&app.window).visible<T>([](T *) { return true; });
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        for (const char *name : {"Order", "Later"})
            m_registry.add(
                name,
                QString("{'type':'record','name':'%1','fields':[{'name':'ref','type':'string'}]}")
                    .arg(name)
                    .replace('\'', '"'));
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("tab", 1);
        admin.setPartitions("tab-dlt", 1);
        std::vector<RawRecord> records;
        records.reserve(2000);
        const qint64 start = (Instant::now().utc - 10min).count();
        for (int offset = 0; offset < 2000; ++offset)
            records.push_back(
                {order(1, offset % 2 == 0 ? 0 : offset),
                 offset == 437 ? order(1, offset).chopped(2) : order(offset < 1500 ? 1 : 2, offset),
                 {},
                 start + qint64(offset) * 100});
        writeRaw(m_bootstrap, {"tab", 0}, records);
        writeRaw(m_bootstrap, {"tab-dlt", 0},
                 {3,
                  {"k",
                   order(1, 5),
                   {{"kafka_dlt-exception-fqcn", "a.Boom"},
                    {"kafka_dlt-exception-message", "<b>id 5</b>"}}}});
    }

    void init()
    {
        freshHome();
        KafkaAdmin(m_bootstrap).commit("tab", {{{"tab", 0}, 100}});
    }

    void aResultOfASearchBecomesTheTargetOfASkipOrAReset()
    {
        TestApp app;
        open(app);
        app.find<Dashboard>()->open(Destination::Records);
        const Driver tab(app.find<RecordsPanel>());
        QTRY_COMPARE(tab.cell(0, 4), "{\"ref\":\"order-100\"}");
        tab.click("Keys");
        QTRY_VERIFY(tab.says("Hot: {\"ref\":\"order-0\"} has 50%"));
        tab.click("Dead letters");
        QTRY_COMPARE(tab.cell(0, 3), "Boom: <b>id #</b>");
        QCOMPARE(tab.cell(0, 0), "3");
        QCOMPARE(tab.field("Dead-letter topic")->text(), "tab-dlt");

        tab.click("Search");
        tab.type("What to find", "order-1234");
        QTest::keyClick(tab.field("What to find"), Qt::Key_Return);
        QTRY_VERIFY(tab.says("Found: 1. Records read: 1,900")
                    && tab.says("That is the whole range."));
        QCOMPARE(tab.cell(0, 1), "1,234");
        QVERIFY(tab.label("queuePlace").startsWith("Unread, behind 1,134 in its partition."));
        tab.click("Skip it");
        QCOMPARE(Driver(shown<ChangeWizard>(app)).field("The bad record's")->text(), "1234");
        shown<ChangeWizard>(app)->close();
        QTRY_VERIFY(!shown<ChangeWizard>(app));
        tab.click("Reset to it");
        const Driver reset(shown<ChangeWizard>(app));
        reset.click("Next: Target");
        reset.click("Next: Preview");
        QTRY_VERIFY(reset.cell(0, 2).contains("1,234"));
    }

    void theVerdictNamesTheSuspectAndTheWizardStartsThere()
    {
        const PacedConsumers stalled(m_bootstrap, ConsumerPlan{"tab", {"tab"}}, 1);
        TestApp app;
        open(app);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<VerdictBanner>()->text().contains(
                                     "The suspect is at offset 437: its value cannot be decoded."),
                                 120'000);
        const auto isMarked = [&app] {
            return std::ranges::any_of(app.find<PlotPanel>()->scene().marks,
                                       [](const auto &mark) { return mark.label == "New schema"; });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isMarked(), 20'000);
        Driver(app.find<VerdictBanner>()).click("Quarantine and skip");
        const Driver skip(shown<ChangeWizard>(app));
        QCOMPARE(skip.field("The bad record's")->text(), "437");
        QTRY_VERIFY(skip.cell(5, 4).contains("Suspect") && skip.cell(4, 4).contains("order-436"));
    }

    void aQuarantinedRecordIsRepairedAndItsOriginalKept()
    {
        QCOMPARE(runCli(QStringList{"skip", "-b", m_bootstrap, "--group", "tab", "--topic", "tab:0",
                                    "--offset", "437", "--wait", "60s"}
                        + soloOn("tab"))
                     .exitCode,
                 0);
        TestApp app;
        open(app);
        app.press(spareModifier | Qt::SHIFT | Qt::Key_Q);
        const Driver list(shown<QuarantineDialog>(app));
        const auto *content = shown<QuarantineDialog>(app)->findChild<QPlainTextEdit *>();
        QTRY_VERIFY(content->toPlainText().contains("Field ref: The bytes end too soon."));
        list.click("Repair…");
        QTRY_VERIFY(shown<RepairDialog>(app));
        const Driver repair(shown<RepairDialog>(app));
        QTRY_VERIFY(repair.canClick("Check and keep"));
        auto *value = repair.visible<QPlainTextEdit>(
            [](auto *box) { return box->accessibleName() == "Value"; });
        value->selectAll();
        QTest::keyClicks(value, "{\"ref\": 437}");
        repair.click("Check and keep");
        QTRY_VERIFY(repair.says("Field ref: It must be of type string."));
        value->selectAll();
        QTest::keyClicks(value, "{\"ref\": \"mended\"}");
        repair.click("Check and keep");
        QTRY_COMPARE(list.cell(337, 3), "bad record, repaired");
        QTRY_VERIFY(content->toPlainText().contains("mended"));
        list.click("Original");
        QTRY_VERIFY(content->toPlainText().contains("The bytes end too soon."));
    }

    void theConnectFormKeepsTheRegistryAndTheFiles()
    {
        const Profile profile{.name = "p",
                              .bootstrapServers = {"b:1"},
                              .access = {{{registryUrlKey, "https://one"},
                                          {"schema.registry.ssl.ca.location", "/ca.pem"},
                                          {"bearer.auth.logical.cluster", "lsrc-1"}},
                                         {{"bearer.auth.token", "${TOKEN}"}}},
                              .schemaFiles = {{"t:key", "k.avsc"}}};
        ClusterForm form;
        form.present(profile);
        QVERIFY(*form.entered() == profile);
        form.findChild<QLineEdit *>(registryUrlKey)->clear();
        QVERIFY(form.entered()->access == Access());
    }
};

LAGWARDEN_SUITE(RecordsTab);
#include "tst_recordstab.moc"
