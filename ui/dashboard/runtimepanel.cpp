// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/runtimepanel.h"

#include "core/assessment/runtime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/dashboard/tablepanel.h"
#include "ui/models/runtimecolumns.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace lagwarden {

RuntimePanel::RuntimePanel(Kind kind)
    : m_kind(kind)
    , m_table(kind == Tasks
                  ? new TablePanel(Tr::tr("Tasks"), taskColumns(), {})
                  : new TablePanel(Tr::tr("Pods"), podColumns(), Tr::tr("No pod is matched.")))
    , m_heading(makeParagraph("secondary"))
    , m_restart(makeButton(Tr::tr("Restart…")))
    , m_text(new QPlainTextEdit)
{
    m_text->setAccessibleName(kind == Tasks ? Tr::tr("Stack trace") : Tr::tr("Log"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setMinimumHeight(40);
    auto *detail = makeColumn({.margins = {16, 0, 16, 8}, .spacing = 6},
                              {makeRow({}, {{m_heading, 1}, m_restart}), {m_text, 1}});
    makeColumn({.owner = this, .spacing = 0}, {{m_table, 3}, {detail, 2}});
    connect(m_table, &TablePanel::currentChanged, this, &RuntimePanel::showDetail);
    connect(m_restart, &QPushButton::clicked, this, [this] {
        emit restartWanted(m_kind == Tasks ? u"restart-task"_s : u"restart-member"_s,
                           TypedArguments(m_arguments));
    });
}

void RuntimePanel::present(const QString &subject, const AssessmentPtr &source,
                           const GroupLag &group)
{
    const std::vector<LagRow> rows =
        m_kind == Tasks ? taskRows(source, group) : podRows(source, group);
    m_table->setRows(subject, rows);
    m_restart->setEnabled(!rows.empty());
    auto shown = std::ranges::find(rows, m_chosen, &LagRow::ownKey);
    if (shown == rows.end()) {
        // Pods come with the worst first, and tasks by their numbers.
        shown = std::ranges::max_element(
            rows, {}, [](const LagRow &row) { return row.task && row.task->hasFailed(); });
        m_table->select(shown == rows.end() ? QString() : shown->ownKey);
    }
    if (shown != rows.end()) {
        showDetail(*shown);
    } else {
        m_heading->setText(ambiguityText(*group.pods));
        m_text->clear();
    }
}

void RuntimePanel::showDetail(const LagRow &row)
{
    m_chosen = row.ownKey;
    QString text;
    if (row.task) {
        m_arguments = {{u"connector"_s, row.group->connector->name}};
        if (row.task->number != ConnectTask::ofConnector)
            m_arguments[u"task"_s] = QString::number(row.task->number);
        m_heading->setText(Tr::tr("%1: its stack trace").arg(taskName(row.task->number)));
        m_text->setPlaceholderText(Tr::tr("It has not failed."));
        text = printableLines(row.task->trace);
    } else {
        const auto &[pod, members, log] = *row.pod;
        m_arguments = {{u"group"_s, row.group->name}, {u"member"_s, pod.name}};
        m_heading->setText((Tr::tr("The log of %1, in context %2. It is not stored or sent.")
                                .arg(pod.name, printable(row.group->pods->context))
                            + u' ' + ambiguityText(*row.group->pods))
                               .trimmed());
        m_text->setPlaceholderText(log ? Tr::tr("Only the log of a pod that restarts is read.")
                                       : log.failure().text());
        text = log ? *log : QString();
    }
    if (m_text->toPlainText() == text)
        return;
    m_text->setPlainText(text);
    // A log's last line and a trace's root cause are both near the end.
    m_text->moveCursor(QTextCursor::End);
    m_text->moveCursor(QTextCursor::StartOfLine);
    if (row.task && m_text->find(u"Caused by: "_s, QTextDocument::FindBackward))
        m_text->moveCursor(QTextCursor::StartOfLine);
}

} // namespace lagwarden
