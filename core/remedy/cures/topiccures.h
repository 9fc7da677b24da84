// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/topicstate.h"

namespace lagwarden {

/// A change that the controller makes to a topic, and that brokers learn of a moment later.
class TopicCure : public Cure
{
public:
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const RemedyPlan &plan, const AuditEntry &entry,
                                    WritePath &path) const override;

protected:
    virtual WriteReply send(const RemedyPlan &plan, const WriteJob &job) const = 0;
    /// Applied or NotApplied, by whether the topic is as planned or as it was; otherwise Unknown.
    virtual Outcome compare(const RemedyPlan &plan, const TopicState &now) const = 0;
};

class AddPartitionsCure final : public TopicCure
{
public:
    QString name() const override;
    std::vector<Wish> wishes() const override;
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const RemedyPlan &plan, const AuditEntry &entry,
                                    WritePath &path) const override;

protected:
    WriteReply send(const RemedyPlan &plan, const WriteJob &job) const override;
    Outcome compare(const RemedyPlan &plan, const TopicState &now) const override;
};

class RetentionCure final : public TopicCure
{
public:
    QString name() const override;
    std::vector<Wish> wishes() const override;
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Result<RemedyPlan> followUp(const RemedyPlan &done, const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;

protected:
    WriteReply send(const RemedyPlan &plan, const WriteJob &job) const override;
    Outcome compare(const RemedyPlan &plan, const TopicState &now) const override;
};

} // namespace lagwarden
