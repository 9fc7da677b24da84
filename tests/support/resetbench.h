// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"
#include "core/remedy/offsetreset.h"
#include "core/remedy/resetplanner.h"

namespace lagwarden::testing {

/// The write path on the test's own thread, step by step, so that things can happen in between.
class ResetBench
{
public:
    ResetBench(const ClusterReader &reader, const QString &group,
               const Profile &profile = {.name = "bench"});

    const Snapshot &read(const std::set<QString> &topics = {});
    /// With no scope and no given offsets, all committed partitions.
    Result<Preview> preview(ResetRequest request);
    ResetPlan plan(const ResetTarget &target);
    Result<Preview> followUp(const QString &id, ResetTarget::Mode mode = ResetTarget::Undo);
    ChangeReport apply(const ResetPlan &plan, const Approval &approval, Millis quietTime = 0ms);
    ChangeReport apply(const ResetPlan &plan) { return apply(plan, approvalOf(plan)); }

    /// A skip through this offset, kept locally unless a dead-letter topic is named.
    Result<Preview> skip(const TopicPartition &partition, qint64 offset,
                         const QString &deadLetters = {});
    Result<RemedyPlan> remedy(RemedyPlan::Kind kind, const QJsonObject &asked,
                              const AssessmentPtr &fresh = {});
    ChangeReport apply(const RemedyPlan &plan) { return applyRemedy(plan, approvalOf(plan), path); }
    QuarantineList quarantined();

    /// Complete, and checked by a second person's code.
    static Approval approvalOf(const ResetPlan &plan);
    static Approval approvalOf(const RemedyPlan &plan);

    WritePath path;
    GroupWatch watch;

private:
    QString m_group;
};

/// The codes of those that did not pass, with spaces between.
QString failedCodes(const Guards &guards);
/// `t:0=5 t:1=7`, which QCOMPARE can print.
QString spell(const Offsets &offsets);

/// The real cluster, with something done in the instant before or after its write.
class InterruptedReader : public ClusterReader
{
public:
    struct Hooks
    {
        std::function<void()> beforeWrite = [] {};
        std::function<void()> afterWrite = [] {};
        size_t mostPartitions = SIZE_MAX; ///< The rest are not sent before `afterWrite`.
        std::function<void()> beforeProduce = [] {};
        std::function<void()> afterProduce = [] {};
    };
    InterruptedReader(const QString &bootstrap, Hooks hooks);

    Snapshot sweep(const Attention &attention, const std::stop_token &stop) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    std::unique_ptr<ClusterWriter> makeWriter() const override;

private:
    std::unique_ptr<ClusterReader> m_real;
    Hooks m_hooks;
};

} // namespace lagwarden::testing
