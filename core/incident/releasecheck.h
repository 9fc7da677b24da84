// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/sample.h"

namespace lagwarden {

/// Compares a group's speed before and after a deploy, to tell whether the release is slower.
class ReleaseCheck
{
public:
    enum Verdict { Regression, NoRegression, TooLittleBacklog, NoData, Measuring };

    struct Side
    {
        std::optional<double> throughput;       ///< Records a second.
        std::optional<double> secondsPerRecord; ///< The time that one member takes.
        std::optional<double> members;
        /// Without a backlog, throughput is a lower bound, and time per record an upper one.
        bool isThroughputFull = false;
        bool isTimeFull = false;
    };

    struct Report
    {
        Verdict verdict = NoData;
        Side before;
        Side after;
        bool isFinal = false; ///< More samples cannot change it.
    };

    /// The other deploys of the group bound the two stretches that are compared.
    ReleaseCheck(Millis deploy, const std::vector<Millis> &allDeploys);

    Millis from() const { return m_from; }
    Millis to() const { return m_to; }

    /// Samples must be added in order of time.
    void add(const Sample &sample);
    Report report(Millis now) const;

private:
    struct Mean
    {
        double sum = 0;
        double seconds = 0;
        void add(double value, double weight);
        std::optional<double> value() const;
    };

    struct Stretch
    {
        Mean throughput;
        Mean fullThroughput;
        Mean perMember;
        Mean fullPerMember;
        std::optional<double> members;
        Side side() const;
    };

    Millis m_deploy;
    Millis m_from;
    Millis m_to;
    /// Each pair keeps the time with members apart from the time without.
    std::array<Stretch, 2> m_before;
    std::array<Stretch, 2> m_after;
};

QString verdictText(const ReleaseCheck::Report &report);
QString throughputText(const ReleaseCheck::Side &side);
QString timePerRecordText(const ReleaseCheck::Side &side);
QString membersText(const ReleaseCheck::Side &side);

} // namespace lagwarden
