// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/bench/figures.h"

#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>
#include <unistd.h>

namespace lagwarden::bench {
namespace {

bool hasMissed = false;

QString procFile(qint64 process, const QString &name)
{
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program that was being measured has gone.");
    return file.readAll();
}

double megabytesAfter(const QString &label, qint64 process)
{
    return procFile(process, "status").section(label, 1).section("kB", 0, 0).toDouble() * 1024
           / 1e6;
}

} // namespace

Samples sample(int count, const std::function<double()> &measure)
{
    Samples samples(count);
    std::ranges::generate(samples, measure);
    return samples;
}

double millisecondsOf(const std::function<void()> &job)
{
    QElapsedTimer timer;
    timer.start();
    job();
    return double(timer.nsecsElapsed()) / 1e6;
}

double worstOf(const Samples &samples)
{
    return std::ranges::max(samples);
}

void say(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

double medianOf(Samples samples)
{
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

double report(const QString &what, const char *unit, Samples samples)
{
    std::ranges::sort(samples);
    const auto text = [](double value) {
        return QString::number(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
    };
    const double median = medianOf(samples);
    QString line = QString("%1 %2 %3").arg(what, -56).arg(text(median), 7).arg(unit);
    if (samples.size() > 1)
        line += QString(" (%1 to %2, of %3)")
                    .arg(text(samples.front()), text(samples.back()))
                    .arg(samples.size());
    say(line);
    return median;
}

void verdict(const QString &target, bool isMet)
{
    say((isMet ? "  met: " : "  MISSED: ") + target);
    hasMissed = hasMissed || !isMet;
}

void compareSizes(const Samples &small, const Samples &large)
{
    verdict("at most 11",
            report("Ten times the size takes", "times as long", {large.at(0) / small.at(0)}) <= 11);
    verdict("at most 11", report("And", "times the memory", {large.at(1) / small.at(1)}) <= 11);
}

bool allTargetsMet()
{
    return !hasMissed;
}

double residentMegabytes(qint64 process)
{
    return megabytesAfter("VmRSS:", process);
}

double peakMegabytes(qint64 process)
{
    return megabytesAfter("VmHWM:", process);
}

double cpuSeconds(qint64 process)
{
    const QStringList fields = procFile(process, "stat").section(") ", -1).split(' ');
    return (fields.at(11).toDouble() + fields.at(12).toDouble()) / double(sysconf(_SC_CLK_TCK));
}

Samples figuresFrom(const QStringList &arguments)
{
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), arguments);
    if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit
        || child.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(arguments.join(' ')),
               child.readAllStandardError().data());
    Samples figures;
    for (const QByteArray &word : child.readAll().split(' '))
        figures.push_back(word.trimmed().toDouble());
    return figures;
}

Program::Program(const QString &name, const QStringList &arguments, const QString &home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LAGWARDEN_HOME", home.isEmpty() ? testing::freshHome() : home);
    environment.insert("QT_LOGGING_RULES", "lagwarden.paint.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    setProcessEnvironment(environment);
    setStandardOutputFile(nullDevice());
    setReadChannel(StandardError);
    start(testing::programPath(name), arguments);
    waitForStarted();
}

Program::~Program()
{
    kill();
    waitForFinished();
}

void Program::awaitPaint(const QString &pattern)
{
    const QRegularExpression line("lagwarden\\.paint: " + pattern);
    const QDeadlineTimer deadline(30s);
    for (QString log; !log.contains(line); log += readAll()) {
        if (deadline.hasExpired() || !waitForReadyRead(30'000))
            qFatal("The window did not paint %s: %s", qPrintable(pattern), qPrintable(log));
    }
}

} // namespace lagwarden::bench
