// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/commandbox.h"

#include "core/base/text.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandline.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

namespace lagwarden {

CommandBox::CommandBox(ChangeSession &session, StopStartPlan::Action action)
    : m_session(session)
    , m_action(action)
    , m_commands{new CommandLine, new CommandLine}
    , m_consent(new QCheckBox(wordingOf(Question::Command)))
    , m_outcome(makeParagraph("secondary"))
{
    const bool stops = action == StopStartPlan::Stop;
    m_run = makeButton(session.service().traits().runsCommands()
                           ? stops ? Tr::tr("Run it: stop the consumers")
                                   : Tr::tr("Run it: start the consumers")
                       : stops ? Tr::tr("Stop the drill's consumers")
                               : Tr::tr("Start the drill's consumers"));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_commands[0], 0, 0, 1, 2);
    layout->addWidget(m_commands[1], 1, 0, 1, 2);
    layout->addWidget(m_consent, 2, 0, 1, 2);
    layout->addWidget(m_outcome, 3, 0);
    layout->addWidget(m_run, 3, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);

    ConsumerControl &consumers = session.consumers();
    connect(m_consent, &QCheckBox::clicked, this, [&consumers, stops](bool isChecked) {
        QStringList shown{consumers.command(StopStartPlan::Start).codeToAllow};
        if (stops)
            shown << consumers.command(StopStartPlan::Stop).codeToAllow;
        consumers.allow(isChecked ? shown : QStringList());
    });
    connect(m_run, &QPushButton::clicked, &session,
            stops ? &ChangeSession::stopConsumers : &ChangeSession::startConsumers);
}

void CommandBox::present()
{
    const ConsumerControl &consumers = m_session.consumers();
    const Result<StopStartPlan> &plan = consumers.command(m_action).plan;
    const bool stops = m_action == StopStartPlan::Stop;
    bool needsConsent = false;
    // The stop comes with the start, which a cancel would run with no further question.
    for (const auto action : {StopStartPlan::Stop, StopStartPlan::Start}) {
        const auto &[shown, codeToAllow] = consumers.command(action);
        const auto commands = plan && shown && (stops || action == m_action)
                                  ? shown->summary().commands
                                  : PlanSummary().commands;
        m_commands.at(action)->setVisible(!commands.empty());
        for (const auto &[heading, command] : commands) {
            m_commands.at(action)->present(
                action == m_action
                    ? heading
                    : Tr::tr("The command that starts them again, also if you cancel"),
                command);
            needsConsent = needsConsent || !codeToAllow.isEmpty();
        }
    }
    m_consent->setVisible(needsConsent);
    m_consent->setChecked(consumers.isAllowed(m_action)
                          && consumers.isAllowed(StopStartPlan::Start));
    m_run->setVisible(bool(plan));
    m_run->setEnabled(stops ? m_session.canStopConsumers() : m_session.canStartConsumers());
    const bool hasSucceeded =
        consumers.state() == (stops ? ConsumerControl::Stopped : ConsumerControl::Started);
    m_outcome->setText(consumers.isRunning() ? Tr::tr("Running the command…")
                       : consumers.problem() ? consumers.problem()->text()
                       : hasSucceeded        ? Tr::tr("The command succeeded.")
                       : plan                ? QString()
                                             : plan.failure().text());
}

} // namespace lagwarden
