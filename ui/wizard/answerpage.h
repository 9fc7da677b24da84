// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace lagwarden {

/// The page where a reviewer approves or declines a plan that came through the team folder.
class AnswerPage : public StepPage
{
public:
    AnswerPage(ChangeSession &session, ReviewRequest request);

    void present() override;
    Heading heading() const override;

private:
    void send(bool approves);

    ReviewRequest m_request;
    QLineEdit *m_reviewer;
    QLineEdit *m_comment;
    QPushButton *m_approve;
    QPushButton *m_decline;
    QLabel *m_status;
    std::optional<ReviewAnswer> m_sent;
};

} // namespace lagwarden
