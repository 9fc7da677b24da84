// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "tests/support/suites.h"
#include "tests/ui/tour/tour.h"
#include "ui/calculator/calculatorpanel.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QDir>

#include <QScreen>
#include <QTabBar>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

bool isClipped(const QWidget &widget)
{
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if (!label && !qobject_cast<const QAbstractButton *>(&widget))
        return false;
    for (const QWidget *outer = widget.parentWidget(); outer;
         outer = outer->isWindow() ? nullptr : outer->parentWidget()) {
        if (widget.mapTo(outer, widget.rect().topRight()).x() > outer->width())
            return true;
    }
    if (label && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height() + 1;
    // One that ignores its own width shortens its text to fit.
    return widget.sizePolicy().horizontalPolicy() != QSizePolicy::Ignored
           && widget.sizeHint().width() > widget.width() + 1;
}

bool isControl(const QWidget &widget)
{
    const QWidget *parent = widget.parentWidget();
    if (qobject_cast<const QComboBox *>(parent) || qobject_cast<const QLineEdit *>(parent)
        || qobject_cast<const QTabBar *>(parent) || widget.inherits("QHeaderView")
        || widget.inherits("QTableCornerButton"))
        return false;
    return widget.inherits("QAbstractButton") || widget.inherits("QLineEdit")
           || widget.inherits("QComboBox") || widget.inherits("QAbstractItemView")
           || widget.inherits("QPlainTextEdit");
}

QStringList faultsOn(const QWidget &screen, QSize display)
{
    QStringList faults;
    if (screen.width() > display.width() || screen.height() > display.height())
        faults << QString("needs %1x%2").arg(screen.width()).arg(screen.height());
    for (const QWidget *widget : screen.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &screen)
            continue;
        const QString text = widget->property("text").toString();
        const QString name =
            QString("%1 \"%2\"")
                .arg(widget->metaObject()->className(), (widget->accessibleName() + text).left(60));
        if (!text.isEmpty() && isClipped(*widget))
            faults << name + " is clipped";
        if (!isControl(*widget))
            continue;
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        const bool isReachedByArrows =
            button && (button->group() != nullptr || button->inherits("lagwarden::StepRow"));
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 && !isReachedByArrows)
            faults << name + " cannot be reached by Tab";
        if (widget->accessibleName().isEmpty() && (!button || text.isEmpty()))
            faults << name + " has no name for a screen reader";
    }
    return faults;
}

} // namespace

/// CTest gives it a small display, and a process for each language, as some text is made only once.
class Screens : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        freshHome();
        setOperatorName("on-call");
    }

    void faultsAreFound()
    {
        QWidget screen;
        screen.resize(300, 100);
        (new QLabel("Far too long for its place", &screen))->resize(40, 20);
        (new QLineEdit(&screen))->setFocusPolicy(Qt::ClickFocus);
        screen.show();
        QCOMPARE(faultsOn(screen, {200, 100}).size(), 4);
    }

    void inEnglish() { checkEveryScreen(); }

    void inChinese()
    {
        speak(Language::Chinese);
        checkEveryScreen();
    }

    void theChineseCalculatorReadsItsOwnDurationsAndCopiesEveryLine()
    {
        speak(Language::Chinese);
        TestApp app;
        app.press(Qt::CTRL | Qt::Key_R);
        auto *dialog = app.find<QDialog>();
        const Driver driver(dialog);
        QLineEdit *target =
            driver.visible<QLineEdit>([](auto *field) { return field->text().endsWith("分钟"); });
        QVERIFY(target);
        QTest::keyClick(target, Qt::Key_Home);
        QTest::keyClicks(target, "1");
        QVERIFY(!driver.says(target->text() + "”"));
        driver.type(QCoreApplication::translate("Lagwarden", "Backlog"), "0");
        QVERIFY2(dialog->findChild<CalculatorPanel *>()->text().startsWith("没有积压"),
                 qPrintable(dialog->findChild<CalculatorPanel *>()->text()));
    }

private:
    static void checkEveryScreen()
    {
        QCOMPARE(QGuiApplication::primaryScreen()->size(), QSize(1280, 720));
        const QSize display(1280, 680); // 720, less a title bar.
        QStringList faults;
        int seen = 0;
        Tour(display, [&](const QString &name, QWidget &screen) {
            ++seen;
            for (const QString &fault : faultsOn(screen, display))
                faults << name + ": " + fault;
        }).walk();
        for (const QString &fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(seen > 50);
    }
};

/// For `./dev screenshots`: saves every screen into LAGWARDEN_SHOTS.
/// CTest gives it a small display, and a process for each language, as some text is made only once.
class Screenshots : public QObject
{
    Q_OBJECT

private slots:
    void areSaved()
    {
        const QDir folder(qEnvironmentVariable("LAGWARDEN_SHOTS"));
        const QStringList parameters = qEnvironmentVariable("LAGWARDEN_SHOT_STYLE").split(' ');
        QVERIFY(qEnvironmentVariableIsSet("LAGWARDEN_SHOTS") && folder.mkpath("."));
        setOperatorName("on-call");
        speak(parameters.contains("zh_CN") ? Language::Chinese : Language::English);
        applyTheme(!parameters.contains("light"));
        saveTheme();
        Tour(parameters.contains("small") ? QSize(1280, 680) : QSize(1600, 900),
             [&folder](const QString &name, QWidget &screen) {
                 QVERIFY(screen.grab().save(folder.filePath(name + ".png")));
             })
            .walk();
    }
};

LAGWARDEN_LONG_SUITE(Screens);
LAGWARDEN_LONG_SUITE(Screenshots);
#include "tst_screens.moc"
