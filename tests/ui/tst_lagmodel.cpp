// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/ranking.h"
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
                selected[model.rowAt(row).key()] = model.index(row, 0);

            auto assessment = std::make_shared<Assessment>();
            for (int group = 0; group < 12; ++group) {
                if (random.bounded(4) > 0) {
                    assessment->groups.emplace_back(QString::number(group))
                        .totals.backlog.add(random.bounded(5) > 0
                                                ? std::optional<qint64>(random.bounded(2000))
                                                : std::nullopt);
                }
            }
            rank(*assessment, {});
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

    void oneSelectedRowFollowsItsGroupAsRowsComeGoAndMove()
    {
        LagModel model(groupColumns());
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(12);
        for (int round = 0; round < 150; ++round) {
            const QPersistentModelIndex selected = model.index(random.bounded(8), 0);
            const QString name = selected.data().toString();
            auto assessment = std::make_shared<Assessment>();
            for (int group = 0; group < 12; ++group) {
                if (random.bounded(4) > 0)
                    assessment->groups.emplace_back(QString::number(group))
                        .totals.backlog.add(random.bounded(2000));
            }
            rank(*assessment, {});
            model.setRows(groupRows(assessment));

            QCOMPARE(selected.data().toString(), assessment->find(name) ? name : QString());
            QCOMPARE(size_t(model.rowCount()), assessment->groups.size());
            for (int row = 0; row < model.rowCount(); ++row)
                QCOMPARE(model.rowAt(row).group, &assessment->groups[row]);
        }
    }

    void theFilterMatchesGroupsAndTopicsInAnyCase()
    {
        auto assessment = std::make_shared<Assessment>();
        assessment->groups = {
            {.name = "Billing", .topics = {{"orders"}}}, {.name = "ÉTÉ"}, {.name = "orderly"}};
        rank(*assessment, {});
        const auto namesFor = [&](const QString &filter) {
            QStringList names;
            for (const LagRow &row : groupRows(assessment, filter))
                names << row.key();
            return names.join(' ');
        };
        QCOMPARE(namesFor("ORDER"), "Billing orderly");
        QCOMPARE(namesFor("été"), "ÉTÉ");
        QCOMPARE(namesFor("ingord"), "");
    }
};

LAGWARDEN_SUITE(Model);
#include "tst_lagmodel.moc"
