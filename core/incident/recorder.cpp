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
    Excerpt &all = m_unsaved;
    for (const AssessmentPtr &assessment : assessments) {
        if (assessment->failure)
            continue;
        Excerpt one = m_sampler.take(*assessment).excerpt;
        std::ranges::move(one.events, std::back_inserter(all.events));
        if (one.upTo > m_start - Incident::leadIn)
            std::ranges::move(one.samples, std::back_inserter(all.samples));
    }
    Result<> added = m_file->add(all);
    if (added) {
        all = {};
        return added;
    }
    constexpr size_t maxUnsavedCells = 1'000'000;
    auto kept = all.samples.end();
    for (size_t cells = 0; kept != all.samples.begin() && cells < maxUnsavedCells;)
        cells += (--kept)->frame.cells.size() + 5;
    all.samples.erase(all.samples.begin(), kept);
    return added;
}

Result<> Recorder::finish(Millis end)
{
    m_unsaved.events.push_back({end, events::resolved, {}, {{u"end"_s, qint64(end.count())}}});
    return add({});
}

} // namespace lagwarden
