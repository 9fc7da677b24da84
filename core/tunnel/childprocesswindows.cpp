// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/childprocess.h"

#include <QDir>
#include <QProcess>

#include <windows.h>

namespace lagwarden {
namespace {

/// Windows ends the processes of this job when its handle is closed, as it is when we end.
HANDLE jobOfChildren()
{
    static const HANDLE job = [] {
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
        return made;
    }();
    return job;
}

} // namespace

void startChild(QProcess &process, const QString &program, const QStringList &arguments,
                const QString &folder)
{
    QDir().rmdir(folder); // It is for a socket's file, which there is none of here.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *made) { made->flags |= CREATE_NEW_PROCESS_GROUP; });
    process.start(program, arguments);
    if (const HANDLE child =
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(process.processId()))) {
        AssignProcessToJobObject(jobOfChildren(), child);
        CloseHandle(child);
    }
}

void endChild(QProcess &process)
{
    process.kill();
}

} // namespace lagwarden
