// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/reset/resetwizard.h"

namespace lagwarden {

struct Heading
{
    QString title;
    QString subtitle;
};

/// The session is null until a group is chosen.
Heading headingOf(ResetWizard::Step step, const ResetSession *session);

/// Its topics, and when it was read.
QString planOrigin(const ResetPlan &plan);

} // namespace lagwarden
