// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <optional>

namespace lagwarden {

/// What was taken from a client's configuration file. Its words hold no secret.
struct ImportedClient
{
    struct Ignored
    {
        QString key; ///< Or `line N`, where the key may be a piece of a secret.
        QString why;
    };
    struct Problem : Failure
    {
        bool blocks = false; ///< The file cannot be used as it is.
    };

    QStringList servers;
    Access access;
    std::vector<Ignored> ignored;
    std::vector<Problem> problems; ///< Those that block come first.

    std::optional<Failure> blocker() const;
    /// The settings and `bootstrap.servers`. A secret that is not to be shown reads `***`.
    ClientProperties taken(bool showsSecrets) const;
};

/// Whom a login would turn to besides the brokers, for the operator to see beforehand.
std::vector<Failure> remarksOnLogin(const Access &access);

/// Java's `client.properties` or `kcat.conf`, told apart by their keys and else by `fileName`.
/// It touches no file.
Result<ImportedClient> importClient(const QString &text, const QString &fileName);
/// The same from a file of at most 1 MB. It also finds and checks the stores that are named.
Result<ImportedClient> importClientFile(const QString &path);

} // namespace lagwarden
