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
    QStringList allowedCommands; ///< Their codes.

    /// Whether the operator has typed the code of the command with this consent.
    bool allows(const QString &consent) const;
};

/// For a change to offsets.
void addTermsOptions(QCommandLineParser &parser);
/// For any other, without the options that only offsets need.
void addRemedyTermsOptions(QCommandLineParser &parser);
Result<Terms> chosenTerms(const QCommandLineParser &parser, bool hasSavedPlan);

/// QCommandLineParser lets the last of several win, which hides a mistake.
Result<> checkGivenOnce(const QCommandLineParser &parser, const QStringList &repeatable = {});

} // namespace lagwarden::cli
