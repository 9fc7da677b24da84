// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentfile.h"
#include "core/store/sampler.h"

namespace lagwarden {

/// Writes assessments straight into a new recording, which is whole after each of them.
class Recorder
{
public:
    /// Refuses to overwrite a file. If the details name no groups, all are recorded.
    static Result<std::unique_ptr<Recorder>> create(const QString &path, IncidentDetails details,
                                                    const IncidentPlace &place);

    /// What comes before the start, as a drill's past does, is kept only as far as the lead-in.
    /// What cannot be written is tried again with the next, as far as it fits in memory.
    Result<> add(const std::vector<AssessmentPtr> &assessments);
    Result<> finish(Millis end);

private:
    Recorder(std::unique_ptr<IncidentFile> file, Millis start);

    std::unique_ptr<IncidentFile> m_file;
    Sampler m_sampler;
    Excerpt m_unsaved;
    Millis m_start;
};

} // namespace lagwarden
