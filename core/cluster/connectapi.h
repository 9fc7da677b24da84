// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"

namespace lagwarden {

/// A task of a Kafka Connect connector, or the connector's own instance.
struct ConnectTask
{
    static constexpr int ofConnector = -1;

    int number = ofConnector;
    QString state; ///< As Connect spells it: RUNNING, FAILED, PAUSED, STOPPED and so on.
    QString worker;
    QString trace; ///< It may quote a record, so it is never stored or sent.

    bool hasFailed() const { return state == u"FAILED"; }
    bool isRunning() const { return state == u"RUNNING"; }
};

struct Connector
{
    QString name;
    bool isSink = true;
    std::vector<ConnectTask> tasks; ///< The connector's own instance comes first.

    const QString &state() const { return tasks.front().state; }
};

/// A Connect cluster's REST API. Calls block for a bounded time, and may come from any thread.
class ConnectApi
{
    Q_DISABLE_COPY_MOVE(ConnectApi)

public:
    enum class TargetState { Stopped, Paused, Running };

    ConnectApi() = default;
    virtual ~ConnectApi() = default;

    virtual QString address() const = 0;
    /// The id of the Kafka cluster that the workers use.
    virtual Result<QString> clusterId(const std::stop_token &stop) = 0;
    virtual Result<std::map<QString, Connector>> connectors(const std::stop_token &stop) = 0;
    virtual Result<Connector> connector(const QString &name, const std::stop_token &stop) = 0;

    virtual WriteReply restart(const WritePermit &permit, const QString &connector, int task) = 0;
    virtual WriteReply setState(const WritePermit &permit, const QString &connector,
                                TargetState state) = 0;
};

} // namespace lagwarden
