// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/ui/testapp.h"
#include "ui/wizard/changewizard.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace lagwarden::testing {

/// Works a wizard or dialog by what is written on it, with real clicks and keys.
class Driver
{
public:
    explicit Driver(QWidget *window)
        : m_window(window)
    {}

    /// The visible one whose text begins so; null when there is none.
    QAbstractButton *button(const QString &start) const
    {
        return visible<QAbstractButton>(
            [&start](auto *button) { return button->text().startsWith(start); });
    }
    bool canClick(const QString &start) const
    {
        return button(start) && button(start)->isEnabled();
    }

    /// Waits for the button to be enabled.
    void click(const QString &start) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(canClick(start), qPrintable(start), 40'000);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // It may be new.
        QTest::mouseClick(button(start), Qt::LeftButton, {},
                          QPoint(8, button(start)->height() / 2));
    }

    QLineEdit *field(const QString &start) const
    {
        return visible<QLineEdit>(
            [&start](auto *field) { return field->accessibleName().startsWith(start); });
    }
    void type(const QString &start, const QString &text) const
    {
        QVERIFY2(field(start), qPrintable(start));
        field(start)->selectAll();
        QTest::keyClicks(field(start), text);
    }

    QString label(const QString &name) const { return m_window->findChild<QLabel *>(name)->text(); }
    bool says(const QString &text) const
    {
        return visible<QLabel>([&text](auto *label) { return label->text().contains(text); });
    }
    QString cell(int row, int column) const
    {
        const auto *table = visible<QTableView>([](auto *) { return true; });
        return table ? table->model()->index(row, column).data().toString() : QString();
    }

    /// Answers whatever Review asks, with a second person at the same screen.
    void review(const QString &group) const
    {
        type("Reason", "a test");
        if (field("Who in the business")) {
            type("Who in the business", "the owner");
            if (field("How will"))
                type("How will", "from the archive");
        }
        for (const char *question :
             {"The consumer is idempotent", "A second copy", "What lies downstream"}) {
            if (button(question))
                click(question);
        }
        type("Reviewer's name", "reviewer");
        click("I am the reviewer");
        click("Unlock writes");
        type("Name to confirm", group);
    }

    template<typename T>
    T *visible(const auto &test) const
    {
        const auto all = m_window->findChildren<T *>();
        const auto found = std::ranges::find_if(
            all, [&test](T *widget) { return widget->isVisible() && test(widget); });
        return found == all.end() ? nullptr : *found;
    }

private:
    QWidget *m_window;
};

inline ChangeWizard *openWizard(TestApp &app)
{
    app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    return app.find<ChangeWizard>();
}

} // namespace lagwarden::testing
