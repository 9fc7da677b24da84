// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/incidentstore.h"

#include "core/base/text.h"
#include "core/team/teamrecord.h"

#include <QDir>

#include <algorithm>

namespace lagwarden {

IncidentStore::IncidentStore(QString directory)
    : m_directory(std::move(directory))
{}

QString IncidentStore::pathOf(const QString &id) const
{
    return m_directory + u'/' + id + u'.' + IncidentFile::suffix;
}

QString IncidentStore::stampOf(const QString &id) const
{
    QString stamp;
    for (const QFileInfo &file : {QFileInfo(pathOf(id)), QFileInfo(pathOf(id) + u"-wal"_s)})
        stamp += u"%1 %2 "_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return stamp;
}

void IncidentStore::add(const QString &id, const Events &events)
{
    Slot &slot = m_slots[id];
    Millis latest{};
    for (const Events *known : {&slot.stored.journal, &slot.pending}) {
        for (const Event &event : *known)
            latest = std::max(latest, event.order);
    }
    for (Event event : events) {
        if (needsOrder(event) && event.order == 0ms)
            event.order = latest = orderAfter(latest);
        slot.pending.push_back(std::move(event));
    }
    slot.shown.reset();
}

bool IncidentStore::add(const QString &id, const Excerpt &excerpt)
{
    const auto found = m_slots.find(id);
    if (found == m_slots.end() || !QFile::exists(pathOf(id)))
        return false;
    Slot &slot = found->second;
    Result<> outcome = open(id, slot);
    if (outcome)
        outcome = slot.file->add(excerpt);
    slot.sampleProblem = outcome ? std::nullopt : std::optional(outcome.failure());
    return bool(outcome);
}

Result<> IncidentStore::open(const QString &id, Slot &slot) const
{
    if (slot.file)
        return {};
    QDir().mkpath(m_directory);
    Result<std::unique_ptr<IncidentFile>> file =
        IncidentFile::open(pathOf(id), Database::Access::Shared);
    if (!file)
        return file.failure();
    Incident stored;
    if (Result<> read = (*file)->readInto(stored); !read)
        return read;
    slot.file = std::move(*file);
    if (std::exchange(slot.stored, stored).journal.size() != stored.journal.size())
        slot.shown.reset();
    return {};
}

Result<> IncidentStore::sync(const QString &id, Slot &slot) const
{
    // When a damaged file has been moved away, what is known of it begins the new one.
    if (!QFile::exists(pathOf(id))) {
        slot.file.reset();
        slot.pending.insert(slot.pending.begin(), slot.stored.journal.begin(),
                            slot.stored.journal.end());
        slot.filesLost += slot.stored.journal.empty() ? 0 : 1;
        slot.sampleProblem.reset();
        slot.shown.reset();
        slot.stored = {};
    }
    if (Result<> opened = open(id, slot); !opened)
        return opened;
    if (!slot.pending.empty()) {
        if (Result<> added = slot.file->add(slot.pending); !added)
            return added;
        slot.pending.clear();
    }
    const size_t known = slot.stored.journal.size();
    Result<> read = slot.file->readInto(slot.stored);
    if (slot.stored.journal.size() != known)
        slot.shown.reset();
    return read;
}

void IncidentStore::update(const QString &id, Slot &slot) const
{
    const QString stamp = stampOf(id);
    if (slot.file || slot.problem || !slot.pending.empty() || slot.stamp != stamp) {
        const Result<> synced = sync(id, slot);
        slot.problem = synced ? std::nullopt : std::optional(synced.failure());
        slot.stamp = stamp;
        if (!synced || !slot.stored.isOpen())
            slot.file.reset();
    }
    if (slot.shown)
        return;
    Incident shown = slot.stored;
    shown.merge(slot.pending);
    shown.id = id;
    shown.filesLost = slot.filesLost;
    shown.path = pathOf(id);
    slot.shown = std::make_shared<const Incident>(std::move(shown));
}

IncidentStore::View IncidentStore::look()
{
    std::set<QString> onDisk;
    for (const QFileInfo &file :
         QDir(m_directory).entryInfoList({u"*."_s + IncidentFile::suffix}, QDir::Files))
        m_slots.try_emplace(*onDisk.insert(file.completeBaseName()).first);
    std::erase_if(m_slots, [&onDisk](const auto &entry) {
        const Slot &slot = entry.second;
        const bool wasDamaged = (slot.problem || slot.sampleProblem) && slot.stored.declaredAt;
        return !onDisk.contains(entry.first) && slot.pending.empty() && !wasDamaged;
    });

    View view;
    for (auto &[id, slot] : m_slots) {
        update(id, slot);
        if (slot.shown->declaredAt)
            view.incidents.push_back(slot.shown);
        if (slot.problem || slot.sampleProblem)
            view.problems.push_back(slot.problem ? *slot.problem : *slot.sampleProblem);
        view.unsaved += std::ssize(slot.pending);
    }
    std::ranges::stable_sort(view.incidents, std::greater(),
                             [](const IncidentPtr &incident) { return incident->declaredAt; });
    return view;
}

} // namespace lagwarden
