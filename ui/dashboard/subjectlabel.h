// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace lagwarden {

/// Names what the dashboard shows, in whatever room the tabs leave.
class SubjectLabel : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSubject(const QString &title, const QStringList &details);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QStringList m_details;
};

} // namespace lagwarden
