// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/sample.h"

namespace lagwarden {

/// A group's speed before and after a deploy.
class ReleaseCheck
{
public:
    enum Verdict { Regression, NoRegression, TooLittleBacklog, NoData, Measuring };

    struct Side
    {
        std::optional<double> throughput;       ///< Records a second.
        std::optional<double> secondsPerRecord; ///< For one member.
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

    /// The range of the samples that it needs.
    Millis from() const { return m_from; }
    Millis to() const { return m_to; }

    /// In order of time.
    void add(const Sample &sample);
    Report report(Millis now) const;

private:
    /// A mean over time.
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
    /// Each by whether the group had members then.
    std::array<Stretch, 2> m_before;
    std::array<Stretch, 2> m_after;
};

/// The verdict, and what it rests on.
QString verdictText(const ReleaseCheck::Report &report);
/// `2,875/s`, `≥ 1,800/s` or a dash.
QString throughputText(const ReleaseCheck::Side &side);
/// `2.0 ms`, `≤ 3.3 ms` or a dash.
QString timePerRecordText(const ReleaseCheck::Side &side);
QString membersText(const ReleaseCheck::Side &side);

} // namespace lagwarden
