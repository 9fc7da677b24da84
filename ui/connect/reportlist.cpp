// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/reportlist.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

namespace lagwarden {
namespace {

class ReportRow : public QWidget
{
public:
    explicit ReportRow(ReportList::Mark mark)
        : m_mark(mark)
    {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const QPointF centre(9, fontMetrics().height() / 2.0);
        if (m_mark == ReportList::Tick)
            drawTick(painter, centre, 14);
        else
            drawMarker(painter, centre,
                       m_mark == ReportList::Note      ? Severity::Normal
                       : m_mark == ReportList::Warning ? Severity::Warning
                                                       : Severity::Critical);
    }

private:
    ReportList::Mark m_mark;
};

} // namespace

ReportList::ReportList(int subjectWidth, QWidget *parent)
    : QWidget(parent)
    , m_subjectWidth(subjectWidth)
    , m_rows(new QVBoxLayout)
{
    m_rows->setSpacing(8);
    auto *content = makeColumn({.margins = {4, 12, 8, 0}}, {m_rows, Stretch{}});
    makeColumn({.owner = this}, {makeScrolling(content)});
}

void ReportList::clear()
{
    m_lines.clear();
    while (m_rows->count() > 0)
        delete m_rows->itemAt(0)->widget();
}

void ReportList::addHeading(const QString &text)
{
    QLabel *heading = makeParagraph("caption", printable(text));
    heading->setContentsMargins(0, m_rows->count() > 0 ? 8 : 0, 0, 0);
    m_rows->addWidget(heading);
}

void ReportList::add(Mark mark, const QString &subject, const Failure &finding)
{
    auto *row = new ReportRow(mark);
    auto *grid = new QGridLayout(row);
    grid->setContentsMargins(26, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    const auto place = [grid](const QString &text, const char *role, int line, int column) {
        QLabel *label = makeParagraph(role);
        label->setText(shortened(text, 600));
        label->setAlignment(Qt::AlignTop);
        grid->addWidget(label, line, column);
        return label;
    };
    if (!subject.isEmpty())
        place(subject, "secondary", 0, 0)->setFixedWidth(m_subjectWidth);
    place(finding.what, mark == Problem ? "heading" : "", 0, 1);
    if (!finding.next.isEmpty())
        place(finding.next, "secondary", 1, 1);
    m_rows->addWidget(row);
    m_lines << (subject + u' ' + finding.text()).trimmed();
    row->setAccessibleName(m_lines.back());
}

} // namespace lagwarden
