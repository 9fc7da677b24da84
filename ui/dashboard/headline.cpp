// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/headline.h"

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

constexpr int top = 8;

int paddingFor(int width)
{
    return width < 760 ? 10 : 18;
}

} // namespace

Headline::Headline(QWidget *parent)
    : QFrame(parent)
{
    setProperty("role", u"panel"_s);
    setFixedHeight(top + 80);
}

void Headline::setSummary(Summary summary)
{
    m_summary = std::move(summary);
    QStringList spoken;
    for (const Figure &figure : m_summary.figures)
        spoken << figure.label + u' ' + figure.value + u", "_s + figure.caption;
    setAccessibleName(m_summary.title);
    setAccessibleDescription(spoken.join(Tr::tr(". ")));
    update();
}

QRect Headline::figureRect(size_t index) const
{
    // The third figure holds two numbers, so it is wider.
    const auto edge = [this](size_t column) {
        const double share =
            (double(column) + (column > 2 ? 0.35 : 0)) / (double(m_summary.figures.size()) + 0.35);
        return int(share * width());
    };
    const int padding = paddingFor(width());
    return {edge(index) + padding, top, edge(index + 1) - edge(index) - padding - padding / 3, 72};
}

void Headline::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);

    for (size_t index = 0; index < m_summary.figures.size(); ++index) {
        const QRect rect = figureRect(index);
        if (index > 0)
            painter.fillRect(rect.left() - paddingFor(width()), rect.top() + 4, 1,
                             rect.height() - 6, theme().divider);
        paintFigure(painter, m_summary.figures[index], rect);
    }
    if (!m_summary.figures.empty())
        qCDebug(paintLog) << "backlog" << m_summary.figures.front().value;
}

void Headline::paintFigure(QPainter &painter, const Figure &figure, const QRect &rect) const
{
    const auto line = [&rect](int down, int height) {
        return QRect(rect.left(), rect.top() + down, rect.width(), height);
    };
    drawLabel(painter, line(0, 18), figure.label, fontOf(12), theme().secondary);
    drawLabel(painter, line(54, 18), figure.caption, fontOf(12),
              m_summary.isStale ? theme().stale : theme().muted);

    // Numbers are large; units and words beside them are small.
    static const QRegularExpression pieces(uR"(([\d.,<]+)|[^\d.,<]+)"_s);
    if (std::ranges::none_of(figure.value, [](QChar c) { return c.isDigit(); })) {
        const bool isAlarming = figure.severity != Severity::Normal;
        const QString words = figure.value.left(1).toUpper() + figure.value.mid(1);
        QFont font = fontOf(22, isAlarming ? QFont::DemiBold : QFont::Normal);
        while (font.pixelSize() > 14 && numberWidth(words, font) > rect.width())
            font.setPixelSize(font.pixelSize() - 1);
        drawLabel(painter, line(21, 32), words, font,
                  isAlarming ? theme().colorOf(figure.severity) : theme().secondary);
        return;
    }
    const auto fontFor = [](const QRegularExpressionMatch &piece, int size) {
        return piece.hasCaptured(1) ? fontOf(size, QFont::DemiBold) : fontOf(size * 2 / 3);
    };
    const auto widthAt = [&](int size) {
        int width = 0;
        for (const QRegularExpressionMatch &piece : pieces.globalMatch(figure.value))
            width += QFontMetrics(fontFor(piece, size)).horizontalAdvance(piece.captured());
        return width;
    };
    int size = 28;
    while (size > 12 && widthAt(size) > rect.width())
        size -= 2;
    int x = rect.left();
    for (const QRegularExpressionMatch &piece : pieces.globalMatch(figure.value)) {
        const bool isNumber = piece.hasCaptured(1);
        painter.setFont(fontFor(piece, size));
        painter.setPen(figure.severity != Severity::Normal ? theme().colorOf(figure.severity)
                       : isNumber && !m_summary.isStale    ? theme().text
                                                           : theme().secondary);
        painter.drawText(x, rect.top() + 46, piece.captured());
        x += painter.fontMetrics().horizontalAdvance(piece.captured());
    }
}

bool Headline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QFrame::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text = m_summary.title;
    for (size_t index = 0; index < m_summary.figures.size(); ++index) {
        const Figure &figure = m_summary.figures[index];
        if (figureRect(index).contains(help->pos()))
            text = (figure.exact.isEmpty() ? figure.value : figure.exact) + u'\n' + figure.caption;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace lagwarden
