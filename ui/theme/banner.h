// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

/// Causes and next steps. It never takes focus, and hides itself when there are none.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Shows the first, and the rest on request.
    void setNotices(std::vector<Notice> notices);
    QString text() const;
    /// Adds a button at the right.
    QPushButton *addButton(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    std::vector<Notice> m_notices;
    QLabel *m_what;
    QLabel *m_next;
    QPushButton *m_more;
};

} // namespace lagwarden
