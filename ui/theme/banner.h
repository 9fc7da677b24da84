// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

/// Shows notices, each a cause and a next step. It never takes focus, and hides when it has none.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Shows the first notice, and up to seven more on request.
    void setNotices(std::vector<Notice> notices);
    QString text() const;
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
