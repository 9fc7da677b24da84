// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/kubernetesapi.h"
#include "core/profile/profile.h"

class QJsonArray;

namespace lagwarden {

/// Reaches Kubernetes through the user's own kubectl, which brings their configuration and login.
class Kubectl final : public KubernetesApi
{
public:
    /// The limits of one run of kubectl.
    struct Limits
    {
        Millis time;
        qint64 bytes;
    };

    explicit Kubectl(KubernetesSource source, Limits limits = {20s, 64'000'000})
        : m_source(std::move(source))
        , m_limits(limits)
    {}

    QString context() const override { return m_source.context; }
    Result<PodList> pods(const std::stop_token &stop) override;
    Result<QString> log(const Pod &pod, const std::stop_token &stop) override;
    Result<WorkloadScale> scaleOf(const WorkloadName &workload,
                                  const std::stop_token &stop) override;
    WriteReply evict(const WritePermit &permit, const Pod &pod) override;
    WriteReply scale(const WritePermit &permit, const WorkloadName &workload, int from,
                     int to) override;

private:
    struct Run
    {
        WriteReply reply;
        QByteArray output;
    };

    Run run(const QStringList &arguments, const std::stop_token &stop,
            const QByteArray &input = {}) const;
    /// `space` is empty for the context's own namespace, and `*` for all.
    Result<QJsonArray> list(const QString &resource, const QString &space,
                            const std::stop_token &stop) const;
    Result<> addPods(PodList &found, const QString &space, const std::stop_token &stop) const;

    KubernetesSource m_source;
    Limits m_limits;
};

} // namespace lagwarden
