// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/headline.h"

#include "core/analysis/wording.h"
#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QHelpEvent>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QToolTip>

namespace lagwarden {
namespace {

// The benchmark times start-up by this category.
Q_LOGGING_CATEGORY(paintLog, "lagwarden.paint", QtWarningMsg)

constexpr int padding = 18;
constexpr int titleHeight = 46;

} // namespace

Headline::Headline(QWidget *parent)
    : QFrame(parent)
{
    setProperty("role", u"panel"_s);
    setFixedHeight(titleHeight + 84);
}

void Headline::setSummary(Summary summary)
{
    m_summary = std::move(summary);
    QStringList spoken;
    for (const Figure &figure : m_summary.figures)
        spoken << figure.label + u' ' + figure.value + u", "_s + figure.caption;
    setAccessibleName(m_summary.title);
    setAccessibleDescription(spoken.join(u". "_s));
    update();
}

QRect Headline::figureRect(size_t index) const
{
    // The second figure holds two numbers, so it is half as wide again.
    const auto edge = [this](size_t column) {
        const double share =
            (double(column) + (column > 1 ? 0.5 : 0)) / (double(m_summary.figures.size()) + 0.5);
        return int(share * width());
    };
    return {edge(index) + padding, titleHeight, edge(index + 1) - edge(index) - padding - 8, 72};
}

void Headline::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    paintTitle(painter);
    for (size_t index = 0; index < m_summary.figures.size(); ++index) {
        const QRect rect = figureRect(index);
        if (index > 0)
            painter.fillRect(rect.left() - padding, rect.top() + 4, 1, rect.height() - 6,
                             theme().divider);
        paintFigure(painter, m_summary.figures[index], rect);
    }
    if (!m_summary.figures.empty())
        qCDebug(paintLog) << "backlog" << m_summary.figures.front().value;
}

void Headline::paintTitle(QPainter &painter) const
{
    QRect line(padding, 10, width() - 2 * padding, 30);
    const int detail = drawLabel(painter, line.adjusted(line.width() * 3 / 5, 0, 0, 0),
                                 m_summary.detail, fontOf(13), theme().muted, Qt::AlignRight);
    line.setRight(line.right() - detail - padding);
    constexpr int conditionWidth = 140;
    const int title =
        drawLabel(painter, line.adjusted(0, 0, -conditionWidth, 0), m_summary.title,
                  fontOf(20, QFont::DemiBold), theme().text, Qt::AlignLeft, Qt::ElideMiddle);
    if (!m_summary.condition)
        return;
    const Severity severity = severityOf(*m_summary.condition);
    drawMarker(painter, QPointF(line.left() + title + 22, line.center().y() + 2), severity);
    drawLabel(painter, line.adjusted(title + 35, 2, 0, 0), wordFor(*m_summary.condition),
              fontOf(14, QFont::Medium), theme().colorOf(severity));
}

void Headline::paintFigure(QPainter &painter, const Figure &figure, const QRect &rect) const
{
    const auto line = [&rect](int top, int height) {
        return QRect(rect.left(), rect.top() + top, rect.width(), height);
    };
    drawLabel(painter, line(0, 18), figure.label, fontOf(12), theme().secondary);
    drawLabel(painter, line(54, 18), figure.caption, fontOf(12),
              m_summary.isStale ? theme().stale : theme().muted);

    // Numbers are large; units and words beside them are small.
    static const QRegularExpression pieces(uR"(([\d.,<]+)|[^\d.,<]+)"_s);
    int size = 28;
    while (size > 16
           && numberWidth(figure.value, fontOf(size, QFont::DemiBold)) > rect.width() * 6 / 5)
        size -= 2;
    int x = rect.left();
    for (const QRegularExpressionMatch &piece : pieces.globalMatch(figure.value)) {
        const bool isNumber = piece.hasCaptured(1);
        painter.setFont(isNumber ? fontOf(size, QFont::DemiBold) : fontOf(size * 2 / 3));
        painter.setPen(isNumber && !m_summary.isStale ? theme().text : theme().secondary);
        painter.drawText(x, rect.top() + 46, piece.captured());
        x += painter.fontMetrics().horizontalAdvance(piece.captured());
    }
}

bool Headline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QFrame::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text = m_summary.title + u'\n' + m_summary.detail;
    for (size_t index = 0; index < m_summary.figures.size(); ++index) {
        const Figure &figure = m_summary.figures[index];
        if (figureRect(index).contains(help->pos()))
            text = (figure.exact.isEmpty() ? figure.value : figure.exact) + u'\n' + figure.caption;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace lagwarden
