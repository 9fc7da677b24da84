// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/remedies.h"

#include "core/base/text.h"
#include "core/remedy/planfile.h"
#include "core/remedy/recovery.h"
#include "core/remedy/scaling/autoscaler.h"

#include <ranges>

namespace lagwarden {
namespace {

constexpr Millis intentLasts = 10min;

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
    const Result<qint64> ofQuarantine = path.quarantine().revision();
    *revision += ofQuarantine ? *ofQuarantine : -1;
    if (*revision == known)
        return AuditNews{known};
    const Result<std::vector<AuditEntry>> entries = audit.entries();
    if (!entries)
        return entries.failure();
    return AuditNews{*revision, *entries, path.quarantined(clusterId)};
}

} // namespace

Remedies::Remedies(const ClusterReader &reader, const Profile &profile, const QString &drill)
    : m_path(new WritePath(reader, profile, drill))
    , m_thread(ownerOf(std::unique_ptr<WritePath>(m_path)), u"remedies"_s)
    , m_sidePath(new WritePath(reader, profile, drill))
    , m_sideThread(ownerOf(std::unique_ptr<WritePath>(m_sidePath)), u"replays"_s)
    , m_drill(drill)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_pendingJobs > 0)
            return;
        settleInterrupted();
        readAudit();
    });
    m_timer.start(2s);
}

Remedies::~Remedies()
{
    m_stop.request_stop();
}

void Remedies::setClusterId(const QString &clusterId)
{
    if (std::exchange(m_clusterId, clusterId) == clusterId)
        return;
    m_revision = -1;
    m_intents.clear();
    readAudit();
}

bool Remedies::isHere(const AuditEntry &entry) const
{
    return entry.clusterId == m_clusterId && entry.drill == m_drill;
}

void Remedies::readAudit()
{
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

void Remedies::takeEntries(std::vector<AuditEntry> entries)
{
    m_entries = std::move(entries);
    const Millis now = Instant::now().utc;
    for (const AuditEntry &entry : m_entries | std::views::reverse) {
        if (!isHere(entry) || now - entry.at > intentLasts)
            continue;
        if (const Result<ResetPlan> plan = planFromJson(entry.plan, entry.id))
            intend(plan->group, plan->targets(), entry.at);
    }
    listInForce();
    emit auditChanged();
}

void Remedies::listInForce()
{
    std::vector<AuditEntry> here;
    // A drill starts afresh each time.
    std::ranges::copy_if(m_entries, std::back_inserter(here), [this](const AuditEntry &entry) {
        return isHere(entry) && (m_drill.isEmpty() || entry.at >= m_openedAt);
    });
    m_inForce = changesInForce(here);
    m_splits.clear();
    for (const InForce &change : m_inForce) {
        if (const Result<ResetPlan> split = planFromJson(change.entry.plan, change.entry.id))
            m_splits[change.entry.id] = *split;
    }
}

void Remedies::settleInterrupted()
{
    for (const AuditEntry &entry : m_entries) {
        if (!isArmed(entry) && !(isHere(entry) && entry.isUnsettled()))
            continue;
        ++m_pendingJobs;
        ask(
            [entry](WritePath &path, const std::stop_token &stop) {
                return isArmed(entry) ? endIfAbandoned(entry, path) : settle(entry, path, stop);
            },
            this, [this](const Result<bool> &) { --m_pendingJobs; }); // The next round tries again.
    }
}

void Remedies::log(const QString &id, const AuditEvent &event)
{
    ask([id, event](WritePath &path, const auto &) { return path.audit().append(id, event); }, this,
        [this](const Result<> &logged) {
            if (logged) {
                readAudit();
                return;
            }
            m_problem = logged.failure();
            emit auditChanged();
        });
}

std::map<QString, Offsets> Remedies::intended() const
{
    std::map<QString, Offsets> intended;
    for (const auto &[group, intent] : m_intents) {
        if (Instant::now().utc - intent.at <= intentLasts)
            intended[group] = intent.targets;
    }
    return intended;
}

void Remedies::intend(const QString &group, const Offsets &targets, Millis at)
{
    Intent &intent = m_intents[group];
    if (at < intent.at)
        return;
    if (at - intent.at > intentLasts)
        intent.targets.clear();
    for (const auto &[id, offset] : targets)
        intent.targets[id] = offset;
    intent.at = at;
    emit intentChanged();
}

void Remedies::setUnlocked(bool isUnlocked)
{
    if (std::exchange(m_isUnlocked, isUnlocked) != isUnlocked)
        emit lockChanged();
}

} // namespace lagwarden
