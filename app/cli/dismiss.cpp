// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/assessment/notices.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/workspace/clusteroptions.h"
#include <QCommandLineParser>

namespace lagwarden::cli {

ExitCode runDismiss(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("dismiss: say that a --group has left a --topic for good. With no topic, "
               "acknowledge its lost offsets, jumps and expired commits. It writes nothing to "
               "the cluster."));
    addClusterOptions(parser);
    parser.addOptions({{u"topic"_s, Tr::tr("A topic of the group. May be repeated."), u"TOPIC"_s},
                       {u"undo"_s, Tr::tr("Count those topics again.")}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const Result<Target> target = chosenTarget(parser);
    if (!target)
        return fail(BadUsage, target.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());
    const QStringList topics = parser.values(u"topic"_s);
    const bool undoes = parser.isSet(u"undo"_s);
    if (groups->size() != 1)
        return fail(BadUsage, {Tr::tr("Name one group with --group.")});
    if (undoes && topics.isEmpty())
        return fail(BadUsage, {Tr::tr("--undo needs --topic.")});

    const QString &name = groups->front();
    SweepScope sweepScope = SweepScope::on(name);
    Poller poller =
        pollerFor(parser, *target, makeReader(*target), 0ms, true, NotesUse::ReadAndWrite);
    const AssessmentPtr before = observe(poller, sweepScope, 0ms);
    if (before->failure)
        return fail(Failed, *before->failure);
    const GroupLag &group = *before->find(name);
    if (group.fault != Fault::None)
        return fail(Failed, {noticesFor(group).front().what});
    for (const QString &topic : topics) {
        if (!undoes && std::ranges::count(group.topics, topic, &TopicLag::name) == 0)
            return fail(
                Failed,
                {Tr::tr("Group %1 has no topic \"%2\".").arg(printable(name), printable(topic))});
    }
    QStringList lines;
    for (const QString &topic : topics) {
        poller.dismiss(name, topic, !undoes);
        lines << (undoes ? Tr::tr("Topic %1 counts again.") : Tr::tr("Topic %1 is dismissed."))
                     .arg(printable(topic));
    }
    for (const Finding &finding : group.findings) {
        if (!topics.isEmpty() || !finding.awaitsAcknowledgement)
            continue;
        sweepScope.acknowledged[name] = Instant::now().steady;
        lines << Tr::tr("Acknowledged: %1.").arg(finding.summary);
    }
    if (const AssessmentPtr after = poller.poll(sweepScope); after->notesProblem)
        return fail(Failed, *after->notesProblem);
    print((lines.isEmpty() ? Tr::tr("Nothing awaits acknowledgement.") : lines.join(u'\n'))
          + u'\n');
    return Done;
}

} // namespace lagwarden::cli
