// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace lagwarden {

class Banner;
class GuardList;

/// The Apply step of any change: every guard, and the one dangerous button.
class ApplyPage : public StepPage
{
public:
    explicit ApplyPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;
    QString note() const override
    {
        return m_session.report() ? m_session.report()->entry.id : QString();
    }

private:
    Banner *m_refusal;
    GuardList *m_guards;
    QCheckBox *m_arm;
    QLabel *m_status;
    QPushButton *m_apply;
};

} // namespace lagwarden
