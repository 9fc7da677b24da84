// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

namespace lagwarden {

/// A record after a stuck commit that differs from its neighbours. Like all in this file, it holds
/// nothing of the record's content, so it may go into alarms and incidents.
struct Suspect
{
    enum Reason { Undecodable, UnknownSchema, OtherFormat, OtherSchema, Tombstone, Large };

    Reason reason = Undecodable;
    bool isInKey = false;
    qint64 offset = 0;
    qint64 alike = 0; ///< How many more like it were seen behind it.
    QString schema;
    qint64 size = 0;
    qint64 usualSize = 0;

    /// Whether any consumer is likely to fail on it, and not only a careless one.
    bool isStrong() const { return reason <= OtherFormat; }
};

/// The first record after a commit with a schema that those before it lack.
struct NewSchema
{
    QString id;
    qint64 offset = 0;
    std::optional<Millis> at;
};

/// What was found among the records that follow a commit.
struct SuspectReport
{
    TopicPartition partition;
    qint64 commit = 0;
    Fault fault = Fault::None;
    qint64 scanned = 0;
    bool isWhole = false;          ///< The whole backlog was looked through.
    std::vector<Suspect> suspects; ///< The likeliest comes first.
    std::vector<NewSchema> newSchemas;
    QString schemaProblem; ///< Why records could not be decoded, which is not held against them.

    /// A skip reaches this far past the commit. Records beyond it are only counted.
    static constexpr qint64 reach = 10'000;
};

/// Gives a stable code for scripts.
QString codeOf(Suspect::Reason reason);
/// Gives a clause such as "its value cannot be decoded".
QString reasonText(const Suspect &suspect);
/// Says in whole sentences which record is suspected and how many more are like it, or that none
/// is.
QString suspectText(const SuspectReport &report);

} // namespace lagwarden
