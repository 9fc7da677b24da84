// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/childprocess.h"

#include "core/base/text.h"

#include <QProcess>

#include <csignal>

namespace lagwarden {

/// macOS cannot signal a child when its parent dies. So a shell waits on its input, which the
/// system closes however this program ends.
void startChild(QProcess &process, const QString &program, const QStringList &arguments,
                const QString &folder)
{
    const QString script = uR"(
        trap '' INT HUP TERM
        folder=$1; shift
        exec 3<&0
        "$@" </dev/null 3<&- & child=$!
        { read -r _ <&3; kill -KILL $child; } 2>/dev/null & watcher=$!
        wait $child 2>/dev/null; status=$?
        kill -KILL $watcher 2>/dev/null
        rm -rf -- "$folder"
        exit $status)"_s;
    // librdkafka's threads block every signal, and so do those that they start. The shell would
    // then never hear that its child has ended.
    process.setChildProcessModifier([] {
        sigset_t none;
        sigemptyset(&none);
        pthread_sigmask(SIG_SETMASK, &none, nullptr);
    });
    process.start(u"/bin/sh"_s,
                  QStringList{u"-c"_s, script, u"lagwarden-tunnel"_s, folder, program} + arguments);
}

void endChild(QProcess &process)
{
    process.closeWriteChannel();
}

} // namespace lagwarden
