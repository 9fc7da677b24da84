// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"

namespace lagwarden {

/// How much a topic's producers may write. All rates but `byteRate` are in records a second.
struct ThrottleRate
{
    std::optional<double> rate; ///< For the whole topic. Empty if it cannot be told.
    std::optional<qint64>
        byteRate; ///< The quota on each broker. Empty if no record could be sized.
    std::optional<double> produceRate;
    double ratePerBroker = 0;
    qint64 brokers = 0;
};

/// Finds the highest rate at which today's members drain the backlog in time.
Result<ThrottleRate> rateToDrain(const QString &name, const QString &topic, Millis within,
                                 const PlanContext &context);
/// Works out what a quota that the operator has chosen will let through.
ThrottleRate rateUnder(qint64 byteRate, const GroupLag &group, const QString &topic,
                       const PlanContext &context);

} // namespace lagwarden
