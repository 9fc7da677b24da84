// SPDX-License-Identifier: GPL-3.0-or-later
// Finds the quota that holds a group back. A broker tells only the client that it throttles, so
// this goes by whether the group reads about as many bytes as a quota of its members allows.
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/diagnosis/causes.h"

#include <algorithm>

namespace lagwarden {
namespace {

using QuotaPart = QuotaEntity::Part;

bool isGuess(const QuotaPart &user, const GroupLag &group)
{
    return user.kind == QuotaPart::Named && user.name != u"ANONYMOUS"
           && !group.name.contains(user.name, Qt::CaseInsensitive)
           && !user.name.contains(group.name, Qt::CaseInsensitive);
}

/// Kafka does not say which user a member logs in as. Among very many users' quotas one would fit
/// by chance, so then only users count who are named like the group.
std::vector<QuotaPart> possibleUsers(const GroupLag &group, const ByteRates &quotas)
{
    constexpr size_t maxUnrelated = 3;
    std::set<QString> names;
    for (const auto &[entity, rate] : quotas) {
        if (entity.user.kind == QuotaPart::Named)
            names.insert(entity.user.name);
    }
    std::vector<QuotaPart> users{{}};
    for (const QString &name : names) {
        if (names.size() <= maxUnrelated || !isGuess(QuotaPart::named(name), group))
            users.push_back(QuotaPart::named(name));
    }
    return users;
}

/// The members that share one quota on one broker.
struct QuotaUse
{
    const ByteRates::value_type *quota = nullptr;
    int broker = 0;
    double bytesPerSecond = 0;
    qint64 backlog = 0;
    std::vector<TopicPartition> partitions;

    /// A throttled consumer reads in bursts some seconds apart, so its measured rate wavers.
    bool isAtLimit(bool mustFitClosely) const
    {
        const double share = bytesPerSecond / quota->second;
        return mustFitClosely ? share >= 0.85 && share <= 1.2 : share >= 0.75 && share <= 1.5;
    }
};

std::vector<QuotaUse> usesAs(const QuotaPart &user, const GroupLag &group, const ByteRates &quotas,
                             const std::map<TopicPartition, double> &sizes)
{
    std::map<std::tuple<QuotaEntity, QString, int>, QuotaUse> uses;
    for (const PartitionLag &row : group.partitions) {
        if (!row.member || !row.leader || !row.out.perSecond)
            continue;
        const QString &clientId = group.members.at(*row.member).member.clientId;
        const ByteRates::value_type *quota = quotaFor(quotas, {user, QuotaPart::named(clientId)});
        const std::optional<double> size =
            sizes.contains(row.id)
                ? sizes.at(row.id)
                : std::ranges::lower_bound(group.topics, row.id.topic, {}, &TopicLag::name)
                      ->storedSize;
        if (!quota || !size)
            continue;
        // A quota that names no client id is shared by all of the user's clients.
        const bool isShared = quota->first.client.kind == QuotaPart::Absent;
        QuotaUse &use = uses[{quota->first, isShared ? QString() : clientId, *row.leader}];
        use.quota = quota;
        use.broker = *row.leader;
        use.bytesPerSecond += *row.out.perSecond * *size;
        use.backlog += row.backlog.value_or(0);
        use.partitions.push_back(row.id);
    }
    std::vector<QuotaUse> atLimit;
    for (auto &[key, use] : uses) {
        if (use.isAtLimit(isGuess(user, group)))
            atLimit.push_back(std::move(use));
    }
    return atLimit;
}

} // namespace

bool mayBeThrottled(const GroupLag &group)
{
    using enum FindingCode;
    return !group.members.empty() && group.totals.out.value() > 0
           && std::ranges::any_of(
               std::array{HotPartition, SlowMember, UnevenAssignment, ConsumerSlowdown,
                          ProducerSurge, PartitionLimit, FallingBehind, Recovering},
               [&group](FindingCode code) { return group.finding(code) != nullptr; });
}

std::optional<Finding> findThrottling(const GroupLag &group, const ByteRates &quotas,
                                      const std::map<TopicPartition, double> &sizes)
{
    for (const QuotaPart &user : possibleUsers(group, quotas)) {
        const std::vector<QuotaUse> uses = usesAs(user, group, quotas, sizes);
        Finding finding{.code = FindingCode::Throttled,
                        .severity = severityOf(FindingCode::Throttled)};
        qint64 backlog = 0;
        for (const QuotaUse &use : uses) {
            backlog += use.backlog;
            finding.partitions.insert(finding.partitions.end(), use.partitions.begin(),
                                      use.partitions.end());
        }
        if (uses.empty() || backlog * 2 < group.totals.backlog.sum)
            continue;
        std::ranges::sort(finding.partitions, std::less());
        const QuotaUse &worst = *std::ranges::max_element(uses, {}, &QuotaUse::backlog);
        const auto &[entity, rate] = *worst.quota;
        finding.summary = (isGuess(user, group) ? Tr::tr("Probably throttled by the quota of %1")
                                                : Tr::tr("Throttled by the quota of %1"))
                              .arg(entity.text());
        finding.evidence = Tr::tr("Its consumer_byte_rate is %1/s on each broker, and about %2/s "
                                  "are read from broker %3.")
                               .arg(formatBytes(rate), formatBytes(worst.bytesPerSecond),
                                    QString::number(worst.broker));
        if (entity.user.kind != QuotaPart::Absent)
            finding.evidence +=
                u' '
                + Tr::tr("Kafka does not say which user the members log in as, so check that.");
        return finding;
    }
    return std::nullopt;
}

} // namespace lagwarden
