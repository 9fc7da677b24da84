// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/report/postmortem.h"

#include <QCommandLineParser>
#include <QDir>

#include <cstdio>

namespace lagwarden::cli {
namespace {

Result<DocumentFormat> chosenFormat(const QCommandLineParser &parser)
{
    if (!parser.isSet(u"format"_s))
        return documentFormatOf(QFileInfo(parser.value(u"out"_s)).suffix())
            .value_or(DocumentFormat::Markdown);
    if (const std::optional<DocumentFormat> format = documentFormatOf(parser.value(u"format"_s)))
        return *format;
    return Failure{Tr::tr("--format is md, html or pdf.")};
}

} // namespace

ExitCode runReport(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("report: the postmortem of a recording or an exported incident."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("The recording or incident."));
    addJsonOption(parser);
    parser.addOptions({
        {u"format"_s, Tr::tr("md, html or pdf. By default it follows --out, or is md."),
         u"FORMAT"_s},
        {u"language"_s, Tr::tr("en, or zh_CN for Simplified Chinese."), u"CODE"_s, u"en"_s},
        {u"zone"_s,
         Tr::tr("Give times in this zone, such as Europe/Berlin or local, and not in UTC."),
         u"ZONE"_s, u"UTC"_s},
        {u"out"_s, Tr::tr("Write to this file, rather than to stdout."), u"FILE"_s},
    });
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    if (parser.positionalArguments().isEmpty())
        return fail(BadUsage, {Tr::tr("Give the recording or incident to report on.")});
    const Result<DocumentFormat> format = chosenFormat(parser);
    if (!format)
        return fail(BadUsage, format.failure());
    const Result<Language> language = parseLanguage(parser.value(u"language"_s));
    if (!language)
        return fail(BadUsage, language.failure());
    speak(*language);
    const Result<QTimeZone> zone = parseZone(parser.value(u"zone"_s));
    if (!zone)
        return fail(BadUsage, zone.failure());
    showTimesIn(*zone);
    const QString source = parser.positionalArguments().constFirst();
    const QString out = parser.value(u"out"_s);
    if (out.isEmpty() && *format == DocumentFormat::Pdf)
        return fail(BadUsage, {Tr::tr("A PDF needs --out FILE.")});
    if (QFile::exists(out) && QFileInfo(out) == QFileInfo(source))
        return fail(BadUsage, {Tr::tr("--out would overwrite the recording.")});

    const bool withGraphs =
        !out.isEmpty() || (*format == DocumentFormat::Html && !wantsJson(parser));
    const Result<Postmortem> postmortem = draftPostmortem(source, withGraphs);
    if (!postmortem)
        return fail(BadUsage, postmortem.failure());
    const Document document = documentOf(*postmortem);
    if (!out.isEmpty()) {
        if (const Result<> saved = saveDocument(document, *format, out); !saved)
            return fail(Failed, saved.failure());
        remark(Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(out)));
    }
    if (wantsJson(parser)) {
        print(accountJson(postmortem->account));
    } else if (out.isEmpty()) {
        print(withGraphs ? htmlOf(document) : markdownOf(document));
        if (!withGraphs)
            remark(Tr::tr("With --out FILE, the graphs are written too."));
    }
    return Done;
}

} // namespace lagwarden::cli
