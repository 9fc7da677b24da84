// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/interruption.h"
#include "app/program.h"
#include "app/windowoptions.h"
#include "core/base/language.h"
#include "core/base/logfile.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/profile/profilestore.h"
#include "core/profile/secrets.h"
#include "core/remedy/session/auditviews.h"
#include "core/tunnel/tunnel.h"
#include "core/workspace/alarmfeed.h"
#include "core/workspace/clusteroptions.h"
#include "core/workspace/connectionlog.h"
#include "ui/alarms/announcer.h"
#include "ui/connect/secretdialog.h"
#include "ui/connect/sshquestion.h"
#include "ui/playback/playbackwindow.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/wall/wallwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QMessageBox>

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

using namespace lagwarden;

namespace {

/// Started from Windows' desktop, the program has no stderr.
ExitCode refuse(const Failure &failure)
{
#ifdef Q_OS_WIN
    if (_fileno(stderr) < 0)
        warn(nullptr, Tr::tr("Lagwarden"), failure);
#endif
    return fail(BadUsage, failure);
}

int runWindow(ConnectionList &connections, const QStringList &groups)
{
    MainWindow window(connections);
    if (!groups.isEmpty())
        window.chooseGroup(groups.front());
    window.show();
    return QApplication::exec();
}

int runWall(ConnectionList &connections, const QStringList &groups, QScreen *screen)
{
    applySavedTheme();
    WallWindow wall(connections);
    new Announcer(connections, &wall);
    if (!groups.isEmpty())
        wall.controller().pin(
            WallSubject{alarmPlaceOf(connections.current()->target()), groups.front()});
    wall.showOn(screen);
    return QApplication::exec();
}

/// None for someone who has saved no cluster and asks for nothing: the window welcomes them.
Result<std::vector<Target>> targetsToOpen(const QCommandLineParser &parser,
                                          const QStringList &groups)
{
    if (parser.optionNames().isEmpty() && ProfileStore().profiles().empty())
        return std::vector<Target>();
    Result<std::vector<Target>> targets = chosenTargets(parser, usualTarget());
    if (!targets)
        return targets;
    Profile &first = targets->front().profile;
    first.groups << groups;
    if (parser.isSet(prometheusOption)) {
        const Result<QString> url = parsePrometheusUrl(parser.value(prometheusOption));
        if (!url)
            return url.failure();
        // The profile's token is for the profile's server.
        first.prometheus = {*url, first.prometheus.labels, {}, first.prometheus.caFile};
    }
    return targets;
}

/// macOS hands over a double-clicked recording as an event, not as an argument.
class RecordingOpener : public QObject
{
public:
    explicit RecordingOpener(IncidentService &incidentService)
        : m_incidentService(incidentService)
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_windows.push_back(std::make_unique<PlaybackWindow>(
            m_incidentService, static_cast<QFileOpenEvent *>(event)->file(), QString()));
        m_windows.back()->show();
        return true;
    }

private:
    IncidentService &m_incidentService;
    std::vector<std::unique_ptr<PlaybackWindow>> m_windows;
};

/// After a signal: closes every change's session, which starts the consumers that it has stopped,
/// and ends the program once that is done. No window may be left to say so if it fails.
void quitIfInterrupted(const ConnectionList &connections)
{
    if (!Interruption::hasCome())
        return;
    for (const auto &connection : connections.all())
        emit connection->changeService().closeRequested();
    if (!std::ranges::all_of(connections.all(),
                             [](const auto &one) { return one->changeService().isIdle(); }))
        return;
    for (const auto &connection : connections.all()) {
        for (const AuditEntry &entry : connection->changeService().entries()) {
            if (connection->changeService().isHere(entry) && entry.isUnfinished())
                qWarning().noquote() << unfinishedText(entry);
        }
    }
    QCoreApplication::exit();
}

int runLive(const QCommandLineParser &parser, const QStringList &groups)
{
    const Result<std::vector<Target>> targets = targetsToOpen(parser, groups);
    if (!targets)
        return refuse(targets.failure());
    const Result<QScreen *> screen =
        parser.isSet(monitorOption) ? findScreen(parser.value(monitorOption)) : Result<QScreen *>();
    if (!screen)
        return refuse(screen.failure());

    ConnectionList connections; // First, so that the clusters are read while the window is built.
    logConnections(connections);
    for (const Target &target : *targets)
        connections.open(target);
    if (!targets->empty())
        connections.setCurrent(connections.all().front().get());
#ifdef Q_OS_MACOS
    const RecordingOpener opener(connections.incidentService());
#endif
    const Interruption interruption;
    QTimer signalCheck;
    signalCheck.callOnTimeout([&connections] { quitIfInterrupted(connections); });
    signalCheck.start(250ms);
    const int code = parser.isSet(wallOption) || *screen ? runWall(connections, groups, *screen)
                                                         : runWindow(connections, groups);
    if (connections.alarms().finishSending(1s) > 0 && !Interruption::hasCome())
        QMessageBox(QMessageBox::Warning, Tr::tr("Lagwarden"),
                    Tr::tr("Some alarms have not reached their webhook. Lagwarden keeps trying "
                           "while this is open, and goes on when it next watches a cluster."),
                    QMessageBox::Close)
            .exec();
    return code;
}

int runPlayback(const QString &path, const QStringList &groups)
{
    if (const auto file = IncidentFile::open(path, Database::Access::ReadOnly); !file)
        return refuse(file.failure());
    applySavedTheme();
    IncidentService incidentService;
    PlaybackWindow window(incidentService, path, groups.value(0));
    window.show();
    return QApplication::exec();
}

/// ssh starts this program a second time to ask something, and reads the answer from its output.
int answerSsh(const QString &bastion)
{
    applySavedTheme();
    SshQuestion dialog(bastion, QApplication::arguments().value(1),
                       qEnvironmentVariable("SSH_ASKPASS_PROMPT"));
#ifndef Q_OS_WIN // There, the job that ends ssh ends this too.
    QTimer orphanCheck;
    orphanCheck.callOnTimeout([&dialog, ssh = getppid()] {
        if (getppid() != ssh)
            dialog.reject();
    });
    orphanCheck.start(250ms);
#endif
    if (dialog.exec() != QDialog::Accepted)
        return Failed;
    QTextStream(stdout) << dialog.answer() << '\n';
    return Done;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpProgram();
    QApplication::setDesktopFileName(u"org.lagwarden.Lagwarden"_s);
    speak(savedLanguage().value_or(bestLanguage(QLocale::system().uiLanguages())));
    if (qEnvironmentVariableIsSet(tunnel::askingVariable))
        return answerSsh(qEnvironmentVariable(tunnel::askingVariable));
    tunnel::askWith(QApplication::applicationFilePath());
    warnOnStderr();
    prompts().ask = askSecretInDialog;
    QCommandLineParser parser;
    addWindowOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, QApplication::arguments(), 1))
        return *code;
    const QString recording = parser.positionalArguments().value(0);
    if (!recording.isEmpty() && namesCluster(parser))
        return refuse({Tr::tr("Give a cluster or a recording, not both.")});
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return refuse(groups.failure());

    const Result<QTimeZone> zone = parser.isSet(zoneOption)
                                       ? parseZone(parser.value(zoneOption))
                                       : savedZone().value_or(QTimeZone::systemTimeZone());
    if (!zone)
        return refuse(zone.failure());
    showTimesIn(*zone);

    const LogFile log;
    qInfo().noquote() << versionsText();
    return leave(
        ExitCode(recording.isEmpty() ? runLive(parser, *groups) : runPlayback(recording, *groups)));
}
