// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/ratelimiter.h"
#include "core/workspace/connectionlist.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace lagwarden {

/// Brings alarms to the desktop: the tray icon, notifications and the bell. It never takes focus.
class Announcer : public QObject
{
    Q_OBJECT

public:
    Announcer(ConnectionList &connections, QWidget *window);

    /// Returns the lowest level that notifies, or None if notifications are off.
    static AlarmLevel notifiesFrom();
    static void setNotifiesFrom(AlarmLevel level);
    static bool sounds();
    static void setSounds(bool isOn);

    /// Shows what a notification looks like, and rings if the sound is on.
    void test();

signals:
    void notified(const QString &title, const QString &body);
    void rang();
    void listWanted();

private:
    void showTally();
    void notify(const AlarmMessages &messages);
    void ring();
    void remind();

    ConnectionList &m_connections;
    QWidget *m_window;
    QMenu m_menu;
    QSystemTrayIcon m_tray;
    RateLimiter m_limiter;
    QTimer m_timer;
    Millis m_rangAt{};
};

} // namespace lagwarden
