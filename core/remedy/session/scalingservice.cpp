// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/scalingservice.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/scaling/arming.h"

namespace lagwarden {

ScalingService::ScalingService(ChangeService &changeService)
    : m_changeService(changeService)
{
    connect(&changeService, &ChangeService::auditChanged, this, &ScalingService::dropEnded);
}

ScalingService::~ScalingService()
{
    for (auto &[group, arming] : m_armings) {
        arming.progress->stop.request_stop();
        m_changeService.log(arming.scaler.changeId(), endingEvent(Ending::ProgramEnded));
    }
}

void ScalingService::adopt(const ChangeReport &report, const Approval &approval)
{
    const QString &id = report.entry.id;
    const QString &group = report.entry.subject;
    if (report.outcome() != Outcome::Applied)
        return;
    if (const auto *scale = dynamic_cast<const ScalePlan *>(report.change.get()))
        m_watches.insert_or_assign(group, ScaleWatch(*scale, id, m_measureFor));
    const auto *arming = dynamic_cast<const AutoScalePlan *>(report.change.get());
    if (!arming)
        return;
    m_watches.erase(group);
    if (std::unique_ptr<QLockFile> lock = lockAutoScaling(arming->clusterId, group))
        m_armings.insert_or_assign(group, Arming{{*arming, id}, approval, std::move(lock)});
    else
        m_changeService.log(id, endingEvent(Ending::StepFailed));
}

void ScalingService::switchOff(const QString &changeId)
{
    const auto isMeant = [&changeId](const QString &id) {
        return changeId.isEmpty() || id == changeId;
    };
    std::set<QString> ids;
    for (const auto &[group, arming] : m_armings) {
        if (!isMeant(arming.scaler.changeId()))
            continue;
        arming.progress->stop.request_stop(); // A step may be waiting for its turn.
        ids.insert(arming.scaler.changeId());
    }
    std::erase_if(m_armings, [&ids](const auto &arming) {
        return ids.contains(arming.second.scaler.changeId());
    });
    for (const AuditEntry &entry : m_changeService.entries()) {
        if (isArmed(entry) && isMeant(entry.id) && (entry.isOwn || m_changeService.isHere(entry)))
            ids.insert(entry.id);
    }
    for (const QString &id : ids)
        m_changeService.log(id, endingEvent(Ending::ByOperator));
}

const ScaleWatch *ScalingService::watchOf(const AuditEntry &entry) const
{
    const auto watch = m_watches.find(entry.subject);
    return watch != m_watches.end() && watch->second.changeId() == entry.id ? &watch->second
                                                                            : nullptr;
}

void ScalingService::dropEnded()
{
    for (const AuditEntry &entry : m_changeService.entries()) {
        const auto arming = m_armings.find(entry.subject);
        if (arming != m_armings.end() && arming->second.scaler.changeId() == entry.id
            && entry.ending())
            m_armings.erase(arming);
    }
    // A later change of the members is someone's intent, and undoes nothing.
    std::erase_if(m_watches, [this](const auto &watch) {
        const std::vector<AuditEntry> &entries = m_changeService.entries();
        const auto its = std::ranges::find(entries, watch.second.changeId(), &AuditEntry::id);
        return its != entries.end()
               && std::any_of(entries.begin(), its, [&](const AuditEntry &later) {
                      return later.subject == watch.first && m_changeService.isHere(later)
                             && later.kind != u"throttle";
                  });
    });
}

void ScalingService::follow(const AssessmentPtr &assessment)
{
    for (auto &[name, watch] : m_watches) {
        const GroupLag *group = assessment->failure ? nullptr : assessment->find(name);
        if (const std::optional<AuditEvent> verdict =
                group ? watch.note(*group, assessment->at.steady) : std::nullopt)
            m_changeService.log(watch.changeId(), *verdict);
    }
    for (auto next = m_armings.begin(); next != m_armings.end();) {
        auto &[group, arming] = *next++; // Carrying it out may end it.
        carryOut(QString(group), arming.scaler.decide(*assessment));
    }
}

void ScalingService::carryOut(const QString &group, const AutoScaler::Orders &orders)
{
    for (const auto &[id, event] : orders.log)
        m_changeService.log(id, event);
    Arming &arming = m_armings.at(group);
    if (arming.scaler.ending()) {
        m_stops.push_back(
            {isTrouble(*arming.scaler.ending()) ? Severity::Critical : Severity::Warning,
             Tr::tr("Auto-scaling of %1 is over: %2")
                 .arg(shortened(group, 80), arming.scaler.status()),
             Tr::tr("The consumers stay as they are.")});
        arming.progress->stop.request_stop();
        m_armings.erase(group);
        emit changed();
    } else if (orders.step) {
        m_changeService.apply(
            orders.step, arming.approval, arming.progress, this,
            [this, step = orders.step, id = arming.scaler.changeId()](const ChangeReport &report) {
                if (const auto its = m_armings.find(step->subject);
                    its != m_armings.end() && its->second.scaler.changeId() == id)
                    carryOut(step->subject, its->second.scaler.noteStep(*step, report));
            });
    }
}

std::optional<Notice> ScalingService::noticeOn(const AuditEntry &entry) const
{

    if (entry.kind != u"auto-scale" || entry.outcome() != Outcome::Applied)
        return std::nullopt;
    if (entry.ending())
        return Notice{Severity::Warning, Tr::tr("Auto-scaling is over"),
                      endingText(entry.ending()->detail)};
    const auto arming = m_armings.find(entry.subject);
    const Result<ChangePtr> plan = RemedyPlan::load<AutoScalePlan>(entry.plan, entry.id);
    const Millis until =
        entry.at + (plan ? static_cast<const AutoScalePlan &>(**plan).armedFor : 0ms);
    return Notice{
        Severity::Warning,
        Tr::tr("Auto-scaling %1 until %2")
            .arg(shortened(entry.subject, 60), formatZoned(until, u"HH:mm"_s)),
        !m_changeService.isHere(entry) ? Tr::tr("It is on %1.").arg(shortened(entry.cluster, 60))
        : !entry.isOwn ? Tr::tr("It runs on the computer of %1.").arg(shortened(entry.who, 60))
        : arming == m_armings.end() ? Tr::tr("It runs in another Lagwarden on this computer.")
                                    : arming->second.scaler.status()};
}

void ScalingService::dismissStops()
{
    m_stops.clear();
    emit changed();
}

} // namespace lagwarden
