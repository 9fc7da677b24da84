// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/timelinelist.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/painting.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lagwarden {

class TimelineList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_entries.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return entryAt(index).text.left(2200);
        return role == Qt::AccessibleDescriptionRole ? bylineOf(entryAt(index)) : QVariant();
    }

    const TimelineEntry &entryAt(const QModelIndex &index) const
    {
        return m_entries.at(m_entries.size() - 1 - index.row());
    }

    QString bylineOf(const TimelineEntry &entry) const
    {
        QStringList parts{
            formatLocal(entry.at, isSameDay(entry.at, today) ? u"HH:mm:ss"_s : u"d MMM HH:mm:ss"_s),
            entry.who.simplified(), namesGroups ? printable(entry.group) : QString()};
        parts.removeAll(QString());
        return parts.join(u"  ·  "_s);
    }

    const TimelineEntries &entries() const { return m_entries; }

    void setEntries(const TimelineEntries &entries)
    {
        beginResetModel();
        m_entries = entries;
        endResetModel();
    }

    bool namesGroups = false;
    Millis today{};

private:
    TimelineEntries m_entries;
};

class TimelineList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(TimelineList *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const QRect room(0, 0, m_list->viewport()->width() - left - 12, 100'000);
        return {1, 29
                       + QFontMetrics(fontOf(13))
                             .boundingRect(room, flags, index.data().toString())
                             .height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const TimelineEntry &entry = m_list->m_model->entryAt(index);
        const QRect area = option.rect;
        painter->save();
        drawCellBackground(*painter, area, option.state.testFlag(QStyle::State_Selected));
        drawMarker(*painter, QPointF(22, area.top() + 14), entry.severity, 10);
        drawLabel(*painter, {left, area.top() + 5, area.width() - left - 12, 17},
                  m_list->m_model->bylineOf(entry), fontOf(12), theme().muted);
        painter->setFont(fontOf(13));
        painter->setPen(entry.kind == TimelineEntry::Checklist ? theme().secondary : theme().text);
        painter->drawText(area.adjusted(left, 22, -12, 0), flags, index.data().toString());
        painter->restore();
    }

private:
    static constexpr int left = 38;
    static constexpr int flags = Qt::TextWordWrap;

    TimelineList *m_list;
};

TimelineList::TimelineList()
    : m_model(new Model(this))
{
    setAccessibleName(Tr::tr("Timeline"));
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // The text wraps the same either way.
}

void TimelineList::present(const TimelineEntries &timeline, bool namesGroups, Millis today)
{
    constexpr size_t maxListed = 1000;
    m_model->namesGroups = namesGroups;
    m_model->today = today;
    m_waiting.assign(timeline.end() - qsizetype(std::min(maxListed, timeline.size())),
                     timeline.end());
    const auto byPeople = [](const TimelineEntries &entries) {
        return std::ranges::count_if(
            entries, [](const TimelineEntry &entry) { return !entry.who.isEmpty(); });
    };
    // Rows do not move under the pointer, except for what someone has just added.
    if (!underMouse() || m_waiting.size() < m_model->entries().size() || m_model->entries().empty()
        || byPeople(m_waiting) != byPeople(m_model->entries()))
        takeWaiting();
}

void TimelineList::takeWaiting()
{
    if (m_waiting == m_model->entries())
        return;
    const std::optional<TimelineEntry> current =
        selectionModel()->hasSelection() && currentIndex().isValid()
            ? std::optional(m_model->entryAt(currentIndex()))
            : std::nullopt;
    QScrollBar *bar = verticalScrollBar();
    const int fromBottom = bar->value() > 0 ? bar->maximum() - bar->value() : -1;
    m_isUpdating = true;
    m_model->setEntries(m_waiting);
    if (const auto found = std::find(m_waiting.rbegin(), m_waiting.rend(), current);
        found != m_waiting.rend())
        setCurrentIndex(m_model->index(int(found - m_waiting.rbegin())));
    m_isUpdating = false;
    doItemsLayout();
    bar->setValue(fromBottom < 0 ? 0 : bar->maximum() - fromBottom);
}

/// Not the current row, which the focus alone gives to the first.
void TimelineList::selectionChanged(const QItemSelection &selected, const QItemSelection &before)
{
    QListView::selectionChanged(selected, before);
    if (!selected.isEmpty() && !m_isUpdating)
        emit chosen(TimelineEntry(m_model->entryAt(selected.indexes().constFirst())));
}

void TimelineList::leaveEvent(QEvent *)
{
    takeWaiting();
}

void TimelineList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(16, 16, -16, 0), Qt::TextWordWrap,
                     Tr::tr("Nothing yet. Findings, rebalances, deploys and changes appear here."));
}

} // namespace lagwarden
