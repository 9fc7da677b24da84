// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/program.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/workerthread.h"
#include "core/profile/secrets.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QTextStream>

#ifndef Q_OS_WIN
#include <sasl/sasl.h>
#include <sys/resource.h>
#endif

namespace lagwarden {

namespace {

#ifdef Q_OS_MACOS
constexpr QStringView kerberosFolder = u"PlugIns/sasl2";
constexpr QStringView fontsFolder = u"Resources/fonts";
#else
[[maybe_unused]] constexpr QStringView kerberosFolder = u"lib/lagwarden/lib/sasl2";
constexpr QStringView fontsFolder = u"share/lagwarden/fonts";
#endif

#ifndef Q_OS_WIN
/// Each client takes three files for each broker, and a shell allows only 256 or 1,024 at first.
void allowMoreOpenFiles()
{
    constexpr rlim_t wanted = 10'240; // macOS refuses more.
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = std::min(wanted, limit.rlim_max);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}
#endif

} // namespace

void setUpProgram()
{
    QCoreApplication::setApplicationName(u"lagwarden"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(LAGWARDEN_VERSION));
    speak(Language::English);
#ifdef Q_OS_MACOS
    // Started from Finder, it would not find aws or a runbook's kubectl.
    qputenv("PATH", qgetenv("PATH") + ":/opt/homebrew/bin:/usr/local/bin");
    // Started by a link, it would not find SQLite or TLS.
    if (const std::optional<QString> plugins = bundledFolder(u"PlugIns"_s))
        QCoreApplication::addLibraryPath(*plugins);
#endif
#ifndef Q_OS_WIN
    allowMoreOpenFiles();
    // Each system keeps the module for Kerberos elsewhere, so a package brings its own.
    if (const std::optional<QString> modules = bundledFolder(kerberosFolder.toString()))
        sasl_set_path(SASL_PATH_TYPE_PLUGIN, QFile::encodeName(*modules).data());
#endif
    if (const std::optional<QString> fonts = bundledFolder(fontsFolder.toString());
        fonts && qobject_cast<QGuiApplication *>(QCoreApplication::instance())) {
        for (const QFileInfo &font : QDir(*fonts).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(font.filePath());
    }
}

void warnOnStderr()
{
    prompts().warn = [told = QStringList()](const Failure &caution) mutable {
        if (told.contains(caution.what))
            return;
        told << caution.what;
        QTextStream(stderr) << withoutControls(caution.text()) << '\n';
    };
}

ExitCode leave(ExitCode code)
{
    if (!WorkerThread::waitForRetired(900ms))
        std::_Exit(code);
    return code;
}

ExitCode fail(ExitCode code, const Failure &failure)
{
    QTextStream(stderr) << withoutControls(failure.text()) << '\n';
    return code;
}

std::optional<ExitCode> parseArguments(QCommandLineParser &parser, const QStringList &arguments,
                                       qsizetype maxUnnamed)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption version(u"version"_s, Tr::tr("Show the version."));
    parser.addOptions({help, version});
    const QString seeHelp = Tr::tr("See --help.");
    if (!parser.parse(arguments))
        return fail(BadUsage, {parser.errorText(), seeHelp});
    // On Windows with no console, as under a scheduler, Qt would wait in a message box.
    if ((parser.isSet(help) || parser.isSet(version))
        && !QCoreApplication::instance()->inherits("QApplication")) {
        // Qt's usage line has the program's whole path, and no subcommand.
        const QString command = QCoreApplication::arguments().value(1);
        const QString usage = u"Usage: lagwarden-cli %1 [options]"_s.arg(
            command.startsWith(u'-') ? u"COMMAND"_s : command);
        QTextStream(stdout) << (parser.isSet(help)
                                    ? usage + parser.helpText().section(u"[options]"_s, 1)
                                    : u"lagwarden " LAGWARDEN_VERSION "\n"_s);
        return Done;
    }
    if (parser.isSet(help))
        parser.showHelp(Done);
    if (parser.isSet(version))
        parser.showVersion();
    if (const QStringList extra = parser.positionalArguments().mid(maxUnnamed); !extra.isEmpty())
        return fail(BadUsage, {Tr::tr("Unexpected argument \"%1\".").arg(extra.front()), seeHelp});
    return std::nullopt;
}

} // namespace lagwarden
