// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/changesession.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lagwarden {

class Banner;
class GuardList;

/// The Apply step of any change: every guard, and the one dangerous button.
class ApplyPage : public QWidget
{
    Q_OBJECT

public:
    ApplyPage();

    /// `act` is what the button says.
    void present(const ChangeSession &session, const QString &act);

signals:
    void applyRequested();
    void armed(bool isArmed);

private:
    Banner *m_refusal;
    GuardList *m_guards;
    QCheckBox *m_arm;
    QLabel *m_status;
    QPushButton *m_apply;
};

} // namespace lagwarden
