// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/logfile.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>

#include <mutex>

namespace lagwarden {
namespace {

constexpr qint64 maxLogBytes = 1'000'000;
constexpr qsizetype longestLogLine = 2000;

struct LogState
{
    std::recursive_mutex mutex; ///< QFile can itself warn.
    QString path;
    QtMessageHandler earlier = nullptr;
};

LogState &logState()
{
    static LogState state;
    return state;
}

void appendToLog(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    LogState &log = logState();
    const std::scoped_lock lock(log.mutex);
    if (type != QtInfoMsg && log.earlier)
        log.earlier(type, context, message);
    if (type == QtDebugMsg) // Qt's debugging output can hold what was typed.
        return;
    if (QFileInfo(log.path).size() >= maxLogBytes) {
        QFile::remove(log.path + u".old"_s);
        QFile::rename(log.path, log.path + u".old"_s);
    }
    // Opened for each line, as another window may have replaced the file.
    QFile file(log.path);
    if (file.open(QIODevice::Append | QIODevice::Text))
        file.write(u"%1Z %2 %3\n"_s
                       .arg(formatUtc(Instant::now().utc, u"yyyy-MM-ddTHH:mm:ss.zzz"_s),
                            type == QtInfoMsg ? u"info"_s : u"warning"_s,
                            shortened(message, longestLogLine))
                       .toUtf8());
}

} // namespace

LogFile::LogFile()
{
    QDir().mkpath(dataDirectory());
    const std::scoped_lock lock(logState().mutex);
    logState().path = path();
    logState().earlier = qInstallMessageHandler(appendToLog);
}

LogFile::~LogFile()
{
    qInstallMessageHandler(logState().earlier);
}

QString LogFile::path()
{
    return dataDirectory() + u"/lagwarden.log"_s;
}

} // namespace lagwarden
