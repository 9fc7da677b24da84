// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/writepath.h"
#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/quarantine/quarantine.h"
#include "core/remedy/session/remedies.h"

namespace lagwarden::testing {

/// The dry run of a remedy, from its options as they would be typed.
Result<ChangePtr> planRemedy(const QString &code, const TypedArguments &typed,
                             const PlanContext &context);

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
    Result<ChangePtr> remedy(const QString &code, const TypedArguments &typed,
                             const AssessmentPtr &fresh = {})
    {
        return planRemedy(code, typed, {path, fresh});
    }
    ChangeReport apply(const ChangePtr &change) { return path.apply(*change, approvalOf(change)); }
    QuarantineList quarantined();

    /// Complete, and checked by a second person's code.
    static Approval approvalOf(const ResetPlan &plan);
    static Approval approvalOf(const ChangePtr &change);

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
        size_t maxPartitions = SIZE_MAX; ///< The rest are not sent before `afterWrite`.
        std::function<void()> beforeProduce = [] {};
        std::function<void()> afterProduce = [] {};
    };
    InterruptedReader(const QString &bootstrap, Hooks hooks);

    Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    std::unique_ptr<ClusterWriter> makeWriter() const override;

private:
    std::unique_ptr<ClusterReader> m_real;
    Hooks m_hooks;
};

} // namespace lagwarden::testing
