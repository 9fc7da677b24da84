// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

#include <functional>
#include <optional>

/// A profile's secrets. They are known for as long as the program runs, and never go to a file.
/// For the main thread only.
namespace lagwarden {

/// Callbacks through which a program asks or warns its operator while it connects.
struct Prompts
{
    std::function<std::optional<QString>(const QString &cluster, const QString &label)> ask =
        [](const QString &, const QString &) { return std::nullopt; };
    std::function<void(const Failure &)> warn = [](const Failure &) {};
    /// On a terminal, ssh's questions must be answered before a poll's time begins to run.
    std::function<void(const QString &bastion)> logIn = [](const QString &) {};
};
Prompts &prompts();

/// Fills in each secret from its source, and asks for those that are not there. What stays unknown
/// fails the connection with a message that says so.
Profile withSecrets(Profile profile);
/// Fills in only the secrets that are known by now, or are in the environment.
Profile withKnownSecrets(Profile profile);
/// Carries the secrets that were not typed anew over to the edited profile. A password does not go
/// to another cluster, user, token server or schema registry.
Profile withSecretsOf(Profile former, Profile edited);
/// Forgets the secrets held in memory, so that they are read or asked for anew.
void forgetSecrets(const Profile &profile);

/// Remembers the secrets for this run, and stores those whose source is the keychain.
Result<> keepSecrets(const Profile &profile);
/// Deletes the keychain entry, unless `successor` uses the same one or still lacks a secret.
void dropSecrets(const Profile &profile, const Profile &successor = {});

} // namespace lagwarden
