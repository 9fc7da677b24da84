// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/changeservice.h"

#include "core/base/text.h"
#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/offsets/readback.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/openchanges.h"
#include "core/remedy/session/remedies.h"
#include "core/store/history.h"

#include <ranges>

#include <QPointer>

namespace lagwarden {
namespace {

struct AuditNews
{
    qint64 revision = 0;
    std::optional<std::vector<AuditEntry>> entries;
    Result<QuarantineList> quarantined;
};

Result<AuditNews> newsSince(qint64 known, const QString &clusterId, WritePath &path)
{
    AuditLog &audit = path.audit();
    Result<qint64> revision = audit.revision();
    if (!revision)
        return revision.failure();
    const Result<qint64> ofQuarantine = path.store<Quarantine>().revision();
    *revision += ofQuarantine ? *ofQuarantine : -1;
    if (*revision == known)
        return AuditNews{known};
    const Result<std::vector<AuditEntry>> entries = audit.entries();
    if (!entries)
        return entries.failure();
    return AuditNews{*revision, *entries, quarantinedOn(path, clusterId)};
}

/// Leaves out the partitions that are known not to have been written.
Offsets writtenTargetsOf(const AuditEntry &entry)
{
    const Result<ResetPlan> plan = planFromJson(entry.plan, entry.id);
    Offsets targets = plan ? plan->targets() : Offsets();
    for (const auto &[id, result] : resultsOf(entry)) {
        if (result.state == PartitionResult::NotWritten)
            targets.erase(id);
    }
    return targets;
}

} // namespace

ChangeService::ChangeService(const ClusterReader &reader, const Profile &profile,
                             const ClusterTraits &traits, Sources sources)
    : m_path(new WritePath(reader, profile, traits))
    , m_thread(ownerOf(std::unique_ptr<WritePath>(m_path)), u"changes"_s)
    , m_sidePath(new WritePath(reader, profile, traits))
    , m_sideThread(ownerOf(std::unique_ptr<WritePath>(m_sidePath)), u"replays"_s)
    , m_profile(profile)
    , m_traits(traits)
    , m_sources(std::move(sources))
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const auto isOpen = [this](const AuditEntry &entry) {
            return needsSettling(entry) && (isHere(entry) || (entry.isOwn && isArmed(entry)));
        };
        if (m_pendingJobs == 0 && std::ranges::any_of(m_entries, isOpen))
            settle();
        else if (m_pendingJobs == 0)
            readAudit();
    });
    m_timer.start(2s);
}

ChangeService::~ChangeService()
{
    m_stop.request_stop();
}

bool ChangeService::isHere(const AuditEntry &entry) const
{
    return entry.clusterId == m_clusterId && entry.traits() == m_traits;
}

void ChangeService::tellTeam(const std::function<void(TeamStore &)> &change)
{
    ++m_pendingJobs;
    ask(
        [change](WritePath &path, const auto &) {
            TeamStore &store = path.team().store();
            if (!path.traits().outlivesProgram() || !store.refresh())
                return false;
            change(store);
            return path.team().run().isOn;
        },
        this, [this](bool) { --m_pendingJobs; });
    readAudit();
}

void ChangeService::takeTeam(const TeamActivity &team)
{
    // A claim may be withdrawn a moment before the record of its change arrives.
    const Millis now = Instant::now().utc;
    std::erase_if(m_claimedIntents,
                  [now](const auto &one) { return now - one.second.seenAt > 1min; });
    for (const Claim &claim : team.claims) {
        const bool hasLost = std::ranges::any_of(team.claims, [&claim](const Claim &other) {
            return other.subject == claim.subject && other.since < claim.since;
        });
        if (claim.isOwn || claim.targets.empty() || hasLost)
            continue;
        ClaimedIntent &known =
            m_claimedIntents.try_emplace(claim.id, ClaimedIntent{{.at = now}}).first->second;
        known = {{claim.subject, claim.targets, known.intent.at}, now};
    }
    if (std::exchange(m_team, team) == team)
        return;
    emit intentChanged();
    emit auditChanged();
}

void ChangeService::readAudit()
{
    if (m_traits.outlivesProgram())
        ask(
            [clusterId = m_clusterId](WritePath &path, const auto &) {
                return path.store<TeamActivity::Reader>().read(path.team(), clusterId);
            },
            this, [this](const TeamActivity &team) { takeTeam(team); });
    ++m_pendingJobs;
    ask([known = m_revision, clusterId = m_clusterId](
            WritePath &path, const auto &) { return newsSince(known, clusterId, path); },
        this,
        [this](const Result<AuditNews> &news) {
            --m_pendingJobs;
            const std::optional<Failure> problem =
                !news ? news.failure()
                : !news->entries
                    ? m_quarantineProblem
                    : (m_quarantineProblem = news->quarantined
                                                 ? std::nullopt
                                                 : std::optional(news->quarantined.failure()));
            const bool isNewProblem = std::exchange(m_problem, problem) != problem;
            if (news && news->entries) {
                m_revision = news->revision;
                m_quarantined = news->quarantined ? *news->quarantined : QuarantineList();
                takeEntries(*news->entries);
            } else if (isNewProblem) {
                emit auditChanged();
            }
        });
}

void ChangeService::log(const QString &id, const AuditEvent &event)
{
    ++m_pendingJobs;
    ask([id, event](WritePath &path, const auto &) { return path.audit().append(id, event); }, this,
        [this](const Result<> &logged) {
            --m_pendingJobs;
            if (logged) {
                readAudit();
                return;
            }
            m_problem = logged.failure();
            emit auditChanged();
        });
}

void ChangeService::setUnlocked(bool isUnlocked)
{
    if (std::exchange(m_isUnlocked, isUnlocked) != isUnlocked)
        emit lockChanged();
}

void ChangeService::readPosition(const QString &group, std::optional<Millis> time, QObject *context,
                                 const PositionHandler &done)
{
    if (m_sources.readPosition)
        m_sources.readPosition(group, time, context, done);
    else
        ask(
            [clusterId = m_clusterId, group, time](WritePath &, const auto &) {
                return storedPosition(clusterId, group, time.value_or(Instant::now().utc));
            },
            context, done);
}

void ChangeService::notePoll(const Assessment &assessment)
{
    if (!assessment.failure
        && std::exchange(m_clusterId, assessment.clusterId) != assessment.clusterId) {
        m_revision = -1;
        settle();
    }
    emit polled();
}

void ChangeService::settle()
{
    ++m_pendingJobs;
    ask(
        [clusterId = m_clusterId](WritePath &path, const std::stop_token &stop) {
            return settleOpenChanges(path, clusterId, stop);
        },
        this, [this](const Result<> &) { --m_pendingJobs; }); // The next round tries again.
    readAudit();
}

void ChangeService::apply(const ChangePtr &change, const Approval &approval,
                          const std::shared_ptr<WriteProgress> &progress, QObject *context,
                          const std::function<void(const ChangeReport &)> &done)
{
    // A poll may see the new commits before the audit log has been read again.
    auto *writing = new QFutureWatcher<void>(this);
    if (const auto *offsets = dynamic_cast<const OffsetChange *>(change.get())) {
        connect(writing, &QFutureWatcherBase::started, this, [this, change, offsets] {
            m_unloggedIntents[change] = {offsets->plan().group, offsets->plan().targets()};
            emit intentChanged();
        });
        writing->setFuture(progress->write.future());
    }
    const bool isAside = findRemedy(change->proposal().remedy)->mayTakeHours;
    const auto forgetIntent = [this, change, writing](bool) {
        delete writing;
        if (m_unloggedIntents.erase(change) > 0)
            emit intentChanged();
    };
    ++m_pendingWrites;
    (isAside ? m_sideThread : m_thread)
        .ask([path = isAside ? m_sidePath : m_path, change, approval,
              progress] { return path->apply(*change, approval, progress.get()); },
             this,
             [this, forgetIntent, context = QPointer(context), done](const ChangeReport &report) {
                 --m_pendingWrites;
                 if (report.outcome() == Outcome::Refused) {
                     forgetIntent(true);
                 } else {
                     readAudit();
                     ask([](WritePath &, const auto &) { return true; }, this, forgetIntent);
                     emit applied();
                 }
                 if (context)
                     done(report);
             });
}

const AuditEntry *ChangeService::find(const QString &id) const
{
    const auto found = std::ranges::find(m_entries, id, &AuditEntry::id);
    return found == m_entries.end() ? nullptr : &*found;
}

void ChangeService::takeEntries(std::vector<AuditEntry> entries)
{
    m_entries = std::move(entries);
    const Millis now = Instant::now().utc;
    std::vector<AuditEntry> here;
    std::ranges::copy_if(m_entries, std::back_inserter(here), [this](const AuditEntry &entry) {
        return isHere(entry) && (m_traits.outlivesProgram() || entry.at >= m_openedAt);
    });
    m_loggedIntents.clear();
    for (const AuditEntry &entry : here | std::views::reverse) {
        // A slow folder or a slow clock must not use up the time for which a jump is explained.
        const bool mayBeNews = !entry.isOwn && std::chrono::abs(now - entry.at) < 24h;
        const Millis at =
            mayBeNews ? m_arrivals.try_emplace(entry.id, now).first->second : entry.at;
        if (now - at <= Intent::lasts)
            m_loggedIntents.push_back({entry.subject, writtenTargetsOf(entry), at});
    }
    m_inForce = changesInForce(here);
    m_splits.clear();
    for (const InForce &change : m_inForce) {
        if (const Result<ResetPlan> split = planFromJson(change.entry.plan, change.entry.id))
            m_splits[change.entry.id] = *split;
    }
    emit intentChanged();
    emit auditChanged();
}

std::map<QString, Offsets> ChangeService::intended() const
{
    std::map<QString, Offsets> intended;
    const auto add = [&intended](const Intent &intent) {
        for (const auto &[id, offset] : intent.targets)
            intended[intent.group][id] = offset;
    };
    std::multimap<Millis, const Intent *> inOrder;
    for (const Intent &intent : m_loggedIntents) {
        if (Instant::now().utc - intent.at <= Intent::lasts)
            inOrder.emplace(inOrder.empty() ? intent.at
                                            : std::max(intent.at, inOrder.rbegin()->first),
                            &intent);
    }
    for (const auto &[claim, claimed] : m_claimedIntents)
        inOrder.emplace(claimed.intent.at, &claimed.intent);
    for (const auto &[at, intent] : inOrder)
        add(*intent);
    for (const auto &[change, intent] : m_unloggedIntents)
        add(intent);
    return intended;
}

std::vector<Intent> auditedIntents(const QString &clusterId)
{
    std::vector<Intent> intents;
    const Result<std::vector<AuditEntry>> entries =
        AuditLog(Instant::now().utc - 8 * 24h).entries();
    if (!entries)
        return intents;
    for (const AuditEntry &entry : *entries | std::views::reverse) {
        if (entry.clusterId == clusterId && Instant::now().utc - entry.at <= 7 * 24h)
            intents.push_back({entry.subject, writtenTargetsOf(entry), entry.at});
    }
    return intents;
}

} // namespace lagwarden
