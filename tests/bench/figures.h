// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QProcess>

#include <functional>
#include <vector>

namespace lagwarden::bench {

using Samples = std::vector<double>;

Samples sample(int count, const std::function<double()> &measure);
double millisecondsOf(const std::function<void()> &job);
double medianOf(Samples samples);
double worstOf(const Samples &samples);

void say(const QString &line);
/// Prints the median, with the range if there is one, and returns it.
double report(const QString &what, const char *unit, Samples samples);
void verdict(const QString &target, bool isMet);
/// Judges a size against a tenth of it. The figures of each are its time, and then its memory.
void compareSizes(const Samples &small, const Samples &large);
bool allTargetsMet();

double residentMegabytes(qint64 process = QCoreApplication::applicationPid());
double peakMegabytes(qint64 process = QCoreApplication::applicationPid());
double cpuSeconds(qint64 process = QCoreApplication::applicationPid());

/// Runs a part of this program in a process of its own, and returns the numbers that it prints.
Samples figuresFrom(const QStringList &arguments);

/// One of the real programs, with a new home unless one is given, for as long as this object lives.
class Program : public QProcess
{
public:
    Program(const QString &name, const QStringList &arguments, const QString &home = {});
    ~Program() override;

    /// Until the window has painted a backlog figure.
    void awaitNumbers() { awaitPaint(R"(backlog "\d)"); }
    /// Until the window's log of what it paints has this pattern.
    void awaitPaint(const QString &pattern);
};

} // namespace lagwarden::bench
