// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/widgets.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"

#include <QBuffer>
#include <QButtonGroup>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QTreeWidget>

namespace lagwarden {

namespace {

void collectTabStops(QLayoutItem *item, QWidgetList &stops)
{
    QWidget *widget = item->widget();
    if (const auto *area = qobject_cast<QScrollArea *>(widget))
        widget = area->widget();
    if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
        stops << widget;
    QLayout *layout = widget ? widget->layout() : item->layout();
    for (int i = 0; layout && i < layout->count(); ++i)
        collectTabStops(layout->itemAt(i), stops);
}

} // namespace

void tabThroughLayouts(QWidget *window)
{
    QWidgetList stops;
    collectTabStops(window->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

QFrame *makePanel(const char *role)
{
    auto *panel = new QFrame;
    panel->setProperty("role", QLatin1StringView(role));
    return panel;
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QLatin1StringView(role));
    return label;
}

QLabel *makeParagraph(const char *role, const QString &text)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // An unbreakable name must not widen the window.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QPushButton *makeButton(const QString &text, const char *role)
{
    auto *button = new QPushButton(text);
    button->setProperty("role", QLatin1StringView(role));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QLineEdit *makeField(const QString &accessibleName, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    return field;
}

QWidget *makeScrolling(QLayout *content)
{
    auto *inside = new QWidget;
    inside->setLayout(content);
    auto *area = new QScrollArea;
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    inside->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void setUpWindow(QWidget *window, const QString &title)
{
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(title);
}

void setUpList(QTreeWidget *list, const QString &accessibleName, const QStringList &columns)
{
    list->setAccessibleName(accessibleName);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
}

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role").toString() == QLatin1StringView(role))
        return;
    widget->setProperty("role", QLatin1StringView(role));
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void fitHeight(QWidget *window, int width)
{
    window->ensurePolished();
    window->layout()->activate();
    window->resize(width, std::max(window->isVisible() ? window->height() : 0,
                                   window->layout()->totalHeightForWidth(width)));
}

void resizeWithinScreen(QWidget *window, QSize wanted)
{
    window->resize(wanted.boundedTo(window->screen()->availableSize() - QSize(20, 50)));
}

QLayout *makeDialogButtons(QDialog *dialog, QPushButton *accept)
{
    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    accept->setParent(dialog);
    accept->setDefault(true);
    auto *buttons = makeRow({}, {Stretch{}, cancel, accept});
    return buttons;
}

void showLock(QLabel *label, bool isUnlocked)
{
    label->setText(isUnlocked ? Tr::tr("Writes unlocked") : Tr::tr("Read-only"));
    setRole(label, isUnlocked ? "alert" : "secondary");
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty()
               ? text
               : u"<p style='white-space:pre'>%1</p>"_s.arg(text.left(600).toHtmlEscaped());
}

QString plainButtonText(const QString &text)
{
    constexpr qsizetype longest = 40;
    QString shown = printable(text);
    if (shown.size() > longest)
        shown = shown.left(longest) + u'…';
    return shown.replace(u'&', u"&&"_s);
}

void warn(QWidget *parent, const QString &title, const Failure &failure)
{
    QMessageBox box(QMessageBox::Warning, title, failure.text(), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askSavePath(QWidget *parent, const QString &stem, const QString &suffix)
{
    const QString name = u"%1-%2Z.%3"_s.arg(
        fileStemFor(stem), formatUtc(Instant::now().utc, u"yyyyMMdd-HHmmss"_s), suffix);
    QFileDialog dialog(parent, Tr::tr("Save as"), name,
                       Tr::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

void saveAs(QWidget *parent, const QString &stem, const QString &suffix, const QByteArray &content)
{
    const QString path = askSavePath(parent, stem, suffix);
    if (const Result<> written = path.isEmpty() ? Result<>() : writeFile(path, content); !written)
        warn(parent, Tr::tr("Not saved"), written.failure());
}

void saveImageAs(QWidget *parent, const QString &stem, const QImage &image)
{
    QBuffer png;
    image.save(&png, "PNG");
    saveAs(parent, stem, u"png"_s, png.data());
}

Segments::Segments(const QStringList &labels, const QString &accessibleName)
    : m_buttons(new QButtonGroup(this))
{
    setProperty("role", u"segments"_s);
    setAccessibleName(accessibleName);
    auto *layout = makeRow({.owner = this, .spacing = 0}, {});
    for (const QString &label : labels) {
        QPushButton *button = makeButton(label);
        button->setCheckable(true);
        m_buttons->addButton(button, layout->count());
        layout->addWidget(button);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index)
{
    m_buttons->setExclusive(false);
    for (QAbstractButton *button : m_buttons->buttons())
        button->setChecked(m_buttons->id(button) == index);
    m_buttons->setExclusive(true);
}

} // namespace lagwarden
