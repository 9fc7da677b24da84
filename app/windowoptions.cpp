// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/windowoptions.h"

#include "core/base/text.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden {

void addWindowOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("An incident dashboard for Apache Kafka consumer lag."));
    addClusterOptions(parser);
    parser.addOptions({
        {wallOption, Tr::tr("Show the war-room screen alone. --group pins a group, and --profile "
                            "can be repeated.")},
        {monitorOption,
         Tr::tr("Show the war-room screen on this monitor. Give its name, or its number from 1."),
         u"MONITOR"_s},
        {prometheusOption, Tr::tr("Fill the time before launch from this Prometheus."), u"URL"_s},
        {zoneOption, Tr::tr("Show times in this zone, such as UTC or Europe/Berlin."), u"ZONE"_s},
    });
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A recording or incident to replay."),
                                 u"[FILE]"_s);
}

} // namespace lagwarden
