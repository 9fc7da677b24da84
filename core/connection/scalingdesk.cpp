// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/scalingdesk.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cures/cure.h"

namespace lagwarden {

ScalingDesk::ScalingDesk(Remedies &remedies)
    : m_remedies(remedies)
{
    connect(&remedies, &Remedies::auditChanged, this, &ScalingDesk::dropEnded);
}

ScalingDesk::~ScalingDesk()
{
    for (auto &[group, arming] : m_armings) {
        arming.stop.request_stop();
        m_remedies.log(arming.scaler.changeId(), endingEvent(Ending::ProgramEnded));
    }
}

void ScalingDesk::watch(const RemedyPlan &scale, const QString &changeId)
{
    m_watches.insert_or_assign(scale.subject, ScaleWatch(scale, changeId, 30s));
}

void ScalingDesk::arm(const RemedyPlan &arming, const QString &changeId, const Approval &approval)
{
    std::unique_ptr<QLockFile> lock = AutoScaler::lock(arming.clusterId, arming.subject);
    if (!lock) {
        m_remedies.log(changeId, endingEvent(Ending::StepFailed));
        return;
    }
    m_watches.erase(arming.subject);
    m_armings.insert_or_assign(arming.subject,
                               Arming{{arming, changeId}, approval, std::move(lock)});
}

void ScalingDesk::switchOff()
{
    std::set<QString> ids;
    for (auto &[group, arming] : std::exchange(m_armings, {})) {
        arming.stop.request_stop(); // A step may be waiting for its turn.
        ids.insert(arming.scaler.changeId());
    }
    for (const AuditEntry &entry : m_remedies.entries()) {
        if (isArmed(entry))
            ids.insert(entry.id);
    }
    for (const QString &id : ids)
        m_remedies.log(id, endingEvent(Ending::ByOperator));
}

void ScalingDesk::dropEnded()
{
    for (const AuditEntry &entry : m_remedies.entries()) {
        const auto arming = m_armings.find(entry.subject);
        if (arming != m_armings.end() && arming->second.scaler.changeId() == entry.id
            && entry.ending())
            m_armings.erase(arming);
    }
    // A later change of the members is someone's intent, and undoes nothing.
    std::erase_if(m_watches, [this](const auto &watch) {
        const std::vector<AuditEntry> &entries = m_remedies.entries();
        const auto its = std::ranges::find(entries, watch.second.changeId(), &AuditEntry::id);
        return its != entries.end()
               && std::any_of(entries.begin(), its, [&](const AuditEntry &later) {
                      return later.subject == watch.first && m_remedies.isHere(later)
                             && later.kind != u"throttle";
                  });
    });
}

void ScalingDesk::follow(const AssessmentPtr &assessment)
{
    for (auto &[name, watch] : m_watches) {
        const GroupLag *group = assessment->failure ? nullptr : assessment->find(name);
        if (const std::optional<AuditEvent> verdict =
                group ? watch.note(*group, assessment->at.steady) : std::nullopt)
            m_remedies.log(watch.changeId(), *verdict);
    }
    for (auto next = m_armings.begin(); next != m_armings.end();) {
        auto &[group, arming] = *next++; // Obeying may end it.
        obey(QString(group), arming.scaler.decide(*assessment));
    }
}

void ScalingDesk::obey(const QString &group, const AutoScaler::Orders &orders)
{
    for (const auto &[id, event] : orders.log)
        m_remedies.log(id, event);
    Arming &arming = m_armings.at(group);
    if (arming.scaler.ending()) {
        m_stops.push_back(
            {arming.scaler.ending() <= Ending::Expired ? Severity::Warning : Severity::Critical,
             Tr::tr("Auto-scaling of %1 is over: %2")
                 .arg(shortened(group, 80), arming.scaler.status()),
             Tr::tr("The consumers stay as they are.")});
        arming.stop.request_stop();
        m_armings.erase(group);
        emit changed();
    } else if (orders.step) {
        m_remedies.ask(
            [step = *orders.step, approval = arming.approval, stop = arming.stop.get_token()](
                WritePath &path, const auto &) { return applyRemedy(step, approval, path, stop); },
            this,
            [this, step = *orders.step, id = arming.scaler.changeId()](const ChangeReport &report) {
                m_remedies.readAudit();
                if (const auto its = m_armings.find(step.subject);
                    its != m_armings.end() && its->second.scaler.changeId() == id)
                    obey(step.subject, its->second.scaler.noteStep(step, report));
            });
    }
}

std::optional<Notice> ScalingDesk::noticeOn(const AuditEntry &entry) const
{
    if (const auto watch = m_watches.find(entry.subject);
        watch != m_watches.end() && watch->second.changeId() == entry.id)
        return watch->second.notice();
    if (entry.kind != u"auto-scale" || entry.outcome() != Outcome::Applied)
        return std::nullopt;
    if (entry.ending())
        return Notice{Severity::Warning, Tr::tr("Auto-scaling is over"),
                      endingText(entry.ending()->detail)};
    const auto arming = m_armings.find(entry.subject);
    const Millis until = entry.at + fromSeconds(entry.plan[u"terms"][u"for_s"].toDouble());
    return Notice{
        Severity::Warning,
        Tr::tr("Auto-scaling %1 until %2 UTC")
            .arg(shortened(entry.subject, 60), formatUtc(until, u"HH:mm"_s)),
        !m_remedies.isHere(entry)   ? Tr::tr("It is on %1.").arg(shortened(entry.cluster, 60))
        : arming == m_armings.end() ? Tr::tr("It runs in another Lagwarden on this computer.")
                                    : arming->second.scaler.status()};
}

void ScalingDesk::dismissStops()
{
    m_stops.clear();
    emit changed();
}

} // namespace lagwarden
