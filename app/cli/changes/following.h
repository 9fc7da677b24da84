// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/interruption.h"
#include "app/program.h"
#include "core/monitor/poller.h"
#include "core/remedy/cures/cure.h"

/// The remedies that take a while. Each tells on stderr how it goes, and adds to `entry` what it
/// logs.
namespace lagwarden::cli {

/// Until the thread is destroyed.
std::jthread tellReplayProgress(const RemedyPlan &replay);

ExitCode watchScaling(const RemedyPlan &scale, Millis span, AuditEntry &entry, Poller &poller,
                      WritePath &path);

/// Until its time is up, it stops itself, or it is switched off.
ExitCode runAutoScaling(const RemedyPlan &arming, const Approval &approval, AuditEntry &entry,
                        Poller &poller, WritePath &path, const Interruption &interruption);

} // namespace lagwarden::cli
