// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/runbook/runbookdialog.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/runbook/runbookedit.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace lagwarden {

RunbookDialog::RunbookDialog(IncidentService &incidentService, const QString &cluster,
                             const QString &group, QWidget *parent)
    : QDialog(parent)
    , m_incidentService(incidentService)
    , m_path(TeamFiles::folder() + u"/runbooks/"_s + fileStemFor(group) + u".toml"_s)
    , m_file(new QPlainTextEdit)
    , m_form(makeForm())
    , m_tabs(new QTabWidget)
    , m_problem(makeParagraph("problem"))
    , m_links(makeButton(Tr::tr("Open a link ▾")))
    , m_save(makeButton(Tr::tr("Save"), "primary"))
{
    setWindowTitle(Tr::tr("Runbook of %1").arg(printable(group).left(80)));
    QString fresh = newRunbookFile(group);
    if (const TeamFiles::RunbookFile *file = incidentService.team()->fileFor(cluster, group)) {
        m_path = file->path;
        m_onDisk = file->text;
    } else if (QFile::exists(m_path)) { // It is another cluster's.
        m_path.insert(m_path.lastIndexOf(u'.'), u'.' + fileStemFor(cluster));
        fresh = *withField(
            fresh, *std::ranges::find(runbookFields(), u"cluster"_s, &RunbookField::key), cluster);
    }
    m_file->setAccessibleName(Tr::tr("The runbook's file"));
    m_file->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_file->setTabChangesFocus(true);
    m_file->setPlainText(m_onDisk.value_or(fresh));
    m_tabs->addTab(m_form, Tr::tr("Facts"));
    m_tabs->addTab(m_file, Tr::tr("File, with its own checklist items"));
    m_links->setMenu(new QMenu(this));

    QLabel *path = makeParagraph("caption", QDir::toNativeSeparators(m_path));
    auto *bottom = makeRow({}, {m_links, {path, 1}, makeDialogButtons(this, m_save)});
    makeColumn({.owner = this, .margins = {16, 4, 16, 16}}, {{m_tabs, 1}, m_problem, bottom});

    connect(m_file, &QPlainTextEdit::textChanged, this, &RunbookDialog::takeFile);
    takeFile();
    if (!m_form->isEnabled())
        m_tabs->setCurrentWidget(m_file);
    resizeWithinScreen(this, {900, 620});
}

/// People at the left, numbers at the right, and lists across the bottom.
QWidget *RunbookDialog::makeForm()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins(0, 14, 8, 8);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(3, 1);
    std::array<int, 2> rows{};
    for (const RunbookField &field : runbookFields()) {
        QWidget *editor = m_editors[field.key] = makeEditor(field);
        editor->setAccessibleName(field.label);
        const bool isList = field.holds<QStringList>();
        const bool isNumber =
            !isList && !field.holds<QString>() && qobject_cast<QLineEdit *>(editor);
        const int row = isList ? std::max(rows[0], rows[1]) : rows.at(isNumber);
        rows.at(isNumber) = row + 1;
        if (!field.holds<bool>())
            grid->addWidget(makeLabel(field.label, "secondary"), row, isNumber ? 2 : 0);
        grid->addWidget(editor, row, isNumber ? 3 : 1, 1, isList ? 3 : 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return makeScrolling(grid);
}

QWidget *RunbookDialog::makeEditor(const RunbookField &field)
{
    if (field.holds<bool>()) {
        auto *tick = new QCheckBox(field.label);
        connect(tick, &QCheckBox::clicked, this,
                [this, &field](bool isOn) { takeField(field, isOn ? u"true"_s : QString()); });
        return tick;
    }
    if (field.holds<Runbook::Kind>()) {
        auto *kinds = new QComboBox;
        kinds->addItems(runbookKinds());
        connect(kinds, &QComboBox::textActivated, this,
                [this, &field](const QString &kind) { takeField(field, kind); });
        return kinds;
    }
    const QString hint = field.holds<std::optional<Millis>>() ? Tr::tr("such as 90s or 15m")
                         : field.key == u"cluster"            ? Tr::tr("every cluster")
                         : field.key == u"links"              ? Tr::tr("with spaces between them")
                         : field.holds<QStringList>()
                             ? Tr::tr("a program and its arguments; no shell")
                             : QString();
    QLineEdit *line = makeField(field.label, hint);
    line->setReadOnly(field.key == u"group");
    connect(line, &QLineEdit::textEdited, this,
            [this, &field](const QString &text) { takeField(field, text.trimmed()); });
    return line;
}

void RunbookDialog::takeField(const RunbookField &field, const QString &typed)
{
    if (const Result<QString> text = withField(m_file->toPlainText(), field, typed)) {
        const QSignalBlocker formStaysAsTyped(m_file);
        m_file->setPlainText(*text);
    }
    std::ignore = check();
}

void RunbookDialog::takeFile()
{
    const Result<Runbook> runbook = check();
    m_form->setEnabled(bool(runbook));
    if (!runbook)
        return;
    for (const RunbookField &field : runbookFields()) {
        const QString text = fieldText(*runbook, field);
        QWidget *editor = m_editors.at(field.key);
        if (auto *tick = qobject_cast<QCheckBox *>(editor))
            tick->setChecked(!text.isEmpty());
        else if (auto *kinds = qobject_cast<QComboBox *>(editor))
            kinds->setCurrentText(text);
        else
            static_cast<QLineEdit *>(editor)->setText(text);
    }
}

Result<Runbook> RunbookDialog::check()
{
    Result<Runbook> runbook = parseRunbook(m_file->toPlainText(), QFileInfo(m_path).fileName());
    showText(m_problem, runbook ? QString() : runbook.failure().text().left(600));
    m_save->setEnabled(bool(runbook));
    m_links->menu()->clear();
    for (const QString &link : runbook ? runbook->links : QStringList())
        m_links->menu()->addAction(plainButtonText(link), this,
                                   [link] { QDesktopServices::openUrl(QUrl(link)); });
    m_links->setVisible(!m_links->menu()->isEmpty());
    return runbook;
}

void RunbookDialog::accept()
{
    if (!check())
        return;
    const Result<QString> now = QFile::exists(m_path) ? readTeamFile(m_path) : QString();
    QString text = m_file->toPlainText();
    if (now && now->contains(u"\r\n"))
        text.replace(u'\n', u"\r\n"_s);
    Result<> saved;
    if (!now)
        saved = now.failure();
    else if (*now != m_onDisk.value_or(QString()))
        saved = Failure{Tr::tr("The file has changed on disk since it was opened."),
                        Tr::tr("Copy your changes, and open the runbook again.")};
    else if (text != *now)
        saved = TeamFiles::write(m_path, text.toUtf8());
    if (!saved) {
        showText(m_problem, saved.failure().text());
        return;
    }
    m_incidentService.refresh();
    QDialog::accept();
}

} // namespace lagwarden
