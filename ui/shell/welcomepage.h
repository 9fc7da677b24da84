// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace lagwarden {

/// Offers to connect, import a file or start a drill, for as long as there is no data to show.
class WelcomePage : public QFrame
{
    Q_OBJECT

public:
    enum class Reason { NoCluster, Connecting, NotConnected };

    explicit WelcomePage(QWidget *parent = nullptr);

    void present(Reason reason);

signals:
    void connectWanted();
    void importWanted();
    void drillWanted();

private:
    QWidget *makeCard(const QString &title, const QString &text, QPushButton *button,
                      void (WelcomePage::*signal)());

    QLabel *m_title;
    QLabel *m_subtitle;
};

} // namespace lagwarden
