// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/sums.h"

#include <QWidget>

class QLabel;

namespace lagwarden {

/// The calculator's page for sizing a group: consumers, partitions and tolerable backlog.
class CapacityPage : public QWidget
{
    Q_OBJECT

public:
    explicit CapacityPage(QWidget *parent = nullptr);

    /// Every input but the downstream limit must be set.
    void present(const CalcInputs &givens);
    QString text() const { return m_lines.join(u'\n'); }

private:
    struct Answer
    {
        QLabel *title;
        QLabel *value;
        QLabel *working;
    };

    void answer(const QString &title, const QString &value, const QString &working);

    std::vector<Answer> m_answers;
    QStringList m_lines;
};

} // namespace lagwarden
