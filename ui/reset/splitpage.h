// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

#include <QLineEdit>

namespace lagwarden {

/// The wizard's page that explains a split, and asks for the catch-up group's name.
class SplitPage : public StepPage
{
public:
    SplitPage(ChangeSession &session, QString group);

    Heading heading() const override;
    QString note() const override { return shortened(m_catchUp->text(), 40); }
    bool isComplete() const override;
    bool goOn() override;

private:
    QString m_group;
    QLineEdit *m_catchUp;
};

} // namespace lagwarden
