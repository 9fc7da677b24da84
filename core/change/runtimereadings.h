// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/readings.h"
#include "core/surroundings/podmatch.h"
#include "core/surroundings/surroundings.h"

/// The look-ups that remedies share about what runs a group, each on a fresh reading.
namespace lagwarden {

/// These fail, with the setting to give, if the profile names none.
Result<ConnectApi *> connectOf(const WritePath &path);
Result<KubernetesApi *> kubernetesOf(const WritePath &path);

/// Fails unless Connect works for this Kafka cluster, and has a connector of that name.
Result<Connector> readConnector(const QString &name, const QString &clusterId,
                                const WritePath &path, const std::stop_token &stop);

/// Warns that another environment may have pods of the same names.
QString byNameAloneText();

/// The pods of one group, and of every other that may share them.
struct PodReading
{
    std::shared_ptr<const PodList> list;
    std::vector<Member> members;
    PodMatch match; ///< For a group with no members, it goes by its last ones.
    std::map<QString, PodMatch> others;

    static Result<PodReading> read(const QString &group, WritePath &path,
                                   const std::stop_token &stop);
    /// The other groups that have a member in a pod which passes the test.
    QStringList groupsIn(const std::function<bool(const Pod &)> &test) const;
};

} // namespace lagwarden
