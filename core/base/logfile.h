// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace lagwarden {

/// While it lives, Qt's messages from any thread go to the log file, one a line. Warnings go to
/// stderr as well. At 1 MB the file replaces the older one beside it.
class LogFile
{
public:
    LogFile();
    ~LogFile();
    Q_DISABLE_COPY_MOVE(LogFile)

    static QString path();
};

} // namespace lagwarden
