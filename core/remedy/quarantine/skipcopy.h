// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsetreset.h"

namespace lagwarden {

/// Keeps all that a skip passes over: first in the dead-letter topic, then on this computer.
class SkipCopy final : public Provision
{
public:
    Guard check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) override;
    Result<> make(const ResetPlan &plan, const WriteJob &job) override;
    void withdraw(const ResetPlan &plan, const WriteJob &job) override;

private:
    Result<> keep(const ResetPlan &plan, const WriteJob &job) const;

    std::optional<TopicPartition> m_deadLetters;
};

} // namespace lagwarden
