// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/disks.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

QString diskLackText(const BrokerDetail &broker)
{
    if (broker.fault == Fault::Denied)
        return Tr::tr("Disks need Describe on the cluster.");
    if (broker.fault == Fault::Unsupported)
        return Tr::tr("This cluster does not tell of its disks.");
    if (broker.fault != Fault::None)
        return Tr::tr("The broker has not told of its disks.");
    const auto isUnsized = [](const Disk &disk) { return !disk.isOffline && !disk.totalBytes; };
    return std::ranges::any_of(broker.disks, isUnsized)
               ? Tr::tr("A disk's size needs Kafka 3.3 or later.")
               : QString();
}

QString diskNextStep()
{
    return Tr::tr("Enlarge the disk, throttle producers, or undo a longer retention. A full disk "
                  "stops its broker.");
}

QString diskGrowthText(const Disk &disk)
{
    if (!disk.growth)
        return disk.usableBytes ? Tr::tr("measuring") : unknownMark;
    return Tr::tr("%1/h").arg((*disk.growth < 0 ? u"−"_s : QString())
                              + formatBytes(std::abs(*disk.growth) * 3600));
}

QString fullInText(const Disk &disk)
{
    if (!disk.fullIn)
        return disk.growth ? Tr::tr("not filling") : diskGrowthText(disk);
    return *disk.fullIn > 365 * 24h
               ? Tr::tr("over a year")
               : (disk.isEarly ? u"≈ "_s : QString()) + formatDuration(*disk.fullIn);
}

QString largestTopicsText(const Disk &disk, size_t max)
{
    QStringList parts;
    for (const auto &[topic, bytes] :
         std::span(disk.largestTopics).first(std::min(max, disk.largestTopics.size())))
        parts << printable(topic) + u' ' + formatBytes(double(bytes));
    return parts.join(u", "_s);
}

} // namespace lagwarden
