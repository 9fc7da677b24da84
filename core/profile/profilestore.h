// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

#include <map>
#include <optional>
#include <vector>

namespace lagwarden {

Result<Profile> readProfile(const QString &path);

/// The saved clusters: one TOML file each, so that a mistake in one costs no other and a team can
/// share them singly. Names match in any letter case.
class ProfileStore
{
public:
    ProfileStore();

    std::vector<Profile> profiles() const;
    /// Lists the files that could not be read. They are never overwritten.
    const std::vector<Failure> &problems() const { return m_problems; }
    Result<Profile> find(const QString &name) const;

    Result<> save(const Profile &profile, const QString &formerName = {});
    Result<> remove(const QString &name);

private:
    struct Entry
    {
        Profile profile;
        QString path;
        std::optional<Failure> clash; ///< Another file has the same name; neither is used.
    };

    void load(const QString &path);
    QString unusedPath(const QString &name) const;

    QString m_directory;
    std::map<QString, Entry> m_entries; ///< The key is the case-folded name.
    std::vector<Failure> m_problems;
};

} // namespace lagwarden
