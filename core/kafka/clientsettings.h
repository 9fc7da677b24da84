// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/kafka/loginbackoff.h"
#include "core/profile/profile.h"

#include <atomic>
#include <memory>

#include <QUuid>

namespace lagwarden::kafka {

/// A name that no group or topic has. Only an ACL on all names lets us describe it.
inline QString unusedName()
{
    return QUuid::createUuid().toString(QUuid::Id128) + QLatin1StringView("-lagwarden-probe");
}

/// What every librdkafka handle of one cluster is opened with.
struct ClientSettings
{
    QStringList bootstrapServers;
    Access access;
    GroupFilter filter;
    std::shared_ptr<LoginBackoff> loginBackoff = std::make_shared<LoginBackoff>();

    /// Copies of the settings share this and `loginBackoff`, so both cover all their handles.
    std::shared_ptr<std::atomic<int>> requestsSent = std::make_shared<std::atomic<int>>();
    int maxBatchBytes = ClusterInspector::maxBatchBytes;

    static ClientSettings of(const Profile &profile)
    {
        return {profile.bootstrapServers, profile.access, profile.filter};
    }
};

} // namespace lagwarden::kafka
