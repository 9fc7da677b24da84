// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/commandline.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace lagwarden {
namespace {

/// A label would break a line inside an option, and would clip a long word.
QString brokenIntoLines(const QString &command)
{
    constexpr qsizetype lineLength = 72;
    QStringList lines{QString()};
    for (const QString &word : command.split(u' ')) {
        if (!lines.back().isEmpty() && lines.back().size() + word.size() >= lineLength)
            lines << u"  "_s;
        for (qsizetype at = 0; at + lineLength < word.size(); at += lineLength) {
            lines.back() += word.sliced(at, lineLength);
            lines << QString();
        }
        lines.back() +=
            word.sliced(std::max<qsizetype>(0, word.size() - 1) / lineLength * lineLength) + u' ';
    }
    return lines.join(u'\n');
}

} // namespace

CommandLine::CommandLine()
    : m_heading(makeParagraph("heading"))
    , m_text(makeLabel({}, "code"))
{
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton *copy = makeButton(Tr::tr("Copy"), "link");
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addWidget(m_heading, 0, 0);
    layout->addWidget(copy, 0, 1);
    layout->addWidget(m_text, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_command); });
}

void CommandLine::present(const QString &heading, const QString &command, qsizetype maxShown)
{
    m_command = command;
    m_heading->setText(heading);
    m_text->setText(
        brokenIntoLines(maxShown < 0 ? printable(command) : shortened(command, maxShown)));
}

} // namespace lagwarden
