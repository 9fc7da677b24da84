// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QLabel;
class QLineEdit;

namespace lagwarden {

/// The page where a reviewer types their name and gets their approval code.
class CodePage : public StepPage
{
public:
    explicit CodePage(ChangeSession &session);

    void present() override;
    Heading heading() const override;

private:
    QLineEdit *m_reviewer;
    QLabel *m_code;
};

} // namespace lagwarden
