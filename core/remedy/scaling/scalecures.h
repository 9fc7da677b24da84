// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"
#include "core/runbook/runbook.h"

/// The remedies that work through a runbook's commands. In a drill none is run, and the simulated
/// consumers obey instead.
namespace lagwarden {

class CommandCure : public Cure
{
public:
    explicit CommandCure(QStringList Runbook::*command)
        : m_command(command)
    {}

    std::optional<AuditEvent> judge(const RemedyPlan &plan, const AuditEntry &entry,
                                    WritePath &path) const override;

protected:
    /// Puts the runbook's command among the terms.
    Result<> addCommand(RemedyPlan &plan, const WritePath &path) const;
    /// Whether the runbook still has the command that the plan shows.
    Guard commandGuard(const RemedyPlan &plan, const WritePath &path) const;
    AuditEvent run(const RemedyPlan &plan, const WriteJob &job) const;
    static void showCommand(const RemedyPlan &plan, Brief &brief);

private:
    QStringList Runbook::*m_command;
};

/// Stops all of a group's consumers, or starts them.
class SwitchCure final : public CommandCure
{
public:
    explicit SwitchCure(RemedyPlan::Kind kind);

    QString name() const override;
    std::vector<Wish> wishes() const override;
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;

private:
    RemedyPlan::Kind m_kind;
};

class ScaleCure final : public CommandCure
{
public:
    ScaleCure()
        : CommandCure(&Runbook::scaleCommand)
    {}

    QString name() const override;
    std::vector<Wish> wishes() const override;
    bool needsRates(const QJsonObject &asked) const override { return !asked.contains(u"to"); }
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Result<RemedyPlan> followUp(const RemedyPlan &done, const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;
};

/// Arms auto-scaling. An AutoScaler then makes the steps.
class AutoScaleCure final : public CommandCure
{
public:
    AutoScaleCure()
        : CommandCure(&Runbook::scaleCommand)
    {}

    QString name() const override;
    std::vector<Wish> wishes() const override;
    bool needsRates(const QJsonObject &) const override { return true; }
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &, const WriteJob &) const override
    {
        return {Outcome::Applied};
    }
    std::optional<AuditEvent> judge(const RemedyPlan &, const AuditEntry &,
                                    WritePath &) const override
    {
        return AuditEvent{Outcome::NotApplied};
    }
};

/// One step of an arming.
RemedyPlan planScaleStep(const RemedyPlan &arming, const QString &armingId, const GroupLag &group,
                         int members);

} // namespace lagwarden
