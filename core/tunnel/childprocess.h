// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QProcess;

namespace lagwarden {

/// Starts a program that ends when this one does, even by a crash, and that ignores Ctrl+C, a
/// hang-up and SIGTERM: a change that is interrupted still needs its tunnel to put things back.
/// `folder` is removed when the program has ended.
void startChild(QProcess &process, const QString &program, const QStringList &arguments,
                const QString &folder);
/// Ends a program that startChild() started. The process says when it has finished.
void endChild(QProcess &process);

} // namespace lagwarden
