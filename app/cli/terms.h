// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/approval.h"

class QCommandLineParser;

namespace lagwarden::cli {

/// The options that every command that changes a cluster shares.
struct Terms
{
    bool executes = false;
    Approval approval; ///< All but the fingerprint.
    std::optional<Millis> quietTime;
    Millis wait{};
    Millis watch{};
};

void addTermsOptions(QCommandLineParser &parser);
Result<Terms> chosenTerms(const QCommandLineParser &parser, bool hasSavedPlan);

/// QCommandLineParser lets the last of several win, which hides a mistake.
Result<> checkGivenOnce(const QCommandLineParser &parser, const QStringList &repeatable);

} // namespace lagwarden::cli
