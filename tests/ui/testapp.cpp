// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ui/testapp.h"

#include "core/drill/drillreader.h"
#include "ui/dashboard/headline.h"
#include "ui/theme/banner.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTimer>

#include <mutex>
#include <thread>

namespace lagwarden::testing {

struct TestApp::Shared
{
    std::mutex mutex;
    Change setUp;
    Change pending;
    std::atomic<bool> hung = false;
};

class TestApp::Reader : public ClusterReader
{
public:
    explicit Reader(const std::shared_ptr<Shared> &shared)
        : m_shared(shared)
        , m_drill({.opensAt = 10min, .steps = {{0ms, shared->setUp}}})
    {}

    Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) override
    {
        while (m_shared->hung && !stop.stop_requested())
            std::this_thread::sleep_for(10ms);
        const std::scoped_lock lock(m_shared->mutex);
        if (const Change change = std::exchange(m_shared->pending, {})) {
            const std::scoped_lock run(m_drill.run().mutex);
            change(m_drill.cluster());
        }
        return m_drill.sweep(sweepScope, stop);
    }
    std::optional<Snapshot> sweepPast(const SweepScope &sweepScope) override
    {
        return m_drill.sweepPast(sweepScope);
    }

    std::unique_ptr<ClusterInspector> makeInspector() const override
    {
        return m_drill.makeInspector();
    }
    std::unique_ptr<ClusterWriter> makeWriter() const override { return m_drill.makeWriter(); }
    void setSpeed(double speed) override { m_drill.setSpeed(speed); }

private:
    std::shared_ptr<Shared> m_shared;
    drill::DrillReader m_drill;
};

TestApp::TestApp()
    : m_shared(std::make_shared<Shared>())
    , connections([this](const Target &target) -> std::unique_ptr<ClusterReader> {
        return target.drill == "staged" ? std::make_unique<Reader>(m_shared) : makeReader(target);
    })
{
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

TestApp::TestApp(const Change &setUp)
    : TestApp()
{
    m_shared->setUp = setUp;
    const ClusterConnection *connection =
        connections.open({{.name = "staged", .interval = 200ms}, "staged"});
    QTRY_VERIFY_WITH_TIMEOUT(connection->latest(), 60'000);
}

TestApp::~TestApp() = default;

void TestApp::change(const Change &apply)
{
    auto appliedAt = std::make_shared<std::atomic<Millis>>(Millis::max());
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->pending = [apply, appliedAt](drill::SimulatedCluster &cluster) {
            apply(cluster);
            *appliedAt = Instant::now().steady;
        };
    }
    QTRY_VERIFY_WITH_TIMEOUT(connections.current()->latest()->at.steady >= appliedAt->load(),
                             60'000);
}

void TestApp::setHung(bool hung)
{
    m_shared->hung = hung;
}

const Summary &TestApp::summary() const
{
    return find<Headline>()->summary();
}

QString TestApp::banner(const QString &name) const
{
    const Banner *banner = find<Banner>(name);
    return banner->isVisible() ? banner->text() : QString();
}

QStringList TestApp::listedGroups() const
{
    const QAbstractItemModel *model = find<QListView>("groups")->model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row)
        names << model->index(row, 0).data().toString();
    return names;
}

QTableView *TestApp::visibleTable() const
{
    const auto tables = window.findChildren<QTableView *>();
    const auto found = std::ranges::find_if(tables, &QWidget::isVisible);
    return found == tables.end() ? nullptr : *found;
}

QStringList TestApp::column(const QString &title) const
{
    const QAbstractItemModel *model = visibleTable()->model();
    int column = 0;
    while (column < model->columnCount()
           && model->headerData(column, Qt::Horizontal)
                      .toString()
                      .section(" ↑", 0, 0)
                      .section(" ↓", 0, 0)
                  != title)
        ++column;
    QStringList values;
    for (int row = 0; row < model->rowCount(); ++row)
        values << model->index(row, column).data().toString();
    return values;
}

void TestApp::click(const QWidget *within, const QString &buttonText)
{
    for (QPushButton *button : within->findChildren<QPushButton *>()) {
        if (button->isVisible() && button->text() == buttonText) {
            // A button that has only just appeared may have no size yet.
            QTRY_VERIFY(!button->size().isEmpty());
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("No button says " + buttonText));
}

QByteArray TestApp::saved(const std::function<void()> &ask) const
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("saved.out"));
    QTimer answer;
    answer.callOnTimeout([&] {
        if (auto *dialog = find<QFileDialog>()) {
            answer.stop();
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(file.fileName());
            static_cast<QDialog *>(dialog)->accept();
        }
    });
    answer.start(50ms);
    ask();
    const bool isWritten = QTest::qWaitFor([&file] { return file.exists(); }, 30'000);
    return isWritten && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace lagwarden::testing
