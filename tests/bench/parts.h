// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

/// Each prints its figures. A target that is missed is noted by verdict().
namespace lagwarden::bench {

void measureStartup();
void measureCluster(const QString &port, qint64 brokerProcess, const QString &exporter);
void compareColdStarts(const QString &broker, int groups);
void measureOtherTopics();
void measureLarge();
/// Polls in a process of its own so that its memory is its own. Prints for measureLarge().
void runPollsOf(const QString &broker, int groups);
void measureFaults();
void measureMetrics();
void measurePast();
void measureSearch();
void measureDrill();
/// One size, in a process of its own so that its memory is its own. Prints for measureDrill().
void runDrillOf(int groups);
void measureDay();
void measureWeek();
void measureStalls();
void measureHeatmap();
void measureHistory();
void measureWall();
void measureTeam();

} // namespace lagwarden::bench
