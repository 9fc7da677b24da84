// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedyplan.h"
#include "core/remedy/topics/topicstate.h"

namespace lagwarden {

/// The base of the plans whose subject is a topic.
class TopicPlan : public RemedyPlan
{
public:
    QString topicId;

    void setTopic(const TopicState &state);

protected:
    Proposal::SubjectKind subjectKind() const final { return Proposal::OfTopic; }
    /// Passes when cluster and topic are the plan's, and no other group has begun to read it.
    Guard sameTopicGuard(const Result<TopicState> &now) const;
};

/// A change that the controller makes to a topic, and that the brokers learn of a moment later.
class TopicAlteration : public TopicPlan
{
public:
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;

protected:
    virtual WriteReply send(const WriteJob &job) const = 0;
    /// Applied or NotApplied, by whether the topic is as planned or as it was; otherwise Unknown.
    virtual Outcome compare(const TopicState &now) const = 0;
};

} // namespace lagwarden
