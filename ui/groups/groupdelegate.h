// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QStyledItemDelegate>

#include <optional>

namespace lagwarden {

/// Draws a row of a LagModel of groups: name, backlog, condition and sparkline.
class GroupDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Sets the data's age while the whole cluster is stale, and nothing while it is live.
    void setStaleFor(std::optional<Millis> age) { m_staleFor = age; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    std::optional<Millis> m_staleFor;
};

} // namespace lagwarden
