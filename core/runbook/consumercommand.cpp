// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/consumercommand.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/runbook/teamfiles.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace lagwarden {
namespace {

const QString consumersMark = u"{consumers}"_s;
const QString replicasMark = u"{replicas}"_s;

QString consentSetting(const QString &consent)
{
    return u"command_consents/"_s + consent;
}

/// Finds names inside an argument too: `--filename=a.yaml`, `./up.sh 3`, `scale-{replicas}.yaml`.
QFileInfoList filesNamedBy(const QStringList &words, const QString &folder)
{
    static const QRegularExpression separator(uR"([\s=,;&|<>()'"`@])"_s);
    QFileInfoList files;
    for (const QString &word : words) {
        QStringList parts = word.split(separator, Qt::SkipEmptyParts);
        parts << word << word.section(u'=', 1);
        parts.removeDuplicates();
        for (QString &part : parts) {
            const QFileInfo named(QDir(folder), part);
            const QString pattern = named.fileName()
                                        .replace(consumersMark, u"[0-9]*"_s)
                                        .replace(replicasMark, u"[0-9]*"_s);
            files << (pattern == named.fileName()
                          ? QFileInfoList{named}
                          : named.dir().entryInfoList({pattern}, QDir::Files, QDir::Name));
        }
    }
    return files;
}

/// A script's hung kubectl could otherwise act long after the change was judged.
void killWithChildren(QProcess &process)
{
#ifdef Q_OS_UNIX
    ::kill(-pid_t(process.processId()), SIGKILL);
#else
    QProcess::execute(u"taskkill"_s,
                      {u"/F"_s, u"/T"_s, u"/PID"_s, QString::number(process.processId())});
#endif
    process.waitForFinished();
}

QString consentFor(const QStringList &words, const QString &folder, const QString &cluster,
                   const QString &group)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(
        QCborArray{cluster, group, QCborArray::fromStringList(words)}.toCborValue().toCbor());
    const QString team = QFileInfo(TeamFiles::folder()).canonicalFilePath() + u'/';
    for (const QFileInfo &named : filesNamedBy(words, folder)) {
        // Only what is shared: the settings folder also holds files that change by themselves.
        QFile file(named.filePath());
        if (named.isFile() && named.canonicalFilePath().startsWith(team)
            && file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

Result<ConsumerCommand> ConsumerCommand::load(QStringList Runbook::*which, const QString &cluster,
                                              const QString &group)
{
    const QString key =
        std::ranges::find(runbookFields(), RunbookField::Member(which), &RunbookField::member)->key;
    const TeamFiles team = TeamFiles::load();
    const TeamFiles::RunbookFile *file = team.fileFor(cluster, group);
    if (file && !file->runbook)
        return file->runbook.failure();
    // A runbook that fits by a pattern or another letter case protects this group, but its commands
    // may be another's.
    const QStringList words =
        file && file->runbook->group == group ? *file->runbook.*which : QStringList();
    if (words.isEmpty() || words.front().trimmed().isEmpty())
        return Failure{Tr::tr("No runbook gives group %1 a %2.").arg(shortened(group, 80), key),
                       Tr::tr("Set one: Incident, Group's runbook.")};
    const QString arguments = words.mid(1).join(u' ');
    if (which == &Runbook::scaleCommand && !arguments.contains(consumersMark)
        && !arguments.contains(replicasMark))
        return Failure{Tr::tr("The runbook's scale_command has no place for the number."),
                       Tr::tr("Write {replicas} or {consumers} in an argument.")};
    const QString folder = QFileInfo(file->path).absolutePath();
    return ConsumerCommand{words, folder, consentFor(words, folder, cluster, group)};
}

QStringList withCounts(QStringList words, int consumers, int replicas)
{
    for (qsizetype i = 1; i < words.size(); ++i)
        words[i]
            .replace(consumersMark, QString::number(consumers))
            .replace(replicasMark, QString::number(replicas));
    return words;
}

bool hasConsent(const QString &consent)
{
    return settings::value(consentSetting(consent)).toBool();
}

void giveConsent(const QString &consent)
{
    settings::setValue(consentSetting(consent), true);
}

QString consentCode(const QString &consent)
{
    return consent.left(12);
}

CommandRun runCommand(const QStringList &words, const QString &folder, Millis patience)
{
    constexpr qint64 shownBytes = 1500;
    // Not a pipe, which would kill the consumers that a script leaves running when it closes.
    QTemporaryFile output;
    QProcess process;
    process.setWorkingDirectory(folder);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] { setsid(); });
#else // Ctrl+C is for Lagwarden, which must see the command through.
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments *arguments) {
        constexpr unsigned long createNewProcessGroup = 0x200;
        arguments->flags |= createNewProcessGroup;
    });
#endif
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(output.open() ? output.fileName() : QProcess::nullDevice());
    const QString program = QDir::fromNativeSeparators(words.front());
    process.start(program.contains(u'/') ? QDir(folder).absoluteFilePath(program) : program,
                  words.mid(1));
    if (!process.waitForStarted())
        return {CommandRun::NotStarted, Tr::tr("%1 could not be started: %2.")
                                            .arg(shortened(program, 80), process.errorString())};

    CommandRun run{CommandRun::Failed};
    if (!process.waitForFinished(int(patience.count()))) {
        killWithChildren(process);
        run.cause = Tr::tr("The command was killed after %1.").arg(formatDuration(patience));
    } else if (process.exitStatus() == QProcess::CrashExit) {
        run.cause = Tr::tr("The command crashed.");
    } else if (process.exitCode() != 0) {
        run.cause = Tr::tr("The command exited with %1.").arg(process.exitCode());
    } else {
        run.end = CommandRun::Succeeded;
    }
    output.seek(std::max<qint64>(0, output.size() - shownBytes));
    QStringList lines =
        QString::fromLocal8Bit(output.read(shownBytes)).remove(u'\r').trimmed().split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    run.output = lines.join(u'\n');
    return run;
}

} // namespace lagwarden
