// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>

namespace lagwarden {
Result<Profile> readProfile(const QString &path)
{
    const Result<QString> text = readTextFile(path, 1'000'000);
    if (!text)
        return text.failure();
    return parseProfile(text->toUtf8(), QDir::toNativeSeparators(path));
}

ProfileStore::ProfileStore()
    : m_directory(settingsDirectory() + u"/profiles"_s)
{
    const QDir directory(m_directory);
    for (const QString &name : directory.entryList({u"*.toml"_s}, QDir::Files, QDir::Name))
        load(directory.filePath(name));
}

void ProfileStore::load(const QString &path)
{
    const Result<Profile> profile = readProfile(path);
    if (!profile) {
        m_problems.push_back(profile.failure());
        return;
    }
    const auto [entry, isNew] =
        m_entries.try_emplace(profile->name.toCaseFolded(), Entry{*profile, path});
    if (!isNew) {
        m_problems.push_back({Tr::tr("%1 and %2 both name a cluster \"%3\".")
                                  .arg(QDir::toNativeSeparators(entry->second.path),
                                       QDir::toNativeSeparators(path), profile->name),
                              Tr::tr("Rename one of them.")});
        entry->second.clash = m_problems.back();
    }
}

std::vector<Profile> ProfileStore::profiles() const
{
    std::vector<Profile> profiles;
    for (const auto &[key, entry] : m_entries) {
        if (!entry.clash)
            profiles.push_back(entry.profile);
    }
    return profiles;
}

Result<Profile> ProfileStore::find(const QString &name) const
{
    if (const auto found = m_entries.find(name.toCaseFolded()); found != m_entries.end()) {
        if (found->second.clash)
            return *found->second.clash;
        return found->second.profile;
    }
    QStringList names;
    for (const Profile &profile : profiles())
        names << profile.name;
    QStringList hints;
    if (!names.isEmpty())
        hints << Tr::tr("Saved clusters: %1.").arg(names.join(u", "_s));
    for (const Failure &problem : m_problems)
        hints << problem.text();
    return Failure{Tr::tr("No saved cluster is named \"%1\".").arg(name), hints.join(u'\n')};
}

QString ProfileStore::unusedPath(const QString &name) const
{
    const QString stem = m_directory + u'/' + fileStemFor(name);
    QString path = stem + u".toml"_s;
    for (int copy = 2; QFile::exists(path); ++copy)
        path = stem + u"-%1.toml"_s.arg(copy);
    return path;
}

Result<> ProfileStore::save(const Profile &profile, const QString &formerName)
{
    const QString key = profile.name.toCaseFolded();
    const auto former = m_entries.find(formerName.toCaseFolded());
    if (m_entries.contains(key) && m_entries.find(key) != former) {
        return Failure{Tr::tr("A cluster named \"%1\" is already saved.").arg(profile.name),
                       Tr::tr("Choose another name.")};
    }
    const bool exists = former != m_entries.end();
    if (exists && spellProfile(former->second.profile) == spellProfile(profile))
        return {}; // Rewriting would drop the file's comments for nothing.
    const QString path = exists ? former->second.path : unusedPath(profile.name);
    if (Result<> written = writeFile(path, spellProfile(profile)); !written)
        return written;
    if (exists)
        m_entries.erase(former);
    m_entries[key] = {profile, path};
    return {};
}

Result<> ProfileStore::remove(const QString &name)
{
    const auto found = m_entries.find(name.toCaseFolded());
    if (found == m_entries.end())
        return {};
    if (QFile file(found->second.path); file.exists() && !file.remove()) {
        return Failure{Tr::tr("Cannot remove %1: %2.")
                           .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
    }
    m_entries.erase(found);
    return {};
}

} // namespace lagwarden
