// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/event.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace lagwarden {

class TimeField;

/// Asks what was deployed to which group, and when.
class DeployDialog : public QDialog
{
    Q_OBJECT

public:
    DeployDialog(const QStringList &groups, std::function<Millis()> now, QWidget *parent);

    void accept() override;

signals:
    void marked(const lagwarden::Event &deploy);

private:
    std::function<Millis()> m_now;
    QLineEdit *m_what;
    QComboBox *m_group;
    TimeField *m_time;
    QLabel *m_problem;
};

} // namespace lagwarden
