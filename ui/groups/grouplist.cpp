// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/groups/grouplist.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "ui/groups/groupdelegate.h"
#include "ui/models/lagcolumns.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>

namespace lagwarden {
namespace {

/// What tooltips and screen readers get for a row that the delegate draws.
TableCell summaryCell(const LagRow &row)
{
    const Sum<qint64> &backlog = row.totals->backlog;
    return {.value = row.group->name,
            .note = Tr::tr("%1. Backlog %2, from %3 partitions.")
                        .arg(wordFor(*row.group),
                             backlog.value() ? formatExact(backlog.sum) : unknownMark,
                             coverageText(backlog))};
}

} // namespace

GroupList::GroupList(QWidget *parent)
    : QFrame(parent)
    , m_filter(new QLineEdit)
    , m_overview(makeButton(Tr::tr("Cluster overview"), "row"))
    , m_count(makeLabel({}, "caption"))
    , m_view(new QListView)
    , m_lookUp(makeButton(Tr::tr("Look up this exact name")))
    , m_model(new LagModel({{Tr::tr("Group"), Column::Text, summaryCell}}, this))
    , m_delegate(new GroupDelegate(this))
{
    setProperty("role", u"panel"_s);
    setMinimumWidth(230);
    m_filter->setObjectName("groupFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter groups, or type a name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_overview->setObjectName("overview");
    m_overview->setCheckable(true);
    m_lookUp->setObjectName("lookUp");
    m_lookUp->hide();
    m_view->setObjectName("groups");
    m_view->setAccessibleName(Tr::tr("Consumer groups"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(m_delegate);
    m_view->setUniformItemSizes(true);
    m_view->setMouseTracking(true);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_model->holdOrderUnderPointer(m_view);

    auto *top = makeColumn({.margins = {12, 12, 12, 8}, .spacing = 8}, {m_filter, m_lookUp});
    auto *heading = makeRow({.margins = {16, 8, 12, 4}},
                            {{m_count, 1}, makeLabel(Tr::tr("Backlog"), "caption")});
    makeColumn({.owner = this, .margins = {0, 0, 0, 6}, .spacing = 0},
               {top, m_overview, heading, m_view});

    // Left to the view's timer, the layout would follow one paint and cause another.
    connect(m_model, &LagModel::layoutChanged, m_view, &QListView::doItemsLayout);
    connect(m_filter, &QLineEdit::textChanged, this, &GroupList::takeFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, &GroupList::chooseFirstOrTyped);
    connect(m_lookUp, &QPushButton::clicked, this, [this] { emit typedIn(m_filter->text()); });
    connect(m_overview, &QPushButton::clicked, this, [this] { emit chosen(std::nullopt); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selection) {
                if (!m_refreshing && !selection.isEmpty())
                    emit chosen(m_model->rowAt(selection.front().top()).key());
            });
}

void GroupList::present(const AssessmentPtr &assessment, std::optional<Millis> staleFor,
                        const Series &selected)
{
    m_delegate->setStaleFor(staleFor);
    m_view->viewport()->update();
    const bool isNewChoice = std::exchange(m_selected, selected) != selected;
    if (std::exchange(m_assessment, assessment) != assessment)
        refresh();
    else
        showChoice();
    if (isNewChoice && m_selected)
        m_view->scrollTo(m_view->currentIndex());
}

void GroupList::refresh()
{
    if (!m_assessment)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const QString wanted = m_filter->text().trimmed();
    m_model->setRows(groupRows(m_assessment, wanted));

    const qsizetype total = std::ssize(m_assessment->groups);
    m_count->setText(
        wanted.isEmpty()
            ? Tr::tr("%Ln groups, worst first", nullptr, int(total))
            : Tr::tr("%1 of %2 groups").arg(formatExact(m_model->rowCount()), formatExact(total)));
    m_lookUp->setVisible(m_model->rowCount() == 0 && checkGroupName(m_filter->text()));
    showChoice();
}

void GroupList::showChoice()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_overview->setChecked(!m_selected);

    const std::optional<int> row = m_selected ? m_model->rowOf(*m_selected) : std::nullopt;
    if (!row)
        m_view->clearSelection();
    else if (!m_view->selectionModel()->isRowSelected(*row))
        m_view->setCurrentIndex(m_model->index(*row, 0));
}

void GroupList::takeFilter()
{
    refresh();
    m_model->sortNow();
}

void GroupList::chooseFirstOrTyped()
{
    if (m_model->rowOf(m_filter->text()))
        emit chosen(m_filter->text());
    else if (m_model->rowCount() > 0)
        emit chosen(m_model->rowAt(0).key());
    else if (checkGroupName(m_filter->text()))
        emit typedIn(m_filter->text());
}

void GroupList::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void GroupList::clearFilter()
{
    m_filter->clear();
}

} // namespace lagwarden
