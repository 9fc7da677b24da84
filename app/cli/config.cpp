// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/clientimport.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QJsonObject importJson(const ImportedClient &file, const ClientProperties &shown)
{
    QJsonObject settings;
    QJsonObject own;
    for (const auto &[name, value] : shown) {
        const AccessKey *key = findAccessKey(name);
        (key && key->isOurs ? own : settings)[name] = value;
    }
    QJsonArray ignored;
    for (const auto &[key, why] : file.ignored)
        ignored.append(QJsonObject{{u"key"_s, key}, {u"why"_s, why}});
    QJsonArray problems;
    for (const ImportedClient::Problem &problem : file.problems)
        problems.append(QJsonObject{
            {u"what"_s, problem.what}, {u"next"_s, problem.next}, {u"blocks"_s, problem.blocks}});
    return {{u"settings"_s, settings},
            {u"own_settings"_s, own},
            {u"ignored"_s, ignored},
            {u"problems"_s, problems}};
}

QString importTables(const ImportedClient &file, const ClientProperties &shown)
{
    std::vector<QStringList> taken{{Tr::tr("SETTING"), Tr::tr("VALUE")}};
    for (const auto &[name, value] : shown)
        taken.push_back({name, shortened(value, 200)});
    std::vector<QStringList> ignored{{Tr::tr("IGNORED"), Tr::tr("WHY")}};
    for (const auto &[key, why] : file.ignored)
        ignored.push_back({key, why});
    QString text = layOut(taken, u"ll");
    if (!file.ignored.empty())
        text += u'\n' + layOut(ignored, u"ll");
    if (!file.problems.empty())
        text += u'\n';
    for (const ImportedClient::Problem &problem : file.problems)
        text += (problem.blocks ? Tr::tr("Cannot be used: %1\n") : Tr::tr("Note: %1\n"))
                    .arg(printable(problem.text()));
    return text;
}

} // namespace

ExitCode runConfig(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("config: what is taken from a client's file, and what "
                                            "is ignored. It connects to nothing."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A client.properties or kcat.conf."));
    addJsonOption(parser);
    parser.addOption({u"show-secrets"_s, Tr::tr("Print passwords and keys, rather than ***.")});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    if (parser.positionalArguments().isEmpty())
        return fail(BadUsage, {Tr::tr("Give the file.")});
    const Result<ImportedClient> file = importClientFile(parser.positionalArguments().constFirst());
    if (!file)
        return fail(Failed, file.failure());

    const ClientProperties shown = file->taken(parser.isSet(u"show-secrets"_s));
    if (wantsJson(parser))
        print(importJson(*file, shown));
    else
        print(importTables(*file, shown));
    return Done;
}

} // namespace lagwarden::cli
