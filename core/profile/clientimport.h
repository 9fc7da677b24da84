// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <QDir>
#include <optional>

namespace lagwarden {

/// What was taken from a client's configuration file. Its messages hold no secret.
struct ImportedClient
{
    struct Ignored
    {
        QString key; ///< It reads `line N` where the key may be a piece of a secret.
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
    QStringList sources;           ///< The files and variables that config providers have read.

    std::optional<Failure> blocker() const;
    /// Says what is read or contacted besides the file and the brokers.
    std::vector<Failure> remarks() const;
    /// Returns the settings and `bootstrap.servers`. A secret that is not to be shown reads `***`.
    ClientProperties taken(bool showsSecrets) const;
};

/// Says what a login would contact besides the brokers, for the operator to see beforehand.
std::vector<Failure> remarksOnLogin(const Access &access);

/// Imports the text of a `client.properties` or `kcat.conf`, told by its keys or else `fileName`.
/// Config providers are followed only if the file's `folder` is given.
Result<ImportedClient> importClient(const QString &text, const QString &fileName,
                                    const std::optional<QDir> &folder = {});
/// Imports a file of at most 1 MB. Only this one finds and checks the key stores that it names.
Result<ImportedClient> importClientFile(const QString &path);

} // namespace lagwarden
