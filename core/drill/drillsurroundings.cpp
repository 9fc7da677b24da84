// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillsurroundings.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden::drill {
namespace {

const QString connectPrefix = u"connect-"_s;

/// Stopping, starting and scaling are rehearsed through the cluster's writer, as for any group.
WriteReply leftToTheWriter()
{
    return {WriteReply::Refused, Tr::tr("A drill runs no command.")};
}

class DrillConnect final : public ConnectApi
{
public:
    explicit DrillConnect(std::shared_ptr<DrillRun> run)
        : m_run(std::move(run))
    {}

    QString address() const override { return u"http://connect.example:8083"_s; }
    Result<QString> clusterId(const std::stop_token &) override { return u"drill"_s; }

    Result<std::map<QString, Connector>> connectors(const std::stop_token &) override
    {
        const QString trace =
            u"org.apache.kafka.connect.errors.ConnectException: Exiting WorkerSinkTask due to "
            u"unrecoverable exception.\n"
            "\tat org.apache.kafka.connect.runtime.WorkerSinkTask.deliverMessages\n"
            "Caused by: org.apache.kafka.connect.errors.ConnectException: The batch could not be "
            "written.\n"
            "\tat example.warehouse.SinkTask.put\n"
            "Caused by: java.net.ConnectException: warehouse.example:5432 refused the connection\n"
            "\tat example.warehouse.Pool.open"_s;
        const std::scoped_lock lock(m_run->mutex);
        std::map<QString, Connector> found;
        for (const auto &[group, app] : m_run->cluster.apps) {
            if (app.kind != SimulatedApp::Connector)
                continue;
            const QString name = group.sliced(connectPrefix.size());
            const int running = m_run->cluster.group(group).members();
            Connector &one = found[name] = {
                name, true, {{.state = u"RUNNING"_s, .worker = u"worker-1.example:8083"_s}}};
            for (int number = 0; number < running + app.failed; ++number)
                one.tasks.push_back({number, number < running ? u"RUNNING"_s : u"FAILED"_s,
                                     u"worker-%1.example:8083"_s.arg(1 + number % 2),
                                     number < running ? QString() : trace});
        }
        return found;
    }

    Result<Connector> connector(const QString &name, const std::stop_token &stop) override
    {
        const auto all = connectors(stop);
        if (!all->contains(name))
            return Failure{Tr::tr("This drill has no connector \"%1\".").arg(shortened(name, 80))};
        return all->at(name);
    }

    WriteReply restart(const WritePermit &, const QString &connector, int task) override
    {
        const std::scoped_lock lock(m_run->mutex);
        const QString group = connectPrefix + connector;
        if (task >= m_run->cluster.group(group).members())
            setFailed(m_run->cluster, group, std::max(0, m_run->cluster.apps.at(group).failed - 1));
        return {WriteReply::Stored};
    }

    WriteReply setState(const WritePermit &, const QString &, TargetState) override
    {
        return leftToTheWriter();
    }

private:
    std::shared_ptr<DrillRun> m_run;
};

class DrillKubernetes final : public KubernetesApi
{
public:
    explicit DrillKubernetes(std::shared_ptr<DrillRun> run)
        : m_run(std::move(run))
    {}

    QString context() const override { return u"drill"_s; }

    Result<PodList> pods(const std::stop_token &) override
    {
        const std::scoped_lock lock(m_run->mutex);
        PodList list;
        for (const auto &[group, app] : m_run->cluster.apps) {
            if (app.kind != SimulatedApp::Deployment)
                continue;
            const int running = m_run->cluster.group(group).members();
            for (int number = 1; number <= running + app.failed; ++number)
                list.pods.push_back(podOf(group, app, number, number > running));
            if (app.failedAt > 0ms)
                list.rollouts.push_back({{u"shop"_s, u"Deployment"_s, group},
                                         42,
                                         imageOf(group),
                                         m_run->originUtc() + app.failedAt - 1min});
        }
        return list;
    }

    Result<QString> log(const Pod &, const std::stop_token &) override
    {
        return u"INFO  Joined the group, with 4 partitions\nINFO  Warming the price cache\n"
               "WARN  The node is short of memory; 12 MB of heap are left\njava.lang.OutOfMemoryError: Java heap space"_s;
    }

    Result<WorkloadScale> scaleOf(const WorkloadName &, const std::stop_token &) override
    {
        return Failure{leftToTheWriter().cause};
    }

    /// A crashing pod's replacement lands on a node with room.
    WriteReply evict(const WritePermit &, const Pod &pod) override
    {
        const std::scoped_lock lock(m_run->mutex);
        SimulatedApp &app = m_run->cluster.apps.at(pod.owner.name);
        ++app.evictions;
        if (pod.isCrashLooping())
            setFailed(m_run->cluster, pod.owner.name, app.failed - 1);
        return {WriteReply::Stored};
    }

    WriteReply scale(const WritePermit &, const WorkloadName &, int, int) override
    {
        return leftToTheWriter();
    }

private:
    static QString imageOf(const QString &group)
    {
        return u"registry.example/%1:2.8.0"_s.arg(group);
    }

    Pod podOf(const QString &group, const SimulatedApp &app, int number, bool crashes) const
    {
        Pod pod{.space = u"shop"_s,
                .name = u"%1-7d9f-%2"_s.arg(group).arg(number),
                .uid = u"%1-%2"_s.arg(number).arg(app.evictions),
                .owner = {u"shop"_s, u"Deployment"_s, group},
                .addresses = {podNetwork + QString::number(number)},
                .createdAt = m_run->originUtc(),
                .isReady = !crashes,
                .container = u"consumer"_s,
                .image = imageOf(group),
                .state = crashes ? u"CrashLoopBackOff"_s : u"Running"_s};
        if (crashes) {
            const Millis failingFor = m_run->cluster.time() - app.failedAt;
            pod.restarts = 1 + int(failingFor / 80s);
            pod.exitReason = u"OOMKilled"_s;
            pod.exitCode = 137;
            pod.exitedAt = m_run->originUtc() + m_run->cluster.time() - failingFor % 80s;
        }
        return pod;
    }

    std::shared_ptr<DrillRun> m_run;
};

} // namespace

void setFailed(SimulatedCluster &cluster, const QString &group, int failed)
{
    SimulatedApp &app = cluster.apps.at(group);
    if (failed > app.failed)
        app.failedAt = cluster.time();
    cluster.setMembers(group, std::max(0, cluster.group(group).members()
                                              + std::exchange(app.failed, failed) - failed));
}

std::shared_ptr<ConnectApi> connectOf(std::shared_ptr<DrillRun> run)
{
    return std::make_shared<DrillConnect>(std::move(run));
}

std::shared_ptr<KubernetesApi> kubernetesOf(std::shared_ptr<DrillRun> run)
{
    return std::make_shared<DrillKubernetes>(std::move(run));
}

} // namespace lagwarden::drill
