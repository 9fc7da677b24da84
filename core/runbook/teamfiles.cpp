// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/teamfiles.h"

#include "core/base/home.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/runbook/checklistfile.h"

#include <QDir>

#include <algorithm>

namespace lagwarden {
namespace {

const QString folderSetting = u"team_folder"_s;

QString runbookFolder()
{
    return TeamFiles::folder() + u"/runbooks"_s;
}

/// Links that lead nowhere count too: each was meant to be a runbook.
QFileInfoList runbookFiles()
{
    return QDir(runbookFolder())
        .entryInfoList({u"*.toml"_s}, QDir::Files | QDir::System, QDir::Name);
}

/// The group of a runbook that has a mistake, if one sound line gives it. Otherwise it is empty.
QString groupDespiteMistake(const QString &toml)
{
    static const QRegularExpression key(uR"(^\W*group\b.*$)"_s,
                                        QRegularExpression::CaseInsensitiveOption
                                            | QRegularExpression::MultilineOption);
    QStringList lines;
    for (const QRegularExpressionMatch &match : key.globalMatch(toml))
        lines << match.captured().trimmed();
    const Result<Runbook> alone =
        lines.size() == 1 ? parseRunbook(u"version = 1\n"_s + lines.front(), {}) : Failure();
    return alone ? alone->group : QString();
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
    // This is what tells a new folder from the mount point of a share that is away.
    if (!folder.isEmpty() && folder != TeamFiles::folder() && QDir(folder).exists())
        QDir(folder).mkdir(u"runbooks"_s);
    settings::setValue(folderSetting, folder);
}

Result<> TeamFiles::checkFolder()
{
    if (Result<> readable = settings::check(); !readable) // They say which folder it is.
        return readable;
    const QString name = QDir::toNativeSeparators(folder());
    if (folder() != settingsDirectory() && QDir(folder()).isEmpty())
        return Failure{
            Tr::tr("The team folder %1 is missing or empty, so no runbook is in force.").arg(name),
            Tr::tr("Mount it, make a runbooks folder in it, or choose another under Tools, "
                   "Settings.")};
    const QFileInfo runbooks(runbookFolder());
    if ((runbooks.exists() || runbooks.isSymLink()) && !(runbooks.isDir() && runbooks.isReadable()))
        return Failure{
            Tr::tr("The runbooks folder in %1 cannot be read, so no runbook is in force.")
                .arg(name)};
    return {};
}

Result<> TeamFiles::write(const QString &path, const QByteArray &content)
{
    const Result<> isThere = path.startsWith(folder() + u'/') ? checkFolder() : Result<>();
    return isThere ? writeFile(path, content) : isThere;
}

QString TeamFiles::checklistPath()
{
    return folder() + u"/checklist.toml"_s;
}

QString TeamFiles::stamp()
{
    QString stamp = checkFolder() ? u"+"_s : u"-"_s;
    for (const QFileInfo &file : runbookFiles() + QFileInfoList{QFileInfo(checklistPath())}) {
        stamp += u"%1 %2 %3\n"_s.arg(file.filePath(), QString::number(file.size()),
                                     QString::number(file.lastModified().toMSecsSinceEpoch()));
    }
    return stamp;
}

TeamFiles TeamFiles::load()
{
    TeamFiles files;
    if (const Result<> isThere = checkFolder(); !isThere) {
        files.m_isChecklistSound = false;
        files.m_problems.push_back(files.m_folderProblem.emplace(isThere.failure()));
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
        files.loadRunbook(file);
    return files;
}

void TeamFiles::loadRunbook(const QFileInfo &found)
{
    const QString name = QDir::toNativeSeparators(found.filePath());
    const Result<QString> text = found.isFile() ? readTeamFile(found.filePath())
                                                : Failure{Tr::tr("%1 leads to no file.").arg(name)};
    RunbookFile file{found.filePath(), text ? *text : QString(),
                     text ? parseRunbook(*text, name) : text.failure()};
    file.group = file.runbook ? file.runbook->group : groupDespiteMistake(file.text);
    file.cluster = file.runbook ? file.runbook->cluster.toCaseFolded() : QString();
    file.pattern = groupPattern(file.group);

    const QString key = file.group.trimmed().toCaseFolded();
    for (auto [same, end] = m_byName.equal_range(key); same != end && file.runbook; ++same) {
        RunbookFile &first = m_runbooks.at(same->second);
        if (first.runbook && first.group == file.group && first.cluster == file.cluster)
            file.runbook = first.runbook =
                Failure{Tr::tr("%1 and %2 are both the runbook of \"%3\".")
                            .arg(QDir::toNativeSeparators(first.path), name, file.group),
                        Tr::tr("Remove one, or give each its cluster.")};
    }
    if (!file.runbook)
        m_problems.push_back(file.runbook.failure());
    if (file.group.isEmpty())
        m_nameless.push_back(m_runbooks.size());
    else
        m_byName.emplace(key, m_runbooks.size());
    if (key.contains(u'*') || key.contains(u'?'))
        m_patterns.push_back(m_runbooks.size());
    m_runbooks.push_back(std::move(file));
}

std::vector<const TeamFiles::RunbookFile *> TeamFiles::filesFor(const QString &cluster,
                                                                const QString &group) const
{
    std::vector<const RunbookFile *> files;
    for (auto [same, end] = m_byName.equal_range(group.trimmed().toCaseFolded()); same != end;
         ++same)
        files.push_back(&m_runbooks.at(same->second));
    for (const size_t place : m_patterns) {
        if (m_runbooks.at(place).pattern.match(group).hasMatch())
            files.push_back(&m_runbooks.at(place));
    }
    std::erase_if(files, [here = cluster.toCaseFolded(), all = files](const RunbookFile *file) {
        const auto replacesIt = [&](const RunbookFile *other) {
            return other != file && other->group == file->group && other->cluster == here;
        };
        return file->cluster.isEmpty() ? file->runbook && std::ranges::any_of(all, replacesIt)
                                       : file->cluster != here;
    });
    return files;
}

const TeamFiles::RunbookFile *TeamFiles::fileFor(const QString &cluster, const QString &group) const
{
    for (const size_t place : m_nameless) {
        const RunbookFile &file = m_runbooks.at(place);
        if (file.text.contains(group) || QFileInfo(file.path).completeBaseName() == group)
            return &file;
    }
    const std::vector<const RunbookFile *> files = filesFor(cluster, group);
    const auto best = std::ranges::max_element(files, {}, [&group](const RunbookFile *file) {
        return std::tuple(file->group == group,
                          file->group.trimmed().compare(group, Qt::CaseInsensitive) == 0,
                          file->group.size(), !file->runbook);
    });
    return best == files.end() ? nullptr : *best;
}

const Runbook *TeamFiles::runbookFor(const QString &cluster, const QString &group) const
{
    const RunbookFile *file = fileFor(cluster, group);
    return file && file->runbook ? &*file->runbook : nullptr;
}

WritePolicy TeamFiles::policyFor(const Profile &profile, const QStringList &groups) const
{
    WritePolicy policy = profile.writes;
    policy.unreadable =
        m_nameless.empty() ? m_folderProblem : m_runbooks.at(m_nameless.front()).runbook.failure();
    bool isProtected = false;
    for (const QString &group : groups) {
        isProtected = isProtected || profile.writes.protects(group);
        for (const RunbookFile *file : filesFor(profile.name, group)) {
            if (file->runbook)
                isProtected = isProtected || file->runbook->isProtected;
            else
                policy.unreadable = file->runbook.failure();
        }
    }
    if (isProtected) // The change's subject may be a topic, so every name must match.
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
