// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/writepath.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/runbook/consumercommand.h"
#include "core/runbook/teamfiles.h"

#include <QFile>
#include <QLockFile>
#include <QScopeGuard>
#include <QUuid>

namespace lagwarden {
namespace {

Guard storageGuardFor(const Result<> &outcome)
{
    const Guard guard{u"backup"_s, Tr::tr("Backup can be saved")};
    return outcome ? guard.with(Guard::Pass, Tr::tr("It is written just before the change"))
                   : guard.with(Guard::Fail, outcome.failure().text());
}

QString randomId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(8);
}

QString planKeyOf(const Proposal &proposal)
{
    return QString::fromLatin1(proposal.identity.toHex());
}

} // namespace

WritePath::WritePath(const ClusterReader &reader, Profile profile, ClusterTraits traits)
    : m_profile(std::move(profile))
    , m_traits(std::move(traits))
    , m_inspector(reader.makeInspector())
    , m_writer(reader.makeWriter())
    , m_surroundings(Surroundings::of(reader, m_profile.connectWithRoute(), m_profile.kubernetes))
{}

QString WritePath::backupDirectory()
{
    return dataDirectory() + u"/backups"_s;
}

std::unique_ptr<QLockFile> WritePath::lock(const QString &clusterId, const QString &subject)
{
    auto file = std::make_unique<QLockFile>(
        u"%1/%2.lock"_s.arg(dataDirectory(), fileStemFor(clusterId + u' ' + subject)));
    file->setStaleLockTime(0); // Stale only when its process is gone.
    // Another process may hold it for a moment, to see whether a writer is still alive.
    return file->tryLock(200) ? std::move(file) : nullptr;
}

bool WritePath::isHere(const AuditEntry &entry, const QString &clusterId) const
{
    return entry.clusterId == clusterId && entry.traits() == m_traits;
}

Result<std::vector<AuditEntry>> WritePath::changesOn(const QString &clusterId)
{
    Result<std::vector<AuditEntry>> entries = m_audit.entries();
    if (entries)
        std::erase_if(*entries, [&](const AuditEntry &entry) { return !isHere(entry, clusterId); });
    return entries;
}

WritePolicy WritePath::policyFor(const Proposal &proposal) const
{
    QStringList groups = proposal.groups;
    if (proposal.subjectKind == Proposal::OfGroup)
        groups << proposal.subject;
    return TeamFiles::load().policyFor(m_profile, groups);
}

Guards WritePath::recordGuards(const Proposal &proposal)
{
    const Guard storage = storageGuard();
    if (storage.state != Guard::Pass)
        return {storage};
    const Guards ofTeam = teamGuards(proposal); // It may bring in a colleague's use of the plan.
    return Guards{storage} + notPassing({firstUseGuard(proposal)}) + ofTeam;
}

Guards WritePath::teamGuards(const Proposal &proposal)
{
    const TeamStatus status = m_traits.outlivesProgram() ? m_team.run() : TeamStatus();
    if (!status.isOn)
        return {};
    const Result<std::vector<AuditEntry>> changes = changesOn(proposal.clusterId);
    Claims claims = claimsIn(m_team.store().states());
    // Consumers that this computer has stopped must not stay down for a change that only waits.
    if (changes && std::ranges::any_of(*changes, [&proposal](const AuditEntry &entry) {
            return entry.id == proposal.follows && entry.isOwn && entry.awaitsSecondHalf();
        }))
        std::erase_if(claims, [](const Claim &claim) { return !claim.isWriting; });
    return Guards{aloneInTeamGuard(proposal, status, claims)}
           + (changes ? notPassing({notOvertakenGuard(proposal, *changes)}) : Guards());
}

Guard WritePath::storageGuard()
{
    const QString trial = u"%1/trial-%2"_s.arg(backupDirectory(), randomId());
    const Result<> written = writeFile(trial, "trial");
    QFile::remove(trial);
    return storageGuardFor(written ? m_audit.open() : written);
}

/// A command from a shell's history must not rewind the group a second time.
Guard WritePath::firstUseGuard(const Proposal &proposal)
{
    const Guard guard{u"first-use"_s, Tr::tr("Plan not used before")};
    const Result<std::vector<AuditEntry>> entries = m_audit.entries();
    if (!entries)
        return guard.with(Guard::Fail, entries.failure().text());
    const QString key = planKeyOf(proposal);
    for (const AuditEntry &entry : *entries) {
        if (entry.planKey == key && entry.outcome() != Outcome::NotApplied)
            return guard.with(
                Guard::Fail, Tr::tr("It was applied as change %1. Make a new plan.").arg(entry.id));
    }
    return guard.with(Guard::Pass, {});
}

AuditEntry WritePath::entryFor(const Change &change, const Approval &approval) const
{
    const Proposal proposal = change.proposal();
    AuditEntry entry{
        .id = randomId(),
        .at = Instant::now().utc,
        .kind = proposal.kind,
        .clusterId = proposal.clusterId,
        .cluster = m_profile.name,
        .servers = viaBastion(m_profile.bootstrapServers.join(u','), m_profile.access.ssh),
        .drill = m_traits.drill,
        .subject = proposal.subject,
        .who = approval.operatorName.simplified(),
        .login = loginName() + u'@' + QSysInfo::machineHostName(),
        .reason = approval.reason.trimmed(),
        .check = codeOf(approval.check),
        .reviewer = approval.check == Approval::Solo ? QString() : approval.reviewer.simplified(),
        .planKey = planKeyOf(proposal),
        .plan = change.json(),
        .follows = proposal.follows};
    for (const Question question : proposal.questions)
        entry.answers[codeOf(question)] = approval.answers.contains(question)
                                              ? approval.answers.at(question).trimmed()
                                              : QString();
    return entry;
}

ChangeReport WritePath::apply(const Change &change, const Approval &approval,
                              WriteProgress *progress)
{
    WriteProgress unwatched;
    auto &[stopSource, recordsSent, write] = progress ? *progress : unwatched;
    const std::stop_token stop = stopSource.get_token();
    const Proposal planned = change.proposal();
    const auto refuse = [](const Guard &guard) { return ChangeReport{{guard}}; };
    if (Guards guards =
            approvalGuards(planned, approval, policyFor(planned)) + Guards{storageGuard()};
        worstOf(guards) != Guard::Pass) {
        return {std::move(guards)};
    }
    const std::unique_ptr<QLockFile> held = lock(planned.clusterId, planned.subject);
    if (!held) {
        return refuse(
            {u"alone"_s, Tr::tr("No other change under way"), Guard::Fail,
             Tr::tr("Another Lagwarden on this computer is changing the same group or topic.")});
    }
    // The claim is in the folder before the others' are read, and stays until the outcome is.
    const Claim claim{.id = randomId(),
                      .clusterId = planned.clusterId,
                      .subject = planned.subject,
                      .who = approval.operatorName.simplified(),
                      .since = Instant::now().utc,
                      .isWriting = true};
    const bool isClaimed = m_traits.outlivesProgram() && m_team.run().isOn;
    if (isClaimed)
        m_team.store().setState(claim.state(), TeamState::KeptBy::Program);
    const auto release = qScopeGuard([&] {
        if (!isClaimed)
            return;
        m_team.run();
        m_team.store().removeState(claim.id);
        m_team.run();
    });
    const Guards ofTeam = teamGuards(planned);
    if (const Guards failed = notPassing(ofTeam); !failed.empty())
        return {failed};
    if (const Guard firstUse = firstUseGuard(planned); firstUse.state != Guard::Pass)
        return refuse(firstUse);
    if (const Result<> connected = m_writer->connect(planned.clusterId); !connected)
        return refuse(
            {u"readable"_s, Tr::tr("Cluster answers"), Guard::Wait, connected.failure().text()});

    const auto hangUp = qScopeGuard([this] { m_writer->disconnect(); });

    // What the check finds may raise a question that the plan did not.
    const auto [checked, ownGuards] = change.checkBeforeWrite(*this, stop);
    const Proposal proposal = checked->proposal();
    const Guards guards =
        ownGuards + ofTeam + approvalGuards(proposal, approval, policyFor(proposal));
    if (worstOf(guards) != Guard::Pass || stop.stop_requested())
        return {guards, checked};

    AuditEntry entry = entryFor(*checked, approval);
    const Change::Backup backup = checked->backup();
    entry.backup =
        u"%1/%2Z-%3-%4.%5"_s.arg(backupDirectory(), formatUtc(entry.at, u"yyyyMMdd-HHmmss"_s),
                                 fileStemFor(entry.subject).chopped(9), entry.id, backup.suffix);
    Result<> saved = writeFile(entry.backup, backup.content);
    if (saved)
        saved = m_audit.begin(entry);
    if (!saved)
        return refuse(storageGuardFor(saved));

    if (!proposal.commandHash.isEmpty())
        giveConsent(proposal.commandHash);
    write.start();
    const WritePermit permit;
    entry.events.push_back(checked->write({permit, *m_writer, *this, entry, stop, recordsSent}));
    const Result<> logged = m_audit.append(entry.id, entry.events.back());
    return {guards, checked, entry, logged ? std::nullopt : std::optional(logged.failure())};
}

} // namespace lagwarden
