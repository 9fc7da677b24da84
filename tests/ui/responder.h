// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/ui/driver.h"
#include "ui/checklist/checklistview.h"
#include "ui/checklist/stepcard.h"
#include "ui/incident/detailsdialog.h"
#include "ui/incident/timelinelist.h"
#include "ui/shell/incidentdock.h"

#include <QApplication>

namespace lagwarden::testing {

/// Works an incident in the real window, by keyboard.
class Responder
{
public:
    explicit Responder(TestApp &app)
        : m_app(app)
    {}

    IncidentSession &session() const { return m_app.find<IncidentDock>()->session(); }
    ChecklistView *checklist() const { return m_app.find<ChecklistView>(); }
    const Step &current() const { return checklist()->card()->step(); }
    Step step(const QString &key) const { return *session().checklistState().find(key); }

    /// Presses a shortcut of the main window.
    void command(const QKeySequence &keys) const
    {
        m_app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_app.window));
        m_app.press(keys);
    }

    /// The dialog that a shortcut opens.
    template<typename Dialog>
    Dialog *open(const QKeySequence &keys) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        command(keys);
        return m_app.find<Dialog>();
    }

    /// To whatever has the focus.
    static void key(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }
    static void say(const QString &text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        key(Qt::Key_Return);
    }

    void declare(const QString &title, const QString &start = {}) const
    {
        const Driver driver(open<DetailsDialog>(Qt::CTRL | Qt::Key_N));
        driver.type("Title", title);
        if (!start.isEmpty())
            driver.type("Start", start);
        driver.click("Declare");
        QTRY_VERIFY_WITH_TIMEOUT(session().incident() && session().incident()->title == title,
                                 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(!session().incident()->findings.empty(), 60'000);
    }

    void goTo(const QString &key) const
    {
        command(Qt::CTRL | Qt::Key_7);
        const QStringList listed = checklist()->listed();
        QVERIFY2(listed.contains(key), qPrintable(key));
        for (qsizetype moves = listed.size(); moves > 0 && current().item.key() != key; --moves)
            Responder::key(listed.indexOf(key) > listed.indexOf(current().item.key()) ? Qt::Key_Down
                                                                                      : Qt::Key_Up);
        QCOMPARE(current().item.key(), key);
    }

    void confirm(const QString &item) const
    {
        goTo(item);
        key(Qt::Key_C);
        QTRY_VERIFY_WITH_TIMEOUT(step(item).isAnswered(), 30'000);
    }

    void note(const QString &text) const
    {
        command(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        say(text);
        QTRY_VERIFY_WITH_TIMEOUT(timeline().contains(text), 30'000);
    }

    /// As it is listed, newest first, a line for each entry.
    QString timeline() const
    {
        const QAbstractItemModel *model = m_app.find<TimelineList>()->model();
        QStringList lines;
        for (int row = 0; row < model->rowCount(); ++row)
            lines << model->index(row, 0).data().toString();
        return lines.join('\n');
    }

private:
    TestApp &m_app;
};

} // namespace lagwarden::testing
