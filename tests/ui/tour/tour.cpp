// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ui/tour/tour.h"

#include "core/base/text.h"
#include "ui/connect/sshquestion.h"
#include "ui/postmortem/postmortemwindow.h"
#include "ui/records/recordspanel.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace lagwarden::testing {
namespace {

constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;
constexpr auto spareShift = spareModifier | Qt::SHIFT;

QWidgetList shownWindows()
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget *window) { return !window->isVisible(); });
    return windows;
}

QString nextText(const char *step)
{
    return Tr::tr("Next: %1").arg(Tr::tr(step));
}

void dismiss(QWidget *window)
{
    QVERIFY(window && window->close());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

Tour::Tour(QSize display, Look look)
    : m_display(display)
    , m_look(std::move(look))
{}

void Tour::walk()
{
    m_app.window.resize(m_display);
    show("welcome", &m_app.window);
    openDrill("producer-surge");
    walkDashboard();
    walkDialogs();
    walkIncident();
    walkRemedies();
    walkReset();
}

void Tour::openDrill(const QString &name)
{
    m_app.connections.close(m_app.connections.current());
    const ClusterConnection *drill = m_app.connections.open(*drillTarget(name));
    QTRY_VERIFY_WITH_TIMEOUT(drill->lastAnswered(), 120'000);
    m_app.window.chooseGroup("order-events-consumer");
    QTest::qWait(2500); // The plots read their past.
}

void Tour::show(const QString &name, QWidget *screen)
{
    QVERIFY2(screen, qPrintable(name));
    const QSize frame = screen == &m_app.window ? QSize(0, 0) : QSize(20, 50);
    screen->resize(screen->size().boundedTo(m_display - frame));
    QTest::qWait(350);
    m_look(name, *screen);
}

QWidget *Tour::open(const QKeySequence &keys)
{
    const QWidgetList before = shownWindows();
    m_keys.command(keys);
    QWidget *opened = nullptr;
    std::ignore = QTest::qWaitFor(
        [&] {
            for (QWidget *window : shownWindows())
                opened = before.contains(window) ? opened : window;
            return opened != nullptr;
        },
        30'000);
    return opened;
}

void Tour::visit(const QString &name, const QKeySequence &keys)
{
    QWidget *screen = open(keys);
    visitTabs(name, screen);
    dismiss(screen);
}

void Tour::visitTabs(const QString &name, QWidget *screen)
{
    show(name, screen);
    QTabWidget *tabs = screen ? screen->findChild<QTabWidget *>() : nullptr;
    for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
        if (!tabs->isTabVisible(tab))
            continue;
        tabs->setCurrentIndex(tab);
        show(QString("%1-%2").arg(name).arg(tab + 1), screen);
    }
}

void Tour::visitWebhooks()
{
    QWidget *screen = open(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    QVERIFY(screen);
    show("webhooks-none", screen);
    Driver(screen).click(Tr::tr("Add webhook"));
    auto *kinds = screen->findChild<QComboBox *>();
    for (const QString kind : {"pagerduty", "dingtalk", "template", "heartbeat"}) {
        kinds->setCurrentIndex(kinds->findData(kind));
        show("webhooks-" + kind, screen);
    }
    dismiss(screen);
}

void Tour::walkDashboard()
{
    for (int tab = 0;
         const char *name : {"group", "partitions", "members", "topics", "backlog", "calculator"}) {
        m_keys.command(Qt::CTRL | Qt::Key(Qt::Key_1 + tab++));
        show(name, &m_app.window);
    }
    m_keys.command(Qt::CTRL | Qt::Key_0);
    for (int tab = 0; const char *name : {"cluster", "groups", "brokers"}) {
        m_keys.command(Qt::CTRL | Qt::Key(Qt::Key_1 + tab++));
        show(name, &m_app.window);
    }
    m_app.window.chooseGroup("order-events-consumer");
    m_keys.command(Qt::CTRL | Qt::Key_1);
}

void Tour::walkDialogs()
{
    visit("connect", Qt::CTRL | Qt::Key_O);
    SshQuestion question("bastion", "Enter passphrase for key '.ssh/id_ed25519':", {});
    question.show();
    show("ssh-question", &question);
    question.close();
    visit("settings", Qt::CTRL | Qt::Key_Comma);
    visit("calculator-alone", Qt::CTRL | Qt::Key_R);
    visit("alarms", Qt::CTRL | Qt::Key_9);
    visit("alarm-rules", ctrlShift | Qt::Key_M);
    visitWebhooks();
    visit("runbook", Qt::CTRL | Qt::Key_B);
    visit("deploy", ctrlShift | Qt::Key_D);
    visit("shortcuts", Qt::Key_F1);
    visit("about", Qt::SHIFT | Qt::Key_F1);
    visit("log", Qt::Key_F12);
    QWidget *wall = open(Qt::Key_F11);
    QVERIFY(wall);
    wall->showNormal();
    wall->resize(m_display);
    QTest::qWait(2000);
    m_look("wall", *wall);
    dismiss(wall);
}

void Tour::walkIncident()
{
    QWidget *details = open(Qt::CTRL | Qt::Key_N);
    show("declare", details);
    Driver(details).click(Tr::tr("Declare"));
    QTRY_VERIFY_WITH_TIMEOUT(
        m_keys.session().incident() && !m_keys.session().incident()->findings.empty(), 60'000);
    m_keys.confirm("scope");
    m_keys.confirm("rates");
    QTest::qWait(2000);
    show("dashboard", &m_app.window);
    m_keys.command(Qt::CTRL | Qt::Key_6);
    show("calculator-in-incident", &m_app.window);
    m_keys.command(Qt::CTRL | Qt::Key_1);
    m_keys.command(Qt::CTRL | Qt::Key_8);
    show("timeline", &m_app.window);
    visit("resolve", ctrlShift | Qt::Key_V);
    visit("incidents", ctrlShift | Qt::Key_I);
    QWidget *postmortem = open(ctrlShift | Qt::Key_P);
    QVERIFY(postmortem);
    QTRY_VERIFY_WITH_TIMEOUT(postmortem->findChild<QTextBrowser *>()->toPlainText().size() > 500,
                             60'000);
    show("postmortem", postmortem);
    dismiss(postmortem);
    QWidget *replay = open(ctrlShift | Qt::Key_Y);
    QTest::qWait(1500);
    show("replay", replay);
    dismiss(replay);
    m_keys.command(Qt::CTRL | Qt::Key_J);
}

void Tour::visitRemedy(const QString &name, Qt::Key key)
{
    QWidget *wizard = open(spareShift | key);
    show(name, wizard);
    if (auto *next = wizard->findChild<QPushButton *>("next"); next->isEnabled()) {
        next->click();
        show(name + "-next", wizard);
    }
    dismiss(wizard);
}

void Tour::walkRemedies()
{
    visitRemedy("scale", Qt::Key_S);
    visitRemedy("auto-scale", Qt::Key_A);
    visitRemedy("retention", Qt::Key_E);
    visitRemedy("throttle", Qt::Key_T);
    visitRemedy("add-partitions", Qt::Key_P);
    visitRemedy("split", Qt::Key_L);
    openDrill("member-restarting");
    m_keys.command(spareShift | Qt::Key_W);
    show("pods", &m_app.window);
    m_keys.command(Qt::CTRL | Qt::Key_1);
    visitRemedy("restart-member", Qt::Key_M);
    openDrill("stuck-partition");
    QTRY_VERIFY_WITH_TIMEOUT(
        m_app.connections.current()->latest()->find("order-events-consumer")->suspectReport(),
        60'000);
    show("stuck", &m_app.window);
    m_keys.command(Qt::CTRL | Qt::Key_5);
    const Driver records(m_app.find<RecordsPanel>());
    QTRY_VERIFY(!records.cell(0, 0).isEmpty());
    show("records", &m_app.window);
    records.click(Tr::tr("Search"));
    records.type(Tr::tr("What to find"), "NaN");
    QTest::keyClick(records.field(Tr::tr("What to find")), Qt::Key_Return);
    show("records-search", &m_app.window);
    records.click(Tr::tr("Dead letters"));
    show("records-dead-letters", &m_app.window);
    m_keys.command(Qt::CTRL | Qt::Key_1);
    visitRemedy("skip", Qt::Key_K);
    visit("quarantine", spareShift | Qt::Key_Q);
    visit("in-force", spareShift | Qt::Key_F);
}

void Tour::walkReset()
{
    auto *wizard = qobject_cast<ChangeWizard *>(open(ctrlShift | Qt::Key_R));
    QVERIFY(wizard);
    const Driver driver(wizard);
    QTRY_VERIFY(
        driver.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }));
    driver.click(Tr::tr("Select all"));
    show("reset-scope", wizard);
    driver.click(nextText("Target"));
    driver.type(Tr::tr("How long ago"), "5m");
    show("reset-target", wizard);
    driver.click(nextText("Preview"));
    QTRY_VERIFY(driver.canClick(nextText("Review")));
    show("reset-preview", wizard);
    auto *answer = new ChangeWizard(
        *m_app.connections.current(), wizard->findChild<ChangeSession *>()->change(),
        ReviewRequest{.who = "on-call", .reason = "rehearsal"}, &m_app.window);
    answer->show();
    Driver(answer).click(nextText("Answer"));
    show("review-answer", answer);
    dismiss(answer);
    driver.click(nextText("Review"));
    while (auto *field = driver.visible<QLineEdit>([](auto *edit) {
        return edit->text().isEmpty() && edit->isEnabled()
               && edit->accessibleName() != Tr::tr("Name to confirm");
    }))
        field->setText("rehearsal");
    for (QCheckBox *tick : wizard->findChildren<QCheckBox *>()) {
        if (tick->isVisible())
            tick->click();
    }
    driver.type(Tr::tr("Name to confirm"), "order-events-consumer");
    show("reset-review", wizard);
    driver.click(nextText("Stop consumers"));
    show("reset-stop", wizard);
    driver.click(Tr::tr("Stop the drill's consumers"));
    driver.click(nextText("Apply"));
    show("reset-apply", wizard);
    m_app.connections.current()->setSpeed(10);
    driver.click(Tr::tr("Arm: apply as soon as every guard passes"));
    QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ChangeSession::Verify, 60'000);
    show("reset-verify", wizard);
    driver.click(Tr::tr("Start the drill's consumers"));
    QTRY_VERIFY(wizard->isOver());
    dismiss(wizard);
    visit("audit", ctrlShift | Qt::Key_L);
}

} // namespace lagwarden::testing
