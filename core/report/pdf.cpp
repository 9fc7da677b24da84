// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/text.h"
#include "core/report/document.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace lagwarden {
namespace {

constexpr int footerHeight = 28;

/// Qt has no rule that keeps a heading with what follows it.
void keepHeadingsWithText(QTextDocument &text)
{
    const double pageHeight = text.pageSize().height();
    const auto placeOf = [&text](const QTextBlock &block) {
        return text.documentLayout()->blockBoundingRect(block);
    };
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() < 2)
            continue;
        QTextBlock body = block.next();
        while (body.isValid() && body.blockFormat().headingLevel() > 0)
            body = body.next();
        const double top = placeOf(block).top();
        const bool isFigure = body.text().contains(QChar::ObjectReplacementCharacter);
        const double reach = std::max(top + 110, isFigure ? placeOf(body).bottom() - 1 : 0);
        if (int(top / pageHeight) != int(reach / pageHeight)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            // Qt's partial layout would leave the paragraphs between later tables empty.
            text.setPageSize(text.pageSize());
            text.pageCount();
        }
    }
}

} // namespace

QByteArray pdfOf(const Document &document)
{
    const QString &title = document.blocks.front().text;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(u"Lagwarden"_s);
    writer.setResolution(96); // So that a pixel is the style sheet's.
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({14.5, 16, 14.5, 10}, QPageLayout::Millimeter);

    const QSizeF page(writer.width(), writer.height() - footerHeight);
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&writer);
    text.setUseDesignMetrics(true);
    text.setDocumentMargin(0);
    setContent(text, document);
    text.setPageSize(page);
    keepHeadingsWithText(text);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QFont small;
    small.setFamilies({u"Inter"_s, small.family()});
    small.setPixelSize(10);
    for (int number = 0; number < text.pageCount(); ++number) {
        if (number > 0)
            writer.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF({0, number * page.height()}, page);
        context.palette.setColor(QPalette::Text, Qt::black); // The window's may be light.
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        text.documentLayout()->draw(&painter, context);
        painter.restore();

        const QRectF footer(0, page.height(), page.width(), footerHeight);
        painter.setFont(small);
        painter.setPen(QColor(0x656D78));
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(title.simplified(), Qt::ElideRight, 540));
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                         Tr::tr("Page %1 of %2").arg(number + 1).arg(text.pageCount()));
    }
    painter.end();
    return file.data();
}

} // namespace lagwarden
