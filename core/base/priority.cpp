// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/priority.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace lagwarden {

void yieldToWindow()
{
#ifdef Q_OS_LINUX
    // Linux ignores Qt's priorities, but keeps a nice value for each thread.
    [[maybe_unused]] const int niceness = nice(5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace lagwarden
