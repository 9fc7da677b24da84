// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"
#include "core/incident/timeline.h"
#include "core/workspace/connectionlist.h"

#include <QPointer>

namespace lagwarden {

/// A group or, with no name, a whole cluster.
struct WallSubject
{
    AlarmPlace place;
    Series group;

    bool operator==(const WallSubject &) const = default;
};

struct WallCluster
{
    Target target;
    AssessmentPtr assessment; ///< The last that was answered; null if none was.
    Instant now;
    std::optional<Millis> staleFor;
    std::optional<Failure> failure;
    bool isPaused = false;
    int troubled = 0; ///< Muted groups are not counted.
    int unknown = 0;
    int measuring = 0;
    int muted = 0;

    bool isLive() const { return assessment && !staleFor; }
};

struct WallGroup
{
    size_t cluster = 0;
    const GroupLag *group = nullptr; ///< Kept alive by its cluster's assessment.
    std::optional<Alarm> alarm;
    Severity severity = Severity::Normal;
};

/// All that the wall shows. It has values only, so nothing in it can change a cluster.
struct WallScene
{
    std::vector<WallCluster> clusters;
    size_t cluster = 0;             ///< The index of the cluster on show.
    std::optional<WallGroup> shown; ///< Without one, the whole cluster is on show.
    std::vector<WallGroup> others;  ///< They come from all clusters, worst first.
    bool isPinned = false;
    int turn = 0; ///< Counts from 1 up to `turns`.
    int turns = 0;
    int unacknowledged = 0;
    AlarmLevel worstUnacknowledged = AlarmLevel::None;
    std::optional<Failure> alarmsProblem;
    std::optional<Failure> teamProblem;

    GridPtr grid = std::make_shared<const Grid>();
    Millis plotFrom{};
    Millis plotTo{};
    IncidentPtr incident;
    ChecklistState checklistState;
    TimelineEntries events; ///< The latest, newest first.
};

/// Chooses what the wall display shows. It takes the groups in trouble and the silent clusters in
/// turn or, when there are none, each cluster.
class WallController : public QObject
{
    Q_OBJECT

public:
    static constexpr Millis turnLength = 20s;
    static constexpr size_t maxInTurn = 6;

    explicit WallController(ConnectionList &connections, Clock clock = Instant::now);

    const WallScene &scene() const { return m_scene; }
    /// To be called each second.
    void update();

    void pin(const std::optional<WallSubject> &subject);
    void togglePin();
    void step(int by);

signals:
    void changed();

private:
    void survey();
    std::vector<WallSubject> rota() const;
    void choose();
    void turnTo(const std::optional<WallSubject> &subject);
    void gather(ClusterConnection &connection);
    void readPlots(ClusterConnection &connection);
    void gatherEvents();

    ConnectionList &m_connections;
    Clock m_clock;
    WallScene m_scene;
    std::optional<WallSubject> m_pinned;
    std::optional<WallSubject> m_subject;
    std::vector<WallSubject> m_rota;
    Millis m_shownSince{};
    quint64 m_generation = 0;              ///< Changes with the subject.
    QPointer<ClusterConnection> m_reading; ///< Plots are being read from this one.
    Events m_subjectEvents;
};

} // namespace lagwarden
