// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/commandbox.h"

#include "core/base/text.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandline.h"

#include <QCheckBox>
#include <QGridLayout>

namespace lagwarden {

CommandBox::CommandBox(RemedyPlan::Kind kind)
    : m_kind(kind)
    , m_command(new CommandLine)
    , m_consent(new QCheckBox(wordingOf(Question::Command)))
    , m_run(makeButton(kind == RemedyPlan::StopConsumers ? Tr::tr("Run it: stop the consumers")
                                                         : Tr::tr("Run it: start the consumers")))
    , m_outcome(makeParagraph("secondary"))
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_command, 0, 0, 1, 2);
    layout->addWidget(m_consent, 1, 0, 1, 2);
    layout->addWidget(m_outcome, 2, 0);
    layout->addWidget(m_run, 2, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    hide();
    connect(m_consent, &QCheckBox::clicked, this, &CommandBox::refresh);
    connect(m_run, &QPushButton::clicked, this, [this] { m_switch->run(m_consent->isChecked()); });
}

void CommandBox::present(ResetSession &session, bool isCalledFor)
{
    if (session.connection().target().isDrill())
        return;
    m_isCalledFor = isCalledFor;
    if (!m_switch) {
        m_switch = new ConsumerSwitch(session, m_kind);
        connect(m_switch, &ConsumerSwitch::changed, this, &CommandBox::refresh);
    }
    refresh();
}

void CommandBox::refresh()
{
    const std::optional<RemedyPlan> &plan = m_switch->plan();
    const std::optional<Notice> &notice = m_switch->notice();
    setVisible(m_isCalledFor || (notice && notice->severity == Severity::Critical));
    m_command->setVisible(plan.has_value());
    m_run->setVisible(plan.has_value());
    m_consent->setVisible(plan && m_switch->needsConsent());
    m_outcome->setText(notice ? (notice->what + u' ' + notice->next).trimmed() : QString());
    if (!plan)
        return;
    if (const QString consent = plan->terms[u"consent"].toString();
        std::exchange(m_consentShown, consent) != consent)
        m_consent->setChecked(false);
    const auto [heading, command] = briefOf(*plan).commands.front();
    m_command->present(heading, command);
    m_run->setEnabled(m_switch->canRun() && (!m_switch->needsConsent() || m_consent->isChecked()));
}

} // namespace lagwarden
