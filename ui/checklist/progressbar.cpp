// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/checklist/progressbar.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace lagwarden {

ChecklistProgress::ChecklistProgress()
{
    setFixedHeight(30);
}

void ChecklistProgress::setChecklistState(const QString &title,
                                          const ChecklistState &checklistState,
                                          const QString &currentKey)
{
    m_title = title.simplified();
    m_count =
        Tr::tr("%1 of %2 answered").arg(checklistState.answered()).arg(checklistState.total());
    setAccessibleName(m_count);
    m_dashes.clear();
    for (const Step &step : checklistState.steps) {
        if (!step.isFolded)
            m_dashes.push_back(step.isFlagged                  ? Dash::Flagged
                               : step.item.key() == currentKey ? Dash::Current
                               : step.isAnswered()             ? Dash::Answered
                                                               : Dash::Open);
    }
    update();
}

void ChecklistProgress::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect line(0, 0, width(), 20);
    const int taken =
        drawLabel(painter, line, m_count, fontOf(13), theme().secondary, Qt::AlignRight);
    drawLabel(painter, line.adjusted(0, 0, -taken - 8, 0), m_title, fontOf(13, QFont::DemiBold),
              theme().text);
    const std::array colors{theme().divider, theme().secondary, theme().warning, theme().accent};
    const double gap = m_dashes.size() > 60 ? 0 : 3;
    const double pitch = (width() + gap) / double(std::max<size_t>(m_dashes.size(), 1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int place = 0; const Dash dash : m_dashes) {
        painter.setBrush(colors.at(size_t(dash)));
        painter.drawRoundedRect(QRectF(pitch * place++, 24, pitch - gap, 4), 2, 2);
    }
}

} // namespace lagwarden
