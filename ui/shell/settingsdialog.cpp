// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/settingsdialog.h"

#include "core/base/count.h"
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/runbook/checklistfile.h"
#include "core/store/historylimits.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>

namespace lagwarden {

SettingsDialog::SettingsDialog(IncidentService &incidentService, QWidget *parent)
    : QDialog(parent)
    , m_incidentService(incidentService)
    , m_name(makeField(Tr::tr("Your name")))
    , m_language(new QComboBox)
    , m_days(makeField(Tr::tr("Days of history")))
    , m_megabytes(makeField(Tr::tr("Most MB a day")))
    , m_folder(makeField(Tr::tr("Team folder"), QDir::toNativeSeparators(settingsDirectory())))
    , m_message(makeParagraph("warning"))
{
    setUpWindow(this, Tr::tr("Settings"));
    m_name->setText(operatorName());
    m_language->setAccessibleName(Tr::tr("Language"));
    m_language->addItem(Tr::tr("Follow the system"));
    m_language->addItem(u"English"_s, codeOf(Language::English));
    m_language->addItem(u"简体中文"_s, codeOf(Language::Chinese));
    if (const std::optional<Language> language = savedLanguage())
        m_language->setCurrentIndex(m_language->findData(codeOf(*language)));
    if (const Result<HistoryLimits> limits = HistoryLimits::saved()) {
        m_days->setText(QString::number(limits->days));
        m_megabytes->setText(QString::number(limits->megabytesPerDay));
    }
    if (TeamFiles::folder() != settingsDirectory())
        m_folder->setText(QDir::toNativeSeparators(TeamFiles::folder()));

    QPushButton *browse = makeButton(Tr::tr("Choose…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, {}, typedFolder());
        if (!folder.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
    QPushButton *copy = makeButton(Tr::tr("Copy the built-in checklist there, to edit it"), "link");
    connect(copy, &QPushButton::clicked, this, &SettingsDialog::copyChecklist);

    auto *form = new QGridLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(8);
    form->setColumnStretch(1, 1);
    const auto add = [form](QWidget *field, int span = 2) {
        const int row = form->rowCount();
        form->addWidget(makeLabel(field->accessibleName()), row, 0);
        form->addWidget(field, row, 1, 1, span);
    };
    const auto explain = [form](const QString &text) {
        QLabel *label = makeParagraph("caption", text);
        form->addWidget(label, form->rowCount(), 1, 1, 2);
    };
    add(m_name);
    explain(Tr::tr("It signs your answers, notes and changes."));
    add(m_language);
    explain(Tr::tr("From the next start. The Chinese text is model-translated."));
    add(m_days);
    add(m_megabytes);
    explain(Tr::tr("For each cluster. A lower limit deletes history at once. Incidents are kept "
                   "whole, whatever the limits."));
    add(m_folder, 1);
    form->addWidget(browse, form->rowCount() - 1, 2);
    explain(Tr::tr("It holds checklist.toml and runbooks/, and can be a git checkout. Its "
                   "team.toml can switch on the sharing of incidents, alarms and changes."));
    form->addWidget(copy, form->rowCount(), 1, 1, 2, Qt::AlignLeft);
    form->addWidget(m_message, form->rowCount(), 0, 1, 3);
    form->addLayout(makeDialogButtons(this, makeButton(Tr::tr("Save"), "primary")),
                    form->rowCount(), 0, 1, 3);
    m_message->hide();
    fitHeight(this, 600);
}

QString SettingsDialog::typedFolder() const
{
    QString typed = QDir::fromNativeSeparators(m_folder->text().trimmed());
    if (typed.startsWith(u"~/"))
        typed.replace(0, 1, QDir::homePath());
    return typed.isEmpty() ? settingsDirectory() : QDir(typed).absolutePath();
}

void SettingsDialog::copyChecklist()
{
    const QString path = typedFolder() + u"/checklist.toml"_s;
    const QString name = QDir::toNativeSeparators(path);
    const Result<> written =
        QFile::exists(path)
            ? Failure{Tr::tr("%1 exists already, and has not been changed.").arg(name)}
            : TeamFiles::write(path, standardChecklistFile());
    showText(m_message, written ? Tr::tr("Wrote %1.").arg(name) : written.failure().text());
    fitHeight(this, width());
}

void SettingsDialog::accept()
{
    const Result<int> days = parseWhole(m_days->text(), 1, HistoryLimits::maxDays);
    const Result<int> size =
        parseWhole(m_megabytes->text(), HistoryLimits::minMegabytes, HistoryLimits::maxMegabytes);
    const bool hasOwnFolder = typedFolder() != settingsDirectory();
    if (!days || !size) {
        showText(m_message, Tr::tr("%1: %2").arg((days ? m_megabytes : m_days)->accessibleName(),
                                                 (days ? size : days).failure().text()));
    } else if (hasOwnFolder && !QDir(typedFolder()).exists()) {
        showText(m_message, Tr::tr("There is no folder %1.").arg(m_folder->text()));
    } else {
        HistoryLimits{*days, *size}.save();
        setOperatorName(m_name->text());
        const Result<Language> language = parseLanguage(m_language->currentData().toString());
        saveLanguage(language ? std::optional(*language) : std::nullopt);
        TeamFiles::setFolder(hasOwnFolder ? typedFolder() : QString());
        m_incidentService.refresh();
        QDialog::accept();
    }
    fitHeight(this, width());
}

} // namespace lagwarden
