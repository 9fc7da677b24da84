// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"

#include <QWidget>

class QLabel;

namespace lagwarden {

/// The one thing to know or do after a change, in large type.
class Callout : public QWidget
{
public:
    explicit Callout(QWidget *button);

    void present(const Notice &notice);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_severity = Severity::Normal;
    QLabel *m_title;
    QLabel *m_detail;
};

} // namespace lagwarden
