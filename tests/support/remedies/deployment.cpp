// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/remedies/deployment.h"

#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"

#include <QProcess>

namespace lagwarden::testing {

Deployment::Deployment(const QString &bootstrap, const QString &group, const QString &topic,
                       double rateEach, int usual)
    : m_command{"bash",
                programPath("scale.sh"),
                m_folder.path(),
                programPath("lagwarden-workload"),
                bootstrap.section(':', -1),
                group,
                topic,
                QString::number(rateEach)}
{
    const auto line = [this](const QString &name, const QString &count) {
        return QString("%1_command = ['%2', '%3']\n").arg(name, m_command.join("', '"), count);
    };
    const QString runbook = QString("version = 1\ngroup = '%1'\n").arg(group) + line("stop", "0")
                            + line("start", QString::number(usual)) + line("scale", "{replicas}");
    if (!writeFile(settingsDirectory() + "/runbooks/" + group + ".toml", runbook.toUtf8()))
        qFatal("Could not write the runbook.");
}

Deployment::~Deployment()
{
    scaleTo(0);
}

void Deployment::scaleTo(int consumers) const
{
    if (QProcess::execute(m_command.front(), m_command.mid(1) << QString::number(consumers)) != 0)
        qFatal("Could not scale the consumers.");
}

QList<int> Deployment::history() const
{
    QList<int> counts;
    for (const QString &line :
         QString(contentOf(m_folder.filePath("history"))).split('\n', Qt::SkipEmptyParts))
        counts << line.toInt();
    return counts;
}

} // namespace lagwarden::testing
