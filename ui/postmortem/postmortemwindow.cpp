// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/postmortem/postmortemwindow.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/report/graphs.h"
#include "ui/postmortem/followupform.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QApplication>
#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace lagwarden {
namespace {

void overlay(Postmortem &postmortem, const QJsonObject &fields)
{
    for (auto field = fields.begin(); field != fields.end(); ++field)
        postmortem.account.incident.fields[field.key()] = *field;
}

} // namespace

PostmortemWindow *PostmortemWindow::open(IncidentService &incidentService, const QString &path,
                                         QWidget *parent)
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        auto *known = qobject_cast<PostmortemWindow *>(window);
        if (known && known->isVisible() && known->m_path == path)
            return known;
    }
    return new PostmortemWindow(incidentService, path, parent);
}

PostmortemWindow::PostmortemWindow(IncidentService &incidentService, QString path, QWidget *parent)
    : QDialog(parent, Qt::Window)
    , m_incidentService(incidentService)
    , m_path(std::move(path))
    , m_thread(new QObject, u"postmortem"_s)
    , m_banner(new Banner)
    , m_followUps(new FollowUpForm)
    , m_form(makeForm())
    , m_page(new QTextBrowser)
    , m_status(makeParagraph("caption"))
    , m_keep(makeButton(Tr::tr("Keep a copy here, to fill it in")))
{
    setUpWindow(this, Tr::tr("Postmortem"));
    m_page->setAccessibleName(Tr::tr("Draft"));
    m_page->setOpenLinks(false);
    m_page->setPlaceholderText(Tr::tr("Drafting…"));
    m_page->setMinimumWidth(graphWidth + 65);
    m_status->setObjectName("postmortemStatus");

    auto *sides = makeRow({.spacing = 8}, {{m_form, 1}, {m_page, 1}});
    makeColumn({.owner = this, .margins = {8, 8, 8, 8}}, {m_banner, {sides, 1}, makeButtons()});

    m_saveTimer.setSingleShot(true);
    onZoneChange(this, [this] { draft(); });
    connect(&m_saveTimer, &QTimer::timeout, this, &PostmortemWindow::save);
    connect(&incidentService, &IncidentService::changed, this, &PostmortemWindow::takeIncidents);
    takeIncidents();
    // The last samples reach the file a poll after the incident is resolved.
    QTimer::singleShot(3s, this, &PostmortemWindow::draft);
    resizeWithinScreen(this, {1240, 860});
}

PostmortemWindow::~PostmortemWindow()
{
    m_postmortem.reset();
    save();
}

QWidget *PostmortemWindow::makeForm()
{
    auto *fields = makeColumn({.margins = {16, 12, 16, 12}, .spacing = 6}, {});
    for (const JudgementField &field : judgementFields()) {
        auto *editor = m_fields[field.name] = new QPlainTextEdit;
        editor->setAccessibleName(field.title);
        editor->setPlaceholderText(field.prompt);
        editor->setTabChangesFocus(true);
        editor->setFixedHeight(84);
        connect(editor, &QPlainTextEdit::textChanged, this,
                [this, editor, &field] { noteEdit(field.name, editor->toPlainText()); });
        fields->addWidget(makeLabel(field.title, "heading"));
        fields->addWidget(editor);
    }
    fields->addWidget(makeLabel(Tr::tr("Actions"), "heading"));
    fields->addWidget(m_followUps);
    fields->addStretch();
    connect(m_followUps, &FollowUpForm::edited, this,
            [this] { noteEdit(actionsField, followUpsJson(m_followUps->followUps())); });
    QFrame *panel = makePanel();
    makeColumn({.owner = panel, .margins = {0, 4, 0, 4}}, {makeScrolling(fields)});
    return panel;
}

QLayout *PostmortemWindow::makeButtons()
{
    auto *buttons = makeRow({}, {m_keep, {m_status, 1}});
    connect(m_keep, &QPushButton::clicked, this, &PostmortemWindow::keepCopy);
    for (const auto &[text, suffix] : {std::pair(Tr::tr("Export Markdown…"), u"md"_s),
                                       {Tr::tr("Export HTML…"), u"html"_s},
                                       {Tr::tr("Export PDF…"), u"pdf"_s}}) {
        QPushButton *button = makeButton(text, suffix == u"pdf" ? "primary" : "");
        connect(button, &QPushButton::clicked, this,
                [this, suffix = suffix] { exportAs(*documentFormatOf(suffix), suffix); });
        buttons->addWidget(button);
    }
    return buttons;
}

IncidentPtr PostmortemWindow::localIncident() const
{
    const IncidentPtr incident = m_incidentService.find(QFileInfo(m_path).completeBaseName());
    return incident && QFileInfo(incident->path) == QFileInfo(m_path) ? incident : nullptr;
}

void PostmortemWindow::takeIncidents()
{
    const IncidentPtr incident = localIncident();
    m_form->setEnabled(incident && m_postmortem);
    m_keep->setVisible(!incident);
    // Once saved, a field follows the file again, and so shows what another window writes.
    for (const QString &name : m_typed.keys()) {
        if (incident && m_postmortem && !m_unsaved.contains(name)
            && incident->fields.value(name) == m_typed.value(name))
            m_postmortem->account.incident.fields[name] = m_typed.take(name);
    }
    showNotices();
    const qsizetype measured =
        incident ? std::ssize(incident->journal)
                       - std::ranges::count(incident->journal, events::field, &Event::code)
                 : 0;
    if (std::exchange(m_draftedEvents, measured) != measured)
        draft();
    else if (incident && m_postmortem) {
        overlay(*m_postmortem, incident->fields);
        fillForm();
    }
}

void PostmortemWindow::draft()
{
    const auto forScreen = [path = m_path, width = int(graphWidth * devicePixelRatio())] {
        Result<Postmortem> drafted = draftPostmortem(path);
        if (drafted) {
            for (auto &[group, graph] : drafted->graphs)
                graph = graph.scaledToWidth(width, Qt::SmoothTransformation);
        }
        return drafted;
    };
    m_thread.ask(forScreen, this, [this](const Result<Postmortem> &drafted) {
        m_failure = drafted ? std::nullopt : std::optional(drafted.failure());
        showNotices();
        if (!drafted)
            return;
        m_postmortem = *drafted;
        if (const IncidentPtr incident = localIncident()) // They may be newer than the draft.
            overlay(*m_postmortem, incident->fields);
        setWindowTitle(
            Tr::tr("Postmortem: %1").arg(printable(drafted->account.incident.title).left(100)));
        m_form->setEnabled(bool(localIncident()));
        fillForm();
    });
}

/// What was typed here stays; the rest follows the file, which another window may write to.
void PostmortemWindow::fillForm()
{
    for (const auto &[name, editor] : m_fields) {
        const QString text = m_postmortem->account.incident.fields.value(name).toString();
        if (const QSignalBlocker isNoEdit(editor);
            !m_typed.contains(name) && editor->toPlainText() != text)
            editor->setPlainText(text);
    }
    if (!m_typed.contains(actionsField))
        m_followUps->setFollowUps(followUpsOf(m_postmortem->account));
    preview();
}

void PostmortemWindow::noteEdit(const QString &name, const QJsonValue &value)
{
    m_typed[name] = value;
    if (m_postmortem)
        overlay(*m_postmortem, m_typed);
    if (!m_unsaved.contains(name))
        m_unsaved << name;
    m_status->clear();
    if (!m_saveTimer.isActive())
        m_saveTimer.start(1s);
}

void PostmortemWindow::save()
{
    Events entries;
    for (const QString &name : std::exchange(m_unsaved, {}))
        entries.push_back(fieldEvent(name, m_typed.value(name), operatorName()));
    if (const IncidentPtr incident = localIncident())
        m_incidentService.add(incident->id, entries);
}

void PostmortemWindow::preview()
{
    overlay(*m_postmortem, m_typed);
    const int place = m_page->verticalScrollBar()->value();
    setContent(*m_page->document(), documentOf(*m_postmortem));
    m_page->document()->setDocumentMargin(24);
    m_page->document()->pageCount(); // Lays it all out, so that there is somewhere to scroll to.
    m_page->verticalScrollBar()->setValue(place);
}

void PostmortemWindow::exportAs(DocumentFormat format, const QString &suffix)
{
    const QString out = askSavePath(this, u"postmortem"_s, suffix);
    if (out.isEmpty())
        return;
    m_status->setText(Tr::tr("Exporting…"));
    m_thread.ask(
        [path = m_path,
         typed = m_postmortem ? m_postmortem->account.incident.fields : QJsonObject(), format,
         out]() -> Result<> {
            Result<Postmortem> postmortem = draftPostmortem(path);
            if (!postmortem)
                return postmortem.failure();
            overlay(*postmortem, typed);
            return saveDocument(documentOf(*postmortem), format, out);
        },
        this,
        [this, out](const Result<> &saved) {
            m_status->setText(saved ? Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(out))
                                    : QString());
            if (!saved)
                warn(this, Tr::tr("Not exported"), saved.failure());
        });
}

void PostmortemWindow::keepCopy()
{
    const QString copy = newIncidentPath(Instant::now().utc);
    m_keep->setEnabled(false);
    m_incidentService.copy(m_path, copy, this, [this, copy](const Result<> &copied) {
        m_keep->setEnabled(true);
        if (copied)
            m_path = copy;
        else
            warn(this, Tr::tr("Not copied"), copied.failure());
    });
}

void PostmortemWindow::showNotices()
{
    std::vector<Notice> notices =
        m_incidentService.unsaved() > 0 ? m_incidentService.notices() : std::vector<Notice>();
    if (m_failure)
        notices.push_back({Severity::Critical, m_failure->what, m_failure->next});
    m_banner->setNotices(notices);
}

void exportIncident(IncidentService &incidentService, const Incident &incident, QWidget *parent)
{
    const QString source = incident.path;
    const QString out = askSavePath(parent, incident.title, IncidentFile::suffix);
    if (out.isEmpty())
        return;
    incidentService.copy(source, out, parent, [parent](const Result<> &copied) {
        if (!copied)
            warn(parent, Tr::tr("Not exported"), copied.failure());
    });
}

} // namespace lagwarden
