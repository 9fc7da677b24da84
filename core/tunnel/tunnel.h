// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/http.h"
#include "core/base/result.h"

#include <QStringList>

#include <optional>

/// Reaches addresses behind a bastion with the system's ssh. `bastion` is what the user would type
/// after `ssh`. There is one login for each, which starts when it is first needed and ends after a
/// minute without use, or with the program. All of this is safe on any thread.
namespace lagwarden::tunnel {

/// Names the bastion in the environment of the program that ssh runs to ask the user something.
inline constexpr auto askingVariable = "LAGWARDEN_SSH_ASKS";

/// Reads `host`, `user@host`, or either with a port, even with `ssh` in front. Empty is no bastion.
Result<QString> parseBastion(const QString &text);

/// Has ssh put its questions through this program, and not on a terminal.
void askWith(const QString &program);

/// Returns an address on loopback that leads to this `host:port`. It does not wait for the login.
Result<QString> forward(const QString &bastion, const QString &address);
/// Begins to log in now, even if that has just failed.
void retry(const QString &bastion);
/// Does the same, and waits up to two minutes for the user's answers.
Result<> logIn(const QString &bastion, const std::function<bool()> &givesUp);
/// Says why the tunnel is down, or else why the bastion could not reach one of the addresses.
std::optional<Failure> problem(const QString &bastion, const QStringList &addresses = {});

/// Has `send` send the request through the bastion, if there is one. The server is still asked
/// for by its own name, and its certificate is checked against that.
HttpReply through(const QString &bastion, QNetworkRequest request,
                  const std::function<HttpReply(const QNetworkRequest &)> &send);

} // namespace lagwarden::tunnel
