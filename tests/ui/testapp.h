// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/simulatedcluster.h"
#include "ui/shell/mainwindow.h"

#include <QTest>

class QTableView;

namespace lagwarden {
struct Summary;
}

namespace lagwarden::testing {

/// The real window, as an operator meets it.
class TestApp
{
public:
    using Change = std::function<void(drill::SimulatedCluster &)>;

    /// With no cluster open.
    TestApp();
    /// On a simulated cluster that `setUp` has staged and that has run for ten minutes.
    explicit TestApp(const Change &setUp);
    ~TestApp();

    /// Changes the simulated cluster, and returns once the window has shown a poll after that.
    void change(const Change &apply);
    /// While hung, sweeps do not return.
    void setHung(bool hung);

    template<typename T>
    T *find(const QString &name = {}) const
    {
        return window.findChild<T *>(name);
    }
    const Summary &summary() const;
    QString banner(const QString &name) const;
    QStringList listedGroups() const;
    QTableView *visibleTable() const;
    /// Of the visible table.
    QStringList column(const QString &title) const;

    void press(const QKeySequence &keys) { QTest::keySequence(&window, keys); }
    static void click(const QWidget *within, const QString &buttonText);
    /// Answers the file dialog that `ask` opens, and returns what was saved.
    QByteArray saved(const std::function<void()> &ask) const;

private:
    struct Shared;
    class Reader;
    std::shared_ptr<Shared> m_shared;

public:
    ConnectionList connections;
    MainWindow window{connections};
};

} // namespace lagwarden::testing
