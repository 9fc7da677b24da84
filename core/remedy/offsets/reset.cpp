// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/profile/secrets.h"
#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/offsets/offsetfile.h"

namespace lagwarden {
namespace {

struct TargetOption
{
    Parameter parameter;
    ResetTarget::Mode mode;
};

/// Their names are those of Apache's tool, where it has the same target.
std::vector<TargetOption> targetOptions()
{
    using enum ResetTarget::Mode;
    const auto option = [](const char *name, const char *help, const char *value = "") {
        return Parameter::option(QLatin1StringView(name), QLatin1StringView(help),
                                 QLatin1StringView(value));
    };
    return {
        {option("to-earliest", "To the start of the log"), Earliest},
        {option("to-latest", "To the end of the log"), Latest},
        {option("to-offset", "To this offset on every partition", "N"), Offset},
        {option("shift-by", "Forward by N offsets, or back by -N", "N"), Shift},
        {option("to-current", "To the commit, or the end where there is none"), Current},
        {option("to-datetime", "To the first record from this time on; UTC unless it names a zone",
                "TIME"),
         Time},
        {option("by-duration", "The same, for this long ago", "DURATION"), Time},
        {option("as-of", "To where the group stood at this time", "TIME"), PastPosition},
        {option("last-commits", "To the commits that it had before they expired or were deleted"),
         LastCommits},
        {option("from-file", "To the offsets in a CSV file", "FILE"), File},
        {option("from-group", "To another group's offsets", "NAME"), OtherGroup},
    };
}

Result<> readOffsetFile(const QString &path, ResetRequest &request)
{
    if (Result<> given = request.giveFile(path); !given)
        return given;
    // Apache's tool ignores --topic here, and would write these too.
    for (const auto &[id, commit] : request.given) {
        if (!request.scope.topics.empty() && !request.scope.covers(id))
            return Failure{Tr::tr("The file has %1, which --topic does not name.").arg(nameOf(id)),
                           Tr::tr("Drop --topic, or delete that row.")};
    }
    request.scope = {};
    return {};
}

Result<> readTargetValue(const TargetOption &option, const QString &value, ResetRequest &request)
{
    ResetTarget &target = request.target;
    const QString &valueName = option.parameter.valueName;
    if (option.mode == ResetTarget::File)
        return readOffsetFile(value, request);
    if (option.mode == ResetTarget::OtherGroup)
        return checkGroupName(target.source = value);
    if (valueName == u"N") {
        const Result<qint64> number = parseOffset(value);
        if (!number)
            return number.failure();
        target.number = *number;
    } else if (!valueName.isEmpty()) {
        const bool isAgo = valueName == u"DURATION";
        const Result<Millis> time = isAgo ? parseDuration(value) : parseDateTime(value);
        if (!time)
            return time.failure();
        target.time = isAgo ? Instant::now().utc - *time : *time;
        // Kibana and many logs show local time without saying so.
        if (const Result<Millis> here = parseDateTime(value, QTimeZone::systemTimeZone());
            !isAgo && (!here || *here != *time))
            prompts().warn(
                {Tr::tr(
                     "The time names no zone, so it is read as UTC, which is %1 on this computer.")
                     .arg(formatDateTime(*time, QTimeZone::systemTimeZone())),
                 Tr::tr("If it is local time, add %1 after it.")
                     .arg(QString::fromUtf8(QTimeZone::systemTimeZoneId()))});
    }
    return {};
}

Result<ChangeRequest> requestReset(const Arguments &arguments, const Profile &)
{
    std::vector<TargetOption> given = targetOptions();
    std::erase_if(given,
                  [&](const TargetOption &one) { return !arguments.has(one.parameter.name); });
    if (given.size() != 1)
        return Failure{Tr::tr("Give one target, such as --to-latest or --to-datetime."),
                       Tr::tr("See --help.")};
    const TargetOption &option = given.front();
    ResetRequest request{
        .group = arguments.text(u"group"_s),
        .scope = {arguments.has(u"all-topics"_s)},
        .target = {.mode = option.mode, .rewindOnly = arguments.has(u"rewind-only"_s)}};
    for (const QString &topic : arguments.text(u"topic"_s).split(u'\n', Qt::SkipEmptyParts)) {
        if (const Result<> added = addToScope(request.scope, topic); !added)
            return added.failure();
    }
    if (request.scope.allCommitted && !request.scope.topics.empty())
        return Failure{Tr::tr("Give --topic or --all-topics, not both.")};
    if (option.mode == ResetTarget::LastCommits) // It has no commit for --all-topics to go by.
        request.scope.allCommitted = false;
    else if (request.scope.isEmpty() && option.mode != ResetTarget::File)
        return Failure{Tr::tr("Give the scope: --topic or --all-topics.")};
    const Result<> read = readTargetValue(option, arguments.text(option.parameter.name), request);
    return read ? Result(requestFor(request)) : read.failure();
}

} // namespace

Remedy resetRemedy()
{
    std::vector<Parameter> parameters{
        {u"group"_s, Parameter::Group, Tr::tr("Group")},
        Parameter::option(u"topic"_s, u"A topic, or some of its partitions. May be repeated"_s,
                          u"TOPIC[:0,1]"_s, Parameter::Texts),
        Parameter::option(u"all-topics"_s, u"Every partition on which the group has a commit"_s),
        Parameter::option(u"rewind-only"_s,
                          u"Leave alone the partitions that would not go back"_s)};
    for (const TargetOption &option : targetOptions())
        parameters.push_back(option.parameter);
    return {
        .code = u"reset"_s,
        .name = Tr::tr("Reset offsets"),
        .description = u"move a group's offsets."_s,
        .menuKey = Qt::Key_R,
        .parameters = parameters,
        .stopsConsumers = true,
        .request = requestReset,
        .load = [](const QJsonObject &json,
                   const QString &origin) { return OffsetChange::load(json, origin, nullptr); },
        .mayFinish = [](const AuditEntry &entry) { return entry.outcome() != Outcome::Applied; }};
}

} // namespace lagwarden
