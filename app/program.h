// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <optional>

class QCommandLineParser;

/// Start-up, argument parsing and exit, shared by the desktop and command-line programs.
namespace lagwarden {

enum ExitCode { Done = 0, Failed = 1, BadUsage = 2, Refused = 3, Unsure = 4, Alarmed = 5 };

/// Names the application, and finds the fonts and the Kerberos module that are bundled with it.
void setUpProgram();
/// Sends warnings about unsafe connections to stderr from now on, each of them once.
void warnOnStderr();

/// Returns `code` once the worker threads have ended. One that is stuck in a name look-up or on a
/// dead connection must not keep the program alive, so after 1.5 s it exits by itself.
ExitCode leave(ExitCode code);

/// Prints the failure to stderr and returns `code`.
ExitCode fail(ExitCode code, const Failure &failure);

/// Parses options, and up to `maxUnnamed` other arguments. Gives an exit code if there is nothing
/// more to do.
std::optional<ExitCode> parseArguments(QCommandLineParser &parser, const QStringList &arguments,
                                       qsizetype maxUnnamed = 0);

} // namespace lagwarden
