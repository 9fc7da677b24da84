// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/alarms/announcer.h"

#include "core/base/settings.h"
#include "core/base/text.h"
#include "ui/alarms/alarmtally.h"

#include <QApplication>

namespace lagwarden {
namespace {

const QString notifySetting = u"alarms/notify_from"_s;
const QString soundSetting = u"alarms/sound"_s;

} // namespace

AlarmLevel Announcer::notifiesFrom()
{
    const QString saved = settings::value(notifySetting).toString();
    const Result<AlarmLevel> level = parseAlarmLevel(saved);
    return level                               ? *level
           : saved == codeOf(AlarmLevel::None) ? AlarmLevel::None
                                               : AlarmLevel::Warning;
}

void Announcer::setNotifiesFrom(AlarmLevel level)
{
    settings::setValue(notifySetting, codeOf(level));
}

bool Announcer::sounds()
{
    return settings::value(soundSetting).toBool();
}

void Announcer::setSounds(bool isOn)
{
    settings::setValue(soundSetting, isOn);
}

Announcer::Announcer(ConnectionList &connections, QWidget *window)
    : QObject(window)
    , m_connections(connections)
    , m_window(window)
{
    m_menu.addAction(Tr::tr("Show alarms"), this, &Announcer::listWanted);
    m_menu.addAction(Tr::tr("Acknowledge all"), this, [this] { acknowledgeAll(m_connections); });
    m_tray.setContextMenu(&m_menu);
    connect(&m_tray, &QSystemTrayIcon::messageClicked, this, &Announcer::listWanted);
    connect(&m_tray, &QSystemTrayIcon::activated, this,
            [this](QSystemTrayIcon::ActivationReason reason) {
                if (reason == QSystemTrayIcon::Trigger)
                    emit listWanted();
            });
    connect(&connections, &ConnectionList::changed, this, &Announcer::showTally);
    connect(&connections.alarms(), &AlarmService::changed, this, &Announcer::showTally);
    connect(&connections.alarms(), &AlarmService::called, this, [this](AlarmMessages messages) {
        const AlarmLevel from = notifiesFrom();
        if (std::ranges::any_of(messages, [](const AlarmMessage &message) {
                return message.reach >= AlarmLevel::Warning;
            }))
            ring();
        std::erase_if(messages, [from](const AlarmMessage &message) {
            return from == AlarmLevel::None || message.reach < from;
        });
        notify(m_limiter.pass(messages, Instant::now().steady));
    });
    connect(&m_timer, &QTimer::timeout, this, &Announcer::remind);
    m_timer.start(1s);
    showTally();
    // Finding a tray can take a while, which the first numbers should not wait for.
    QTimer::singleShot(900ms, &m_tray, &QSystemTrayIcon::show);
}

void Announcer::showTally()
{
    const AlarmTally tally = AlarmTally::of(m_connections);
    m_tray.setIcon(markerIcon(tally.severity()));
    m_tray.setToolTip(Tr::tr("Lagwarden: %1").arg(tally.text()));
}

void Announcer::notify(const AlarmMessages &messages)
{
    for (const AlarmMessage &message : messages) {
        // Some desktops read a notification as markup.
        const QString text = message.text(u"text").replace(u'<', u'‹').replace(u'&', u'＆');
        const QString title = text.section(u'\n', 0, 0);
        const QString body = text.section(u'\n', 1);
        m_tray.showMessage(title, body,
                           message.reach >= AlarmLevel::Critical ? QSystemTrayIcon::Critical
                                                                 : QSystemTrayIcon::Warning);
        QApplication::alert(m_window);
        emit notified(title, body);
    }
}

void Announcer::ring()
{
    m_rangAt = Instant::now().steady;
    if (!sounds())
        return;
    QApplication::beep();
    emit rang();
}

void Announcer::remind()
{
    const Millis now = Instant::now().steady;
    notify(m_limiter.pass({}, now));
    if (now - m_rangAt >= 15s
        && AlarmTally::of(m_connections).worstUnacknowledged >= AlarmLevel::Critical)
        ring();
}

void Announcer::test()
{
    notify({testMessage(Instant::now().utc)});
    ring();
}

} // namespace lagwarden
