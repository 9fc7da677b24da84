// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace lagwarden {

/// A wizard's steps from top to bottom: done, current and to come.
class StepRail : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void addStep(const QString &name);
    void setNote(int step, const QString &note);
    /// Steps before `current` count as done, except those from `firstUndone` on.
    void setCurrent(int current, int firstUndone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Step
    {
        QString name;
        QString note;
    };
    std::vector<Step> m_steps;
    int m_current = 0;
    int m_firstUndone = 0;
};

} // namespace lagwarden
