// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/help/helpmenu.h"

#include "core/base/home.h"
#include "core/base/logfile.h"
#include "core/base/text.h"
#include "core/workspace/target.h"
#include "ui/help/shortcutsdialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QUrl>

namespace lagwarden {
namespace {

QDialog *makeHelpDialog(QWidget *parent, const QString &title, QLayout *content,
                        const QList<QPushButton *> &buttons)
{
    auto *dialog = new QDialog(parent);
    setUpWindow(dialog, title);
    QPushButton *close = makeButton(Tr::tr("Close"), "primary");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto *row = new QHBoxLayout;
    for (QPushButton *button : buttons)
        row->addWidget(button);
    row->addStretch();
    row->addWidget(close);
    makeColumn({.owner = dialog, .margins = {16, 16, 16, 16}, .spacing = 12}, {{content, 1}, row});
    close->setDefault(true);
    close->setFocus();
    return dialog;
}

QPushButton *makeCopyButton(const QString &title, const QString &text)
{
    QPushButton *button = makeButton(title);
    QObject::connect(button, &QPushButton::clicked, button,
                     [text] { QGuiApplication::clipboard()->setText(text); });
    return button;
}

void addParagraph(QLayout *layout, const QString &text, const char *role)
{
    QLabel *label = makeParagraph(role);
    label->setText(text);
    layout->addWidget(label);
}

} // namespace

HelpMenu::HelpMenu(QMainWindow *window)
    : QMenu(Tr::tr("&Help"), window)
    , m_window(window)
{
    addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, this,
              [window] { (new ShortcutsDialog(*window->menuBar(), window))->show(); });
    addAction(Tr::tr("Show the &log"), Qt::Key_F12, this, &HelpMenu::showLog);
    addSeparator();
    addAction(Tr::tr("&About Lagwarden"), Qt::SHIFT | Qt::Key_F1, this, &HelpMenu::showAbout)
        ->setMenuRole(QAction::AboutRole);
}

void HelpMenu::showLog()
{
    const Result<QByteArray> log = readFile(LogFile::path(), 2'000'000);
    const QString text = log ? QString::fromUtf8(*log) : log.failure().text();
    auto *view = new QPlainTextEdit(text);
    view->setAccessibleName(Tr::tr("Log"));
    view->setReadOnly(true);
    view->moveCursor(QTextCursor::End);
    auto *content = new QVBoxLayout;
    addParagraph(content, QDir::toNativeSeparators(LogFile::path()), "heading");
    addParagraph(content,
                 Tr::tr("It names clusters and brokers, and holds no secret and no record."),
                 "caption");
    content->addWidget(view, 1);
    QPushButton *folder = makeButton(Tr::tr("Open its folder"));
    connect(folder, &QPushButton::clicked, folder,
            [] { QDesktopServices::openUrl(QUrl::fromLocalFile(dataDirectory())); });
    QDialog *dialog = makeHelpDialog(m_window, Tr::tr("Log"), content,
                                     {makeCopyButton(Tr::tr("Copy"), text), folder});
    resizeWithinScreen(dialog, {900, 520});
    dialog->show();
}

void HelpMenu::showAbout()
{
    auto *words = new QVBoxLayout;
    words->setSpacing(8);
    addParagraph(words, u"Lagwarden %1"_s.arg(QCoreApplication::applicationVersion()), "title");
    addParagraph(words, Tr::tr("An incident dashboard for Apache Kafka consumer lag."), "");
    addParagraph(words,
                 Tr::tr("Free software under the GPL, version 3 or later, with no warranty."),
                 "secondary");
    addParagraph(words,
                 Tr::tr("Built with Qt, toml++, librdkafka, OpenSSL, QtKeychain and QCustomPlot. "
                        "The heatmap's colours are cividis, by Nuñez, Anderton and Renslow. The "
                        "Chinese text is model-translated."),
                 "secondary");
    addParagraph(words, versionsText(), "caption");
    QLabel *logo = makeLabel();
    logo->setPixmap(applicationIcon().pixmap(QSize(72, 72), m_window->devicePixelRatio()));
    auto *content = makeRow({}, {{logo, 0, Qt::AlignTop}, Gap{4}, {words, 1}});
    QDialog *dialog = makeHelpDialog(m_window, Tr::tr("About Lagwarden"), content,
                                     {makeCopyButton(Tr::tr("Copy the versions"), versionsText())});
    fitHeight(dialog, 560);
    dialog->open();
}

} // namespace lagwarden
