// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/statusstrip.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/alarms/alarmtally.h"
#include "ui/shell/drillmenu.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

namespace lagwarden {
namespace {

QString pollingText(const ClusterConnection &connection, bool isBrief)
{
    const AssessmentPtr &latest = connection.latest();
    if (!latest || latest->failure)
        return {};
    const qsizetype total = std::ssize(latest->brokers);
    const qsizetype answering = std::ranges::count(latest->brokers, true, &Broker::answering);
    const QString brokers = answering == total
                                ? Tr::tr("%Ln brokers", nullptr, int(total))
                                : Tr::tr("%1 of %2 brokers").arg(answering).arg(total);
    const bool slowed = latest->pace > connection.target().profile.interval;
    QStringList parts{brokers, (slowed ? Tr::tr("slowed to every %1 s") : Tr::tr("every %1 s"))
                                   .arg(QString::number(toSeconds(latest->pace), 'g', 3))};
    if (isBrief)
        parts.clear();
    if (latest->requestRate)
        parts << Tr::tr("%1 requests/s").arg(formatRate(*latest->requestRate));
    return parts.join(u"  ·  "_s);
}

} // namespace

StatusStrip::StatusStrip(QMenu *clusterMenu, QWidget *parent)
    : QFrame(parent)
    , m_cluster(makeButton({}, "chooser"))
    , m_badge(makeLabel({}, "badge"))
    , m_caveat(makeLabel({}, "warning"))
    , m_readOnly(makeLabel(Tr::tr("Read-only"), "secondary"))
    , m_polling(makeLabel({}, "secondary"))
    , m_speeds(new Segments(drillSpeedNames(), Tr::tr("Speed of the drill")))
    , m_alarms(makeButton({}))
    , m_incident(makeButton({}))
    , m_wall(makeButton(Tr::tr("Wall")))
    , m_zone(makeButton({}, "zone"))
{
    setProperty("role", u"strip"_s);
    m_badge->setObjectName("badge");
    m_caveat->setObjectName("caveat");
    m_polling->setObjectName("polling");
    m_cluster->setAccessibleName(Tr::tr("Cluster"));
    m_cluster->setMenu(clusterMenu);
    m_readOnly->setToolTip(
        Tr::tr("Watching joins no group, commits nothing and creates no topic."));
    makeRow({.owner = this, .margins = {16, 7, 16, 7}, .spacing = 12},
            {m_cluster,
             {m_badge, 0, Qt::AlignVCenter},
             m_caveat,
             m_readOnly,
             Stretch{},
             m_polling,
             m_speeds,
             m_alarms,
             m_incident,
             m_wall});
    m_zone->setParent(this); // It follows the clock, which is painted.
    m_zone->setObjectName("zoneButton");
    m_zone->setAccessibleName(Tr::tr("Time zone"));
    m_zone->setMenu(makeZoneMenu(this));
    followZone(m_zone, [this] {
        m_zone->setToolTip(Tr::tr("Times are in %1. Click to change the zone.").arg(zoneTitle()));
        showZone();
    });
    m_alarms->setObjectName("alarmsButton");
    m_wall->setToolTip(Tr::tr("The war-room screen (F11)"));
    connect(m_alarms, &QPushButton::clicked, this, &StatusStrip::alarmsWanted);
    connect(m_wall, &QPushButton::clicked, this, &StatusStrip::wallWanted);
    m_incident->setObjectName("incidentButton");
    m_incident->setMinimumWidth(142); // It must not twitch as its digits change.
    connect(m_incident, &QPushButton::clicked, this, &StatusStrip::incidentWanted);
    connect(m_speeds, &Segments::chosen, this, &StatusStrip::speedChosen);
}

void StatusStrip::present(const ClusterConnection *connection, Instant now)
{
    m_now = now.utc;
    showZone();
    const Target target =
        connection ? connection->target() : Target{{.name = Tr::tr("No cluster")}};
    m_cluster->setText(plainButtonText(target.profile.name) + u"   ▾"_s);
    showText(m_badge, target.traits().badge(target.profile.environment).left(20).toUpper());
    QStringList caveats;
    if (target.profile.access.skipsTlsChecks())
        caveats << Tr::tr("TLS not verified");
    if (!target.profile.filter.isEmpty())
        caveats << Tr::tr("Groups filtered");
    showText(m_caveat, caveats.join(u'\n'));
    showText(m_polling, connection ? pollingText(*connection, width() < 1560) : QString());

    showLock(m_readOnly, connection && connection->changeService().isUnlocked());
    m_incident->setVisible(connection != nullptr);
    m_speeds->setVisible(target.traits().hasOwnClock());
    m_polling->setToolTip(connection ? pollingText(*connection, false) : QString());
    m_cluster->setToolTip(m_polling->toolTip());
    if (connection)
        m_speeds->setCurrent(
            int(std::ranges::find(drillSpeeds, connection->speed()) - drillSpeeds.begin()));

    const AssessmentPtr answered = connection ? connection->lastAnswered() : nullptr;
    m_isLive = answered && !connection->isStale(now);
    m_severity = Severity::Normal;
    if (answered && connection->speed() == 0) {
        m_liveness = Tr::tr("Paused");
        m_severity = Severity::Unknown;
        m_isLive = false;
    } else if (m_isLive) {
        m_liveness = Tr::tr("Live, %1 ago").arg(formatDuration(elapsed(answered->at, now)));
    } else if (answered) {
        m_liveness = Tr::tr("Stale, %1").arg(ageText(elapsed(answered->at, now)));
        m_severity = Severity::Unknown;
    } else if (connection && !connection->latest()) {
        m_liveness = Tr::tr("Connecting…");
    } else {
        m_liveness = Tr::tr("Not connected");
        m_severity = connection ? Severity::Critical : Severity::Normal;
    }
    setAccessibleName(m_liveness);
    // This runs each second, and the widgets at either end are dear to draw.
    const int left = m_readOnly->geometry().right() + 1;
    update(left, 0, m_alarms->x() - left, height());
}

void StatusStrip::showZone()
{
    m_zone->setText(offsetName(m_now) + u" ▾"_s);
    m_zone->adjustSize();
}

void StatusStrip::setIncident(std::optional<Millis> openFor, qsizetype others)
{
    m_incident->setText(!openFor ? Tr::tr("Declare incident…")
                                 : Tr::tr("Incident %1").arg(formatStopwatch(*openFor))
                                       + (others > 0 ? u"  +%1"_s.arg(others) : QString()));
}

void StatusStrip::setAlarms(const QString &text, Severity severity)
{
    constexpr std::array<const char *, 4> roles{"criticalChip", "warningChip", "", ""};
    m_alarms->setText(u' ' + text);
    const std::pair marker(severity, theme().colorOf(severity));
    if (std::exchange(m_alarmsMarker, marker) != marker)
        m_alarms->setIcon(markerIcon(severity));
    setRole(m_alarms, roles.at(size_t(severity)));
}

void StatusStrip::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    int x = m_readOnly->geometry().right() + 14;
    painter.fillRect(x, 14, 1, height() - 28, theme().divider);
    const QPointF dot(x + 19, height() / 2.0);
    if (m_isLive) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(dot, 4, 4);
    } else {
        drawMarker(painter, dot, m_severity);
    }
    x += 32;
    drawLabel(painter, QRect(x, 0, 160, height()), m_liveness, fontOf(13, QFont::Medium),
              m_severity == Severity::Normal ? theme().text : theme().colorOf(m_severity));

    const int right = m_polling->isVisible()  ? m_polling->x()
                      : m_speeds->isVisible() ? m_speeds->x()
                                              : m_alarms->x();
    x = std::max(x + 112, std::min(width() / 2 - 60, right - 104 - m_zone->width()));
    x += drawNumber(painter, QRect(x, 0, 120, height()), formatLocal(m_now),
                    fontOf(19, QFont::DemiBold), theme().text, Qt::AlignLeft);
    m_zone->move(x + 3, (height() - m_zone->height()) / 2 + 2);
}

} // namespace lagwarden
