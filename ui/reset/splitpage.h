// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/reset/requestpage.h"

class QLineEdit;

namespace lagwarden {

/// What the two lanes will do, and the name of the new one.
class SplitPage : public RequestPage
{
public:
    explicit SplitPage(QString group);

    Words words() const override;
    Result<ResetRequest> request() const override;

private:
    QString m_group;
    QLineEdit *m_lane;
};

} // namespace lagwarden
