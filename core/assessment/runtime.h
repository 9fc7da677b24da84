// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/connectapi.h"
#include "core/cluster/kubernetesapi.h"

/// What runs a group's members, Connect's tasks or Kubernetes's pods, and the words for it.
namespace lagwarden {

struct GroupPod
{
    Pod pod;
    QStringList members; ///< The ids of those that run in it.
    /// It is read only for a pod that restarts. It is shown, and never stored or sent.
    Result<QString> log;
};

struct GroupPods
{
    QString context;
    std::vector<GroupPod> pods;  ///< Those in most trouble come first.
    std::set<QString> ambiguous; ///< More than one pod fits each of these members.
    std::vector<Rollout> rollouts;

    const GroupPod *podOf(const QString &memberId) const;
};

/// Says that some members are matched to no pod, as several fit. Empty if there are none.
QString ambiguityText(const GroupPods &pods);
/// Whether it is in a crash loop, or its container has ended within the last minutes.
bool restartsLately(const Pod &pod, Millis now);
/// Gives `OOMKilled (exit code 137)`, or "" if no run has ended.
QString exitText(const Pod &pod);
/// Makes a log or a trace safe to show, and keeps its lines.
QString printableLines(const QString &text);

/// Gives `Task 2`, or `The connector`.
QString taskName(int number);
/// The innermost exception of a Java stack trace, with its message.
QString rootCauseOf(const QString &trace);
/// The short name of that exception's class, which unlike its message can be stored and sent.
QString rootClassOf(const QString &trace);

} // namespace lagwarden
