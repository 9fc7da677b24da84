// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace lagwarden {

class Segments;

/// Which cluster this is, whether its data is live, and a clock that exposes a frozen screen.
class StatusStrip : public QFrame
{
    Q_OBJECT

public:
    explicit StatusStrip(QMenu *clusterMenu, QWidget *parent = nullptr);

    void present(const ClusterConnection *connection, Instant now);
    /// With no `openFor`, it offers to declare an incident. `others` counts the other open ones.
    void setIncident(std::optional<Millis> openFor, qsizetype others);
    void setAlarms(const QString &text, Severity severity);
    QString liveness() const { return m_liveness; }

signals:
    /// The value is an index into drillSpeeds.
    void speedChosen(int index);
    void incidentWanted();
    void alarmsWanted();
    void wallWanted();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showZone();

    QPushButton *m_cluster;
    QLabel *m_badge;
    QLabel *m_caveat;
    QLabel *m_readOnly;
    QLabel *m_polling;
    Segments *m_speeds;
    QPushButton *m_alarms;
    QPushButton *m_incident;
    QPushButton *m_wall;
    QPushButton *m_zone;
    std::pair<Severity, QColor> m_alarmsMarker;
    QString m_liveness;
    Severity m_severity = Severity::Normal;
    bool m_isLive = false;
    Millis m_now{};
};

} // namespace lagwarden
