// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/recorder.h"

#include "core/base/text.h"

#include <QDir>

#include <algorithm>

namespace lagwarden {

Recorder::Recorder(std::unique_ptr<IncidentFile> file, Millis start)
    : m_file(std::move(file))
    , m_start(start)
{}

Result<std::unique_ptr<Recorder>> Recorder::create(const QString &path, IncidentDetails details,
                                                   const IncidentPlace &place)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (QFile claim(path); !claim.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return Failure{Tr::tr("Cannot create %1: %2.")
                           .arg(QDir::toNativeSeparators(path), claim.errorString())};
    Result<std::unique_ptr<IncidentFile>> file =
        IncidentFile::open(path, Database::Access::OneFile);
    if (!file)
        return file.failure();
    details.severity = 0;
    if (const Result<> added = (*file)->add(Events{declaration(details, place, details.start, {})});
        !added)
        return added.failure();
    return std::unique_ptr<Recorder>(new Recorder(std::move(*file), details.start));
}

Result<> Recorder::add(const std::vector<AssessmentPtr> &assessments)
{
    Excerpt all;
    for (const AssessmentPtr &assessment : assessments) {
        if (assessment->failure)
            continue;
        Excerpt one = m_sampler.take(*assessment).excerpt;
        std::ranges::move(one.events, std::back_inserter(all.events));
        if (one.upTo > m_start - Incident::leadIn)
            std::ranges::move(one.samples, std::back_inserter(all.samples));
    }
    return m_file->add(all);
}

Result<> Recorder::finish(Millis end)
{
    return m_file->add(Events{{end, events::resolved, {}, {{u"end"_s, qint64(end.count())}}}});
}

} // namespace lagwarden
