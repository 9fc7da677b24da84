// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/widgets.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QButtonGroup>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMessageBox>

namespace lagwarden {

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

QLabel *makeParagraph(const char *role)
{
    QLabel *label = makeLabel({}, role);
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
    return button;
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

void saveAs(QWidget *parent, const QString &stem, const QString &suffix, const QByteArray &content)
{
    const QString name = u"%1-%2Z.%3"_s.arg(
        fileStemFor(stem), formatUtc(Instant::now().utc, u"yyyyMMdd-HHmmss"_s), suffix);
    QFileDialog dialog(parent, Tr::tr("Save as"), name,
                       Tr::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const Result<> written = writeFile(dialog.selectedFiles().constFirst(), content);
        !written) {
        QMessageBox box(QMessageBox::Warning, Tr::tr("Not saved"), written.failure().text(),
                        QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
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
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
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
