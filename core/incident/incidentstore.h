// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentfile.h"

namespace lagwarden {

/// The folder of incidents, which every window adds to. It blocks, and is for use on one thread.
class IncidentStore
{
public:
    struct View
    {
        std::vector<IncidentPtr> incidents; ///< Newest first.
        std::vector<Failure> problems;
        qsizetype unsaved = 0; ///< Entries that wait in memory until their file can be written.

        bool operator==(const View &) const = default;
    };

    explicit IncidentStore(QString directory);

    /// What a person did here is ordered after all that this computer knows of the incident.
    /// The next look() saves them or, if it cannot, keeps them and shows them all the same.
    void add(const QString &id, const Events &events);
    /// False when it was not saved, and should be offered again.
    bool add(const QString &id, const Excerpt &excerpt);

    View look();

private:
    struct Slot
    {
        std::unique_ptr<IncidentFile> file; ///< It stays open while the incident is open.
        Incident stored;
        IncidentPtr shown;
        Events pending;
        QString stamp;
        int filesLost = 0;
        std::optional<Failure> problem;
        std::optional<Failure> sampleProblem;
    };

    QString pathOf(const QString &id) const;
    QString stampOf(const QString &id) const;
    Result<> open(const QString &id, Slot &slot) const;
    Result<> sync(const QString &id, Slot &slot) const;
    void update(const QString &id, Slot &slot) const;

    QString m_directory;
    std::map<QString, Slot> m_slots;
};

} // namespace lagwarden
