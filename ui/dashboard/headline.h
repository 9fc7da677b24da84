// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/figures.h"

#include <QFrame>

namespace lagwarden {

/// Shows the main figures of a group or cluster in large type.
class Headline : public QFrame
{
    Q_OBJECT

public:
    explicit Headline(QWidget *parent = nullptr);

    void setSummary(Summary summary);
    const Summary &summary() const { return m_summary; }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    QRect figureRect(size_t index) const;

    void paintFigure(QPainter &painter, const Figure &figure, const QRect &rect) const;

    Summary m_summary;
};

} // namespace lagwarden
