// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/runtime.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lagwarden {

const GroupPod *GroupPods::podOf(const QString &memberId) const
{
    const auto found = std::ranges::find_if(
        pods, [&](const GroupPod &one) { return one.members.contains(memberId); });
    return found == pods.end() ? nullptr : &*found;
}

QString ambiguityText(const GroupPods &pods)
{
    return pods.ambiguous.empty()
               ? QString()
               : Tr::tr("These members could be in more than one pod, so they are not matched: %1.")
                     .arg(pods.ambiguous.size());
}

bool restartsLately(const Pod &pod, Millis now)
{
    // The kubelet waits at most 5 min between two starts, and forgets a crash after 10.
    return pod.state != u"Terminating"
           && (pod.isCrashLooping() || (pod.restarts > 0 && pod.exitedAt > now - 10min));
}

QString exitText(const Pod &pod)
{
    return pod.exitCode ? Tr::tr("%1 (exit code %2)")
                              .arg(pod.exitReason, QString::number(*pod.exitCode))
                              .trimmed()
                        : QString();
}

QString printableLines(const QString &text)
{
    static const QRegularExpression colour(uR"(\x1b\[[0-9;]*m|\r)"_s);
    QStringList lines = QString(text).remove(colour).replace(u'\t', u"    "_s).split(u'\n');
    for (QString &line : lines)
        line = shortened(line, 1000);
    return lines.join(u'\n');
}

QString taskName(int number)
{
    return number == ConnectTask::ofConnector ? Tr::tr("The connector")
                                              : Tr::tr("Task %1").arg(number);
}

QString rootCauseOf(const QString &trace)
{
    // The causes of a suppressed exception are indented, and are not in the chain.
    constexpr QStringView mark = u"\nCaused by: ";
    const qsizetype last = trace.lastIndexOf(mark);
    return shortened(trace.mid(last < 0 ? 0 : last + mark.size()).section(u'\n', 0, 0).trimmed(),
                     300);
}

QString rootClassOf(const QString &trace)
{
    static const QRegularExpression className(uR"(\A(?:\w+\.)+([A-Z][\w$]*)(?::|\z))"_s);
    return className.match(rootCauseOf(trace)).captured(1);
}

} // namespace lagwarden
