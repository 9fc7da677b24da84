// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"
#include "ui/models/lagcolumns.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>

using namespace lagwarden;

class Model : public QObject
{
    Q_OBJECT

private slots:
    void anyRunOfPollsKeepsRowsSortedAndSelectionsOnTheirGroup()
    {
        LagModel model(groupColumns());
        const QAbstractItemModelTester tester(&model);
        constexpr int backlog = 2;
        QRandomGenerator random(11);
        for (int round = 0; round < 150; ++round) {
            const Qt::SortOrder order = Qt::SortOrder(random.bounded(2));
            model.sort(backlog, order);
            std::map<QString, QPersistentModelIndex> selected;
            for (int row = 0; row < model.rowCount(); ++row)
                selected[model.rowAt(row).key] = model.index(row, 0);

            auto assessment = std::make_shared<Assessment>();
            for (int group = 0; group < 12; ++group) {
                if (random.bounded(4) > 0) {
                    assessment->groups.emplace_back(QString::number(group))
                        .totals.backlog.add(random.bounded(5) > 0
                                                ? std::optional<qint64>(random.bounded(2000))
                                                : std::nullopt);
                }
            }
            model.setRows(groupRows(assessment));

            QCOMPARE(size_t(model.rowCount()), assessment->groups.size());
            for (const auto &[name, index] : selected)
                QCOMPARE(index.data().toString(), assessment->find(name) ? name : QString());
            for (int row = 1; row < model.rowCount(); ++row) {
                const auto above = model.rowAt(row - 1).totals->backlog.value();
                const auto below = model.rowAt(row).totals->backlog.value();
                QVERIFY(
                    !below
                    || (above && (order == Qt::AscendingOrder ? above <= below : above >= below)));
            }
        }
    }
};

LAGWARDEN_SUITE(Model);
#include "tst_lagmodel.moc"
