// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace lagwarden {

class Banner;
class Callout;
class CommandBox;
class MoveTable;
class PlanSummaryView;

/// The last step of any change: the one thing to do now, and what became of the plan. After a
/// cancel it only tells of the consumers.
class VerifyPage : public StepPage
{
public:
    explicit VerifyPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;

private:
    QPushButton *m_stop;
    Callout *m_call;
    CommandBox *m_command;
    QProgressBar *m_progress;
    Banner *m_remarks;
    MoveTable *m_table;
    PlanSummaryView *m_summary;
    QLabel *m_output;
    QLabel *m_record;
};

} // namespace lagwarden
