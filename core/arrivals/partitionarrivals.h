// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/loggrowth.h"
#include "core/cluster/age.h"

#include <map>

namespace lagwarden {

/// What a consumer would find first from some offset on.
struct Head
{
    enum class Kind { Record, Bracketed, MarkersOnly, NoTimestamp, WrongTimestamp };

    Kind kind = Kind::Record;
    qint64 offset = 0; ///< The record's offset, or where the transaction markers end.
    std::optional<Millis> stamp;

    Millis learntAt{};
    std::optional<Millis> nearbyStamp; ///< Its neighbours' timestamp, where its own is of no use.
};

/// When one partition's records arrived and how they are stamped, as far as known. Times are UTC.
class PartitionArrivals
{
public:
    void noteLog(const PartitionLog &log);
    /// Adds the result of a timestamp look-up, if it lies before watching began.
    void noteMark(Mark mark);
    void noteHead(qint64 from, Head head);
    /// Takes over what a rebuilt past of the same log knows of arrivals and open transactions.
    void adopt(const PartitionArrivals &past);
    void noteProbe(Millis at) { m_lastProbed = at; }
    /// Forgets the heads that no group stands at or just beyond.
    void keepHeadsFor(const std::vector<qint64> &offsets);

    /// Returns null until the head has been read, and once the log has grown past its markers.
    const Head *headAt(qint64 from, qint64 readableEnd) const;
    Age ageAt(qint64 from, qint64 readableEnd, Millis now) const;
    void prefetch() const { m_growth.prefetch(); }
    bool hasHeads() const { return !m_heads.empty(); }

    /// A record's time as retention sees it, and how long before its arrival that lies.
    struct Dating
    {
        Mark first;
        Millis earlyBy{};
    };
    std::optional<Dating> datingOf(qint64 from, qint64 readableEnd, Millis now) const;
    /// Dates that record and those after it.
    std::vector<Mark> stampsFrom(const Dating &dating) const;

    /// These bound the arrival of the record at `end` - 1, if watching or look-ups have dated it.
    std::optional<Millis> earliestLastArrival(qint64 end) const;
    std::optional<Millis> latestLastArrival(qint64 end) const;
    bool wasSeenToArrive(qint64 offset) const
    {
        return m_firstWatched && offset >= m_firstWatched->offset;
    }
    std::optional<Millis> watchedSince() const
    {
        return m_firstWatched ? std::optional(m_firstWatched->time) : std::nullopt;
    }

    /// How long the last stable offset has stood short of the end, and the longest that ended.
    Millis heldFor() const { return m_heldFor; }
    Millis longestHold() const { return m_longestHold; }
    /// The fewest offsets left in the log by a deletion.
    std::optional<qint64> minKept() const { return m_minKept; }
    std::optional<Millis> lastProbed() const { return m_lastProbed; }

    static bool isPlausible(Millis stamp, Millis now);

private:
    void noteHold(const PartitionLog &log);
    bool agreesWithWatching(const Head &head, Millis now) const;
    std::optional<Millis> arrivalOf(qint64 offset, Millis now) const;

    LogGrowth m_growth{28};
    std::optional<Mark> m_firstWatched;
    std::map<qint64, Head> m_heads;
    std::optional<Millis> m_lastProbed;
    std::optional<qint64> m_start;
    std::optional<qint64> m_minKept;
    std::optional<Reading> m_heldAt;
    Millis m_heldFor{};
    Millis m_longestHold{};
};

} // namespace lagwarden
