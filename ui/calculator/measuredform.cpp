// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/measuredform.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "ui/calculator/inputfield.h"
#include "ui/theme/layouts.h"

#include <algorithm>

namespace lagwarden {

using Kind = InputField::Kind;

MeasuredForm::MeasuredForm(QWidget *parent)
    : QWidget(parent)
    , m_backlog(new InputField(Tr::tr("Backlog"), Kind::Count))
    , m_production(new InputField(Tr::tr("Production"), Kind::Rate))
    , m_hottest(new InputField(Tr::tr("Hottest partition"), Kind::Rate, Tr::tr("even")))
    , m_consumerRate(new InputField(Tr::tr("Per consumer"), Kind::PositiveRate))
    , m_consumers(new InputField(Tr::tr("Consumers now"), Kind::Whole))
    , m_partitions(new InputField(Tr::tr("Partitions", "count"), Kind::PositiveWhole))
    , m_retention(new InputField(Tr::tr("Retention"), Kind::PositiveDuration, Tr::tr("none")))
    , m_rebalance(new InputField(Tr::tr("Rebalance pause"), Kind::Duration, Tr::tr("none")))
{
    auto *layout = makeColumn({.owner = this, .spacing = 4}, {});
    for (InputField *field : fields()) {
        layout->addWidget(field);
        connect(field, &InputField::changed, this, &MeasuredForm::changed);
    }
    m_rebalance->follow(15, Tr::tr("assumed"));
}

std::vector<InputField *> MeasuredForm::fields() const
{
    return {m_backlog,   m_production, m_hottest,   m_consumerRate,
            m_consumers, m_partitions, m_retention, m_rebalance};
}

void MeasuredForm::follow(const GroupLag &group)
{
    const QString measured = Tr::tr("measured");
    const QString atLeast = Tr::tr("at least");
    const auto ifKnown = [](bool isKnown, double value) {
        return isKnown ? std::optional(value) : std::nullopt;
    };
    m_live = Workload::of(group);
    m_liveLoss = group.loss;
    m_rateIsLowerBound = group.capacity.isLowerBound;
    const Totals &totals = group.totals;
    m_backlog->follow(totals.backlog.value(), totals.backlog.complete() ? measured : atLeast);
    m_production->follow(totals.in.value(), totals.in.complete() ? measured : atLeast);
    m_hottest->follow(
        m_live && totals.in.value() ? std::optional(m_live->hottest().in) : std::nullopt, measured);
    m_consumerRate->follow(group.capacity.perMember, m_rateIsLowerBound ? atLeast : measured);
    // Kafka does not know how many read for a group that has no members.
    const bool hasHiddenReaders = group.members.empty() && (group.neverJoined || group.committing);
    m_consumers->follow(
        ifKnown(group.membersKnown && !hasHiddenReaders, double(group.members.size())), measured);
    m_partitions->follow(ifKnown(m_live.has_value(), totals.backlog.known), measured);

    std::optional<double> retention;
    for (const TopicLag &topic : group.topics) {
        if (!topic.left && topic.retention)
            retention = std::min(retention.value_or(1e18), toSeconds(*topic.retention));
    }
    m_retention->follow(retention, group.loss.isEstimate ? Tr::tr("estimate") : measured);
}

void MeasuredForm::followExample()
{
    const QString example = Tr::tr("example");
    m_backlog->follow(3'600'000, example);
    m_production->follow(2000, example);
    m_consumerRate->follow(500, example);
    m_consumers->follow(6, example);
    m_partitions->follow(24, example);
}

void MeasuredForm::restore()
{
    for (InputField *field : fields())
        field->restore();
}

std::optional<Workload> MeasuredForm::workload()
{
    const double production = m_production->value().value_or(0);
    const int partitions = int(m_partitions->value().value_or(1));
    const std::optional<double> hottest = m_hottest->isEdited() ? m_hottest->value() : std::nullopt;
    const bool fits =
        !hottest || (*hottest <= production && *hottest + 0.5 >= production / partitions);
    m_hottest->setError(fits ? QString()
                             : Tr::tr("It must be at least an even share, which is %1/s, and at "
                                      "most the whole produce rate.")
                                   .arg(formatRate(production / partitions)));
    if (!std::ranges::all_of(fields(), &InputField::isUsable))
        return std::nullopt;

    const bool keepsSkew =
        m_live && std::ssize(m_live->loads) == partitions && (hottest || !m_hottest->isEdited());
    Workload workload = keepsSkew ? *m_live : Workload::even(0, 0, partitions);
    workload.scaleBacklog(*m_backlog->value());
    workload.scaleProduction(production);
    if (hottest)
        workload.setHottest(*hottest);
    if (m_consumers->isEdited() || m_consumerRate->isEdited())
        workload.ownerRates.clear();
    if (m_consumers->isEdited()) {
        for (Workload::Load &load : workload.loads)
            load.owner.reset();
    }
    workload.consumers = int(*m_consumers->value());
    workload.consumerRate = *m_consumerRate->value();
    workload.rebalance = fromSeconds(m_rebalance->value().value_or(0));
    return workload;
}

std::optional<double> MeasuredForm::loss(const Workload &workload) const
{
    const auto changesIt = [this](const InputField *field) {
        return field != m_rebalance && field->isEdited();
    };
    const std::optional<double> live = m_liveLoss && m_liveLoss->atThisRate
                                           ? std::optional(toSeconds(*m_liveLoss->atThisRate))
                                           : std::nullopt;
    if (m_liveLoss && std::ranges::none_of(fields(), changesIt))
        return live;
    const std::optional<double> summed =
        m_retention->value() ? lossToday(workload, fromSeconds(*m_retention->value()))
                             : std::nullopt;
    // The sum knows nothing of size retention or of real timestamps, so it may not put the loss
    // off.
    if (live && !m_retention->isEdited())
        return std::min(*live, summed.value_or(*live));
    return summed;
}

bool MeasuredForm::usesLowerBound() const
{
    return m_rateIsLowerBound && !m_consumerRate->isEdited();
}

} // namespace lagwarden
