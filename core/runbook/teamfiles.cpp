// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/teamfiles.h"

#include "core/base/home.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/runbook/checklistfile.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace lagwarden {
namespace {

const QString folderSetting = u"team_folder"_s;

QFileInfoList runbookFiles()
{
    return QDir(TeamFiles::folder() + u"/runbooks"_s)
        .entryInfoList({u"*.toml"_s}, QDir::Files, QDir::Name);
}

} // namespace

Result<QString> readTeamFile(const QString &path)
{
    return readTextFile(path, 1'000'000);
}

TeamFiles::TeamFiles()
    : m_checklist(standardChecklist())
{}

QString TeamFiles::folder()
{
    const QString chosen = settings::value(folderSetting).toString();
    return chosen.isEmpty() ? settingsDirectory() : chosen;
}

void TeamFiles::setFolder(const QString &folder)
{
    settings::setValue(folderSetting, folder);
}

QString TeamFiles::checklistPath()
{
    return folder() + u"/checklist.toml"_s;
}

QString TeamFiles::stamp()
{
    QString stamp = QDir(folder()).exists() ? u"+"_s : u"-"_s;
    for (const QFileInfo &file : runbookFiles() + QFileInfoList{QFileInfo(checklistPath())}) {
        stamp += u"%1 %2 %3\n"_s.arg(file.filePath(), QString::number(file.size()),
                                     QString::number(file.lastModified().toMSecsSinceEpoch()));
    }
    return stamp;
}

TeamFiles TeamFiles::load()
{
    TeamFiles files;
    if (folder() != settingsDirectory() && !QDir(folder()).exists()) {
        files.m_isChecklistSound = false;
        files.m_problems.push_back(
            {Tr::tr("The team folder %1 is missing, so no runbook is in force.")
                 .arg(QDir::toNativeSeparators(folder())),
             Tr::tr("Choose it under Tools, Settings.")});
    }
    if (const QString path = checklistPath(); QFile::exists(path)) {
        const Result<QString> text = readTeamFile(path);
        const Result<Checklist> checklist =
            text ? parseChecklist(*text, QDir::toNativeSeparators(path)) : text.failure();
        files.m_isChecklistSound = bool(checklist);
        if (checklist)
            files.m_checklist = *checklist;
        else
            files.m_problems.push_back(checklist.failure());
    }
    for (const QFileInfo &file : runbookFiles())
        files.loadRunbook(file.filePath());
    return files;
}

void TeamFiles::loadRunbook(const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    const Result<QString> text = readTeamFile(path);
    RunbookFile file{path, text ? *text : QString(),
                     text ? parseRunbook(*text, name) : text.failure()};
    if (file.runbook) {
        const auto [place, isNew] = m_places.try_emplace(
            {file.runbook->group, file.runbook->cluster.toCaseFolded()}, m_runbooks.size());
        if (!isNew) {
            RunbookFile &first = m_runbooks.at(place->second);
            file.runbook = first.runbook =
                Failure{Tr::tr("%1 and %2 are both the runbook of \"%3\".")
                            .arg(QDir::toNativeSeparators(first.path), name, file.runbook->group),
                        Tr::tr("Remove one, or give each its cluster.")};
        }
    }
    if (!file.runbook)
        m_problems.push_back(file.runbook.failure());
    m_runbooks.push_back(std::move(file));
}

const TeamFiles::RunbookFile *TeamFiles::fileFor(const QString &cluster, const QString &group) const
{
    for (const RunbookFile &file : m_runbooks) {
        if (!file.runbook
            && (file.text.contains(u'"' + group + u'"') || file.text.contains(u'\'' + group + u'\'')
                || QFileInfo(file.path).completeBaseName() == group))
            return &file;
    }
    for (const QString &where : {cluster.toCaseFolded(), QString()}) {
        if (const auto place = m_places.find({group, where}); place != m_places.end())
            return &m_runbooks.at(place->second);
    }
    // A slip of letter case must not leave a group unprotected.
    for (const auto &[key, place] : m_places) {
        if (QStringView(key.first).trimmed().compare(group, Qt::CaseInsensitive) == 0
            && (key.second.isEmpty() || key.second == cluster.toCaseFolded()))
            return &m_runbooks.at(place);
    }
    return nullptr;
}

const Runbook *TeamFiles::runbookFor(const QString &cluster, const QString &group) const
{
    const RunbookFile *file = fileFor(cluster, group);
    return file && file->runbook ? &*file->runbook : nullptr;
}

WritePolicy TeamFiles::policyFor(const Profile &profile, const QString &group) const
{
    WritePolicy policy = profile.writes;
    const RunbookFile *file = fileFor(profile.name, group);
    if (file && (!file->runbook || file->runbook->isProtected))
        policy.protectedGroups << u"*"_s;
    return policy;
}

Checklist TeamFiles::checklistFor(const QString &cluster, const QStringList &groups) const
{
    Checklist checklist = m_checklist;
    for (const QString &group : groups) {
        if (const Runbook *runbook = runbookFor(cluster, group))
            for (const ChecklistItem &item : runbook->items)
                checklist.items.emplace_back(item).group = group;
    }
    std::ranges::stable_sort(checklist.items, {}, &ChecklistItem::phase);
    return checklist;
}

bool TeamFiles::isSoundFor(const QString &cluster, const QStringList &groups) const
{
    return m_isChecklistSound && std::ranges::all_of(groups, [&](const QString &group) {
               const RunbookFile *file = fileFor(cluster, group);
               return !file || bool(file->runbook);
           });
}

} // namespace lagwarden
