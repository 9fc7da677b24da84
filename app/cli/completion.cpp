// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/windowoptions.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/profile/profilestore.h"
#include "core/workspace/target.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTimeZone>

namespace lagwarden::cli {
namespace {

/// Each word that may come next, with what it means.
using Offers = std::map<QString, QString>;

/// A command makes its options as it runs, and Qt lists them only in its help.
QString helpOf(const QString &command)
{
    if (command.isEmpty()) {
        QCommandLineParser parser;
        addWindowOptions(parser);
        return parser.helpText();
    }
    QProcess self;
    self.start(QCoreApplication::applicationFilePath(), {command, u"--help"_s});
    self.waitForFinished(3000);
    return QString::fromUtf8(self.readAllStandardOutput());
}

Offers optionsIn(const QString &help)
{
    static const QRegularExpression option(
        uR"(^  (?:-\w, )?(--[\w-]+)(?: <[^>]+>)?\s+(.*(?:\n {4,}\S.*)*))"_s,
        QRegularExpression::MultilineOption);
    Offers offers;
    for (const QRegularExpressionMatch &match : option.globalMatch(help))
        offers[match.captured(1)] = match.captured(2).simplified();
    return offers;
}

/// No cluster is asked, as a key press must neither wait for one nor log in to it.
Offers valuesOf(const QString &option)
{
    Offers offers;
    if (option == u"--profile") {
        const ProfileStore store;
        for (const Profile &profile : store.profiles())
            offers[profile.name] = profile.bootstrapServers.join(u',');
    } else if (option == u"--drill") {
        for (const auto &[name, summary] : availableDrills())
            offers[name] = summary;
    } else if (option == u"--zone") {
        for (const QByteArray &zone : QTimeZone::availableTimeZoneIds())
            offers[QString::fromUtf8(zone)];
    } else if (option == u"completion") {
        offers = {{u"bash"_s, {}}, {u"fish"_s, {}}, {u"zsh"_s, {}}};
    }
    return offers;
}

/// `words` runs from the program's name to the word that is being typed.
Offers offersFor(const QStringList &words)
{
    Offers commands;
    for (const Command &command : allCommands())
        commands[command.name] = command.summary;
    const bool isWindow = QFileInfo(words.front()).completeBaseName() == u"lagwarden";
    if (!isWindow && words.size() == 2)
        return commands;
    if (!isWindow && !commands.contains(words[1]))
        return {};
    return words.back().startsWith(u'-') ? optionsIn(helpOf(isWindow ? QString() : words[1]))
                                         : valuesOf(words[words.size() - 2]);
}

} // namespace

ExitCode runCompletion(const QStringList &arguments)
{
    // This is how the scripts ask. What follows is the user's line, which need not parse.
    if (arguments.value(1) == u"--words" && arguments.size() >= 4) {
        for (const auto &[word, meaning] : offersFor(arguments.mid(2))) {
            if (word.startsWith(arguments.back()))
                print(printable(word) + u'\t' + printable(meaning) + u'\n');
        }
        return Done;
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr(
        "completion: print the script that completes commands, options, profiles and drills. "
        "For bash, add this line to ~/.bashrc: source <(lagwarden-cli completion bash)"));
    parser.addPositionalArgument(u"SHELL"_s, Tr::tr("bash, zsh or fish."));
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    const QString shell = parser.positionalArguments().value(0).toLower();
    if (!valuesOf(u"completion"_s).contains(shell))
        return fail(BadUsage, {Tr::tr("Name the shell: bash, zsh or fish.")});
    print(*readTextFile(u":/completions/"_s + shell, 1'000'000));
    return Done;
}

} // namespace lagwarden::cli
