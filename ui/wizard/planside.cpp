// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/planside.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/reset/movemodel.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/guardlist.h"

#include <QPainter>

namespace lagwarden {

class TallyCard : public QWidget
{
public:
    TallyCard(Direction direction, QString title)
        : m_direction(direction)
        , m_title(std::move(title))
        , m_caption(makeParagraph("secondary"))
    {
        makeColumn({.owner = this, .margins = {16, 66, 12, 10}}, {m_caption});
    }

    void setTitle(const QString &title) { m_title = title; }

    void present(qint64 records, const QString &caption)
    {
        m_records = records;
        m_caption->setText(caption);
        setAccessibleName(m_title + u' ' + formatExact(records));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QColor color = m_records > 0 ? colorOf(m_direction) : theme().muted;
        QPainter painter(this);
        drawTintedPanel(painter, rect(), color);
        painter.setBrush(color);
        const double way = m_direction == Direction::Skip ? 1 : -1;
        for (const double x : {22 - 6 * way, 22.0})
            painter.drawPolygon(QPolygonF({{x, 15}, {x + 6 * way, 20}, {x, 25}}));
        drawLabel(painter, QRect(36, 10, width() - 48, 20), m_title, fontOf(14, QFont::DemiBold),
                  color);

        const QString figure = formatExact(m_records);
        const int taken = drawNumber(painter, QRect(16, 30, width() - 28, 36), figure,
                                     fontOf(figure.size() > 10 ? 20 : 28, QFont::DemiBold),
                                     m_records > 0 ? theme().text : theme().muted, Qt::AlignLeft);
        drawLabel(painter, QRect(22 + taken, 43, width() - 28 - taken, 20),
                  m_records == 1 ? Tr::tr("record") : Tr::tr("records"), fontOf(13),
                  theme().secondary);
    }

private:
    Direction m_direction;
    QString m_title;
    qint64 m_records = 0;
    QLabel *m_caption;
};

PlanSide::PlanSide()
    : m_skips(new TallyCard(Direction::Skip, Tr::tr("Skips")))
    , m_replays(new TallyCard(Direction::Rewind, Tr::tr("Replays")))
    , m_guards(new GuardList(Tr::tr("Guards before Apply")))
{
    setFixedWidth(256);
    makeColumn({.owner = this, .spacing = 8},
               {m_skips, m_replays, Gap{6}, {m_guards, 100}, Stretch{1}});
}

void PlanSide::present(const ChangeSession &session, bool isWanted)
{
    const bool isPreview = session.step() == ChangeSession::Plan && !session.isForReviewer();
    const auto *offsets = dynamic_cast<const OffsetChange *>(
        (isPreview ? session.previewed() : session.change()).get());
    const Guards guards = session.guardsOfStep();
    const bool hasForm = isPreview && !session.remedy().stopsConsumers;
    setVisible(isWanted && (offsets || hasForm || (session.change() && !guards.empty())));
    m_skips->setVisible(offsets);
    m_replays->setVisible(offsets && !offsets->plan().isSkip() && !offsets->plan().isSplit());
    if (offsets)
        presentTallies(offsets->plan(), catchUpText(offsets->plan(), session.lastRunning()));
    m_guards->setVisible(hasForm || !guards.empty());
    if (!session
             .isPlanning()) // Those of the last plan stay, so that typing does not make them blink.
        m_guards->setGuards(guards);
}

void PlanSide::presentTallies(const ResetPlan &plan, const QString &catchUp)
{
    const ResetPlan::Tally skips = plan.skips();
    const ResetPlan::Tally replays = plan.replays();
    m_skips->setTitle(plan.isSkip()    ? Tr::tr("Quarantines")
                      : plan.isSplit() ? Tr::tr("Hands over")
                                       : Tr::tr("Skips"));

    m_skips->present(
        skips.records,
        plan.isSkip() ? Tr::tr("Kept, and owed until replayed")
        : plan.isSplit()
            ? Tr::tr("%1, for the catch-up group").arg(partitionCountText(skips.partitions))
        : skips.records > 0
            ? Tr::tr("%1, never processed").arg(partitionCountText(skips.partitions))
            : Tr::tr("No commit passes over a record"));
    m_replays->present(
        replays.records,
        replays.records > 0
            ? Tr::tr("%1, processed twice").arg(partitionCountText(replays.partitions)) + u'\n'
                  + catchUp
            : Tr::tr("Nothing is processed twice"));
}

} // namespace lagwarden
