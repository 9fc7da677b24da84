// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/playback.h"

#include "core/base/text.h"

#include <QPointer>

namespace lagwarden {
namespace {

struct Contents
{
    Incident incident;
    IncidentFile::Span span;
};

Result<Contents> contentsOf(IncidentFile &file)
{
    Result<Incident> incident = file.load();
    if (!incident)
        return incident.failure();
    const Result<std::optional<IncidentFile::Span>> samples = file.span();
    if (!samples)
        return samples.failure();
    IncidentFile::Span span =
        samples->value_or(IncidentFile::Span{incident->start, incident->start});
    span.first = std::min(span.first, incident->start);
    span.last = std::max({span.last, incident->end.value_or(incident->start), span.first + 1s});
    return Contents{std::move(*incident), span};
}

} // namespace

Playback::Playback(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(new std::unique_ptr<IncidentFile>)
    , m_thread(ownerOf(std::unique_ptr<std::unique_ptr<IncidentFile>>(m_file)), u"replay"_s)
{
    const auto load = [file = m_file, path]() -> Result<Contents> {
        auto opened = IncidentFile::open(path, Database::Access::ReadOnly);
        if (!opened)
            return opened.failure();
        *file = std::move(*opened);
        return contentsOf(**file);
    };
    m_thread.ask(load, this, [this](const Result<Contents> &contents) {
        if (!contents) {
            fail(contents.failure());
            return;
        }
        m_incident = std::make_shared<const Incident>(contents->incident);
        m_span = contents->span;
        emit loaded();
    });
}

void Playback::fail(const Failure &failure)
{
    m_failure = failure;
    emit failed();
}

void Playback::readGrid(const QString &group, const TimeColumns &columns, Millis until,
                        QObject *context, const std::function<void(const GridPtr &)> &done)
{
    m_thread.ask(
        [file = m_file, group, columns, until]() -> Result<GridPtr> {
            Result<Grid> grid = (*file)->grid(group, columns, until);
            if (!grid)
                return grid.failure();
            return std::make_shared<const Grid>(std::move(*grid));
        },
        context,
        [playback = QPointer<Playback>(this), columns, done](const Result<GridPtr> &grid) {
            if (!grid && playback)
                playback->fail(grid.failure());
            done(grid ? *grid : std::make_shared<const Grid>(GridBuilder(columns).take()));
        });
}

void Playback::readSample(const QString &group, Millis time, QObject *context,
                          const std::function<void(const std::optional<Sample> &)> &done)
{
    m_thread.ask(
        [file = m_file, group, time] {
            // The newest that had been taken by then, if it was still fresh.
            std::optional<Sample> found;
            std::ignore =
                (*file)->forEachSample(group, time - 11min, time, [&](const Sample &sample) {
                    const Millis freshFor = std::max<Millis>(3s, 2 * (sample.end - sample.begin));
                    if (sample.end <= time ? time - sample.end <= freshFor : !found)
                        found = sample;
                });
            return found;
        },
        context, done);
}

} // namespace lagwarden
