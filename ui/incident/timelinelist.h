// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/timeline.h"

#include <QListView>

namespace lagwarden {

/// Lists the timeline of an incident or a group, newest first.
class TimelineList : public QListView
{
    Q_OBJECT

public:
    TimelineList();

    /// Entries from the same UTC day as `today` are shown without a date.
    void present(const TimelineEntries &timeline, bool namesGroups, Millis today);

signals:
    void chosen(const lagwarden::TimelineEntry &entry);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &before) override;
    void leaveEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    class Model;
    class Delegate;

    void takeWaiting();

    Model *m_model;
    TimelineEntries m_waiting;
    bool m_isUpdating = false;
};

} // namespace lagwarden
