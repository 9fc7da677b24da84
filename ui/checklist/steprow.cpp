// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/checklist/steprow.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QPainter>

namespace lagwarden {

StepRow::StepRow()
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
}

void StepRow::setStep(const Step &step, bool namesGroup)
{
    m_step = step;
    m_detail.clear();
    m_byline =
        step.state.assignee.isEmpty() ? QString() : Tr::tr("for %1").arg(step.state.assignee);
    m_severity = Severity::Normal;
    if (const std::optional<Event> &answer = step.state.answer) {
        m_byline = answer->who + u' ' + formatLocal(answer->at, u"HH:mm"_s);
        m_detail = answer->code == events::notApplicable
                       ? Tr::tr("Not applicable: %1").arg(answer->values[u"text"].toString())
                   : step.confirmed ? evidenceLine(*step.confirmed, namesGroup)
                                    : Tr::tr("Confirmed");
        if (step.isFlagged) {
            m_severity = Severity::Warning;
            m_detail = step.live
                           ? Tr::tr("Turned bad: %1").arg(evidenceLine(*step.live, namesGroup))
                           : Tr::tr("Its evidence has turned bad");
        }
    } else if (!step.warning.isEmpty()) {
        m_severity = Severity::Warning;
        m_detail = Tr::tr("Harmful now. %1").arg(step.warning);
    } else if (step.live) {
        m_detail = evidenceLine(*step.live, namesGroup);
    }
    setText(plainButtonText(step.item.title));
    setAccessibleName(step.item.title);
    setAccessibleDescription(m_detail + u' ' + m_byline);
    setToolTip(plainToolTip((step.item.title + u'\n' + m_detail).trimmed()));
    setFixedHeight(m_detail.isEmpty() && m_byline.isEmpty() ? 28 : 44);
    update();
}

void StepRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (underMouse())
        painter.fillRect(rect(), theme().grid);
    drawStepMark(painter, {24, 14}, m_step, false);
    QRect line(40, 4, width() - 52, 20);
    drawLabel(painter, line, m_step.item.title, fontOf(13, QFont::Medium),
              m_step.isFolded ? theme().muted : theme().text);

    line = {40, 23, width() - 52, 17};
    if (!m_byline.isEmpty())
        line.setRight(line.right() - 8
                      - std::min(110, drawLabel(painter, line.adjusted(line.width() - 110, 0, 0, 0),
                                                m_byline.simplified(), fontOf(12), theme().muted,
                                                Qt::AlignRight, Qt::ElideMiddle)));
    if (m_severity == Severity::Normal && !m_step.isAnswered() && m_step.live
        && m_step.live->look == Evidence::Bad) {
        drawMarker(painter, QPointF(line.left() + 4, line.center().y() + 1), Severity::Critical, 7);
        line.setLeft(line.left() + 13);
    }
    drawLabel(painter, line, m_detail.simplified(), fontOf(12),
              m_severity == Severity::Normal ? theme().secondary : theme().colorOf(m_severity));
}

void drawStepMark(QPainter &painter, const QPointF &centre, const Step &step, bool isCurrent)
{
    if (step.isFlagged || (!step.isAnswered() && !step.warning.isEmpty())) {
        drawMarker(painter, centre, Severity::Warning, 13);
        return;
    }
    if (step.isAnswered() && step.state.answer->code == events::confirmed) {
        drawTick(painter, centre, 16);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (step.isAnswered()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().border);
        painter.drawEllipse(centre, 8, 8);
        painter.fillRect(QRectF(centre.x() - 3.5, centre.y() - 0.8, 7, 1.6), theme().text);
    } else {
        painter.setPen(QPen(isCurrent ? theme().accent : theme().muted, 1.3));
        painter.drawEllipse(centre, 7.3, 7.3);
        painter.setBrush(theme().accent);
        if (isCurrent)
            painter.drawEllipse(centre, 2.8, 2.8);
    }
    painter.restore();
}

Severity severityOf(Evidence::Look look)
{
    return std::array{Severity::Critical, Severity::Unknown, Severity::Normal}.at(look);
}

QString evidenceLine(const Evidence &evidence, bool namesGroup)
{
    return namesGroup ? u"%1 (%2)"_s.arg(evidence.text, printable(evidence.group)) : evidence.text;
}

} // namespace lagwarden
