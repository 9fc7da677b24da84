// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

/// Each prints its figures. A target that is missed is noted by verdict().
namespace lagwarden::bench {

void measureStartup();
void measureCluster(const QString &port, const QString &exporter);
void measureFaults();
void measureMetrics();
void measurePast();
void measureDrill();
/// One size, in a process of its own so that its memory is its own. Prints for measureDrill().
void runDrillOf(int groups);
void measureDay();
void measureHeatmap();
void measureHistory();
void measureWall();

} // namespace lagwarden::bench
