// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"
#include "core/monitor/assessor.h"
#include "core/monitor/pastrebuilder.h"
#include "core/monitor/prober.h"
#include "core/store/notesfile.h"

#include <deque>

namespace lagwarden {

class CauseFinder;
class SuspectFinder;

/// What a poller does with the notes that this computer keeps on groups.
enum class NotesUse { None, Read, ReadAndWrite };

/// Sweeps and assesses, and says when to do it again. It has no thread or timer of its own.
class Poller
{
public:
    Poller(std::unique_ptr<ClusterReader> reader, Millis interval, ProbeOptions probing = {},
           NotesUse notes = NotesUse::None);
    Poller(Poller &&) noexcept;
    ~Poller();

    AssessmentPtr poll(const SweepScope &sweepScope, const std::stop_token &stop = {});
    /// The next assessment that a drill has ready from between polls; null when there are no more.
    AssessmentPtr pollPast(const SweepScope &sweepScope);

    /// Waits for a past that is being rebuilt, and assesses the last poll again with it. Returns
    /// null if there was none to wait for.
    AssessmentPtr awaitPast(const SweepScope &sweepScope);
    /// Null unless the options ask for the past to be rebuilt.
    PastRebuilder *rebuilder() { return m_rebuilder.get(); }
    static Millis restAfter(const Assessment &assessment);

    void setHurried(bool isHurried) { m_prober->setHurried(isHurried); }
    void leaveOutSuspects();
    void setImported(const std::map<QString, RateSpans> &rates) { m_assessor.setImported(rates); }
    void setAlarms(const AlarmLevels &alarms) { m_assessor.setAlarms(alarms); }
    /// Says that nobody in the group is to read a topic, or takes that back. The next poll shows
    /// and stores it.
    void dismiss(const QString &group, const QString &topic, bool isDismissed);
    ClusterReader &reader() { return *m_reader; }

private:
    Assessment assess(const Snapshot &snapshot, Millis pace, const SweepScope &sweepScope);
    AssessmentPtr publish(Assessment assessment, const SweepScope &sweepScope);
    Result<> readNotes(const SweepScope &sweepScope);
    std::optional<double> requestRateAfter(const Snapshot &snapshot);
    Millis paceAfter(const Snapshot &snapshot);

    std::unique_ptr<ClusterReader> m_reader;
    std::unique_ptr<Prober> m_prober;
    std::unique_ptr<PastRebuilder> m_rebuilder;
    std::unique_ptr<SuspectFinder> m_suspects;
    std::unique_ptr<CauseFinder> m_causes;
    std::optional<Snapshot> m_awaitingPast; ///< The last poll, while a past is being rebuilt.
    Millis m_pace{};
    Assessor m_assessor;
    NotesUse m_notesUse;
    NotesFile m_notesFile;
    QString m_clusterId;
    std::optional<Failure> m_notesProblem;
    Millis m_interval;
    Millis m_lastDuration{};
    std::array<Millis, 2> m_assessDurations{};     ///< Those of the last two polls.
    std::deque<std::pair<Millis, int>> m_requests; ///< Each recent sweep's end and request count.
};

} // namespace lagwarden
