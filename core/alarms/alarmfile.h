// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarm.h"
#include "core/alarms/watchers.h"
#include "core/store/database.h"

namespace lagwarden {

/// The alarms of all clusters in SQLite, shared by every window and command. Each change is made
/// under the write lock.
class AlarmFile
{
public:
    static QString path();
    static Result<std::unique_ptr<AlarmFile>> open();

    /// Brings `alarms` up to date, runs `change` on them, and stores them. `change` runs even if
    /// the file fails. With `isAhead`, they have changes that could not be stored, and are not
    /// replaced.
    Result<> update(const QString &cluster, Alarms &alarms, bool isAhead,
                    const std::function<void()> &change);
    void forget(const QString &cluster) { m_copies.erase(cluster); }
    void resign(const QString &cluster, const QString &id);

    // The rest are for use within a `change`.

    /// Signs this watcher in, and returns the others that are still there.
    std::vector<AlarmWatcher> meet(const QString &cluster, const AlarmWatcher &self);
    /// Leaves the changes of a command that has no timeline for the next watcher that has one.
    void leaveChanges(const QString &cluster, const std::vector<AlarmChange> &news);
    std::vector<AlarmChange> takeLeftChanges(const QString &cluster);

private:
    struct Copy
    {
        QVariant dataVersion;
        Alarms alarms;
    };

    explicit AlarmFile(std::unique_ptr<Database> database);
    std::optional<Alarms> load(const QString &cluster);
    void store(const QString &cluster, const Alarms &before, const Alarms &after);

    std::unique_ptr<Database> m_database;
    std::map<QString, Copy> m_copies; ///< What the file held when it was last used.
};

} // namespace lagwarden
