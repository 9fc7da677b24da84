// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/document.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/report/graphs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextDocument>
#include <QUrl>

namespace lagwarden {
namespace {

using Block = Document::Block;

QByteArray pngOf(const QImage &image)
{
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

QString markdownText(QString text, const QString &lineBreak = u"\\\n"_s)
{
    // An underscore inside a word means nothing.
    static const QRegularExpression special(uR"(([\\`*\[\]<>|#~&$]|(?<![^\W_])_|_(?![^\W_])))"_s);
    static const QRegularExpression opener(uR"(^(\d{1,9})?((?(1)[.)]|[-+=]))(?=\s|$|[-=]))"_s);
    QStringList lines = text.replace(special, uR"(\\1)"_s).trimmed().split(u'\n');
    for (QString &line : lines)
        line = line.trimmed().replace(opener, uR"(\1\\2)"_s);
    return lines.join(lineBreak);
}

QString markdownTable(const Block &block)
{
    QStringList lines;
    if (block.kind == Block::Facts)
        lines << u"| | |"_s;
    for (QStringList cells : block.rows) {
        for (QString &cell : cells)
            cell = markdownText(cell.simplified());
        lines << u"| "_s + cells.join(u" | "_s) + u" |"_s;
    }
    lines.insert(1, u"|---"_s.repeated(block.rows.front().size()) + u'|');
    return lines.join(u'\n');
}

QString htmlText(const QString &text)
{
    return text.trimmed().toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString htmlTable(const Block &block)
{
    // A column of short values is kept on one line, and leaves the width to the others.
    QList<bool> isShort(block.rows.front().size(), true);
    for (const QStringList &cells : block.rows) {
        for (qsizetype column = 0; column < cells.size(); ++column)
            isShort[column] = isShort[column] && cells[column].size() <= 24;
    }
    QString html = uR"(<table width="100%" cellspacing="0">)"_s;
    for (bool isHeading = block.kind == Block::Table; const QStringList &cells : block.rows) {
        QString row;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString style =
                block.kind == Block::Facts
                    ? (column == 0 ? uR"( class="label" width="26%")"_s : QString())
                : isShort[column] ? uR"( class="short")"_s
                                  : QString();
            row += uR"(<%1 align="left"%2>%3</%1>)"_s.arg(isHeading ? u"th"_s : u"td"_s, style,
                                                          htmlText(cells[column]));
        }
        html += (std::exchange(isHeading, false) ? u"<thead><tr>%1</tr></thead>\n"_s
                                                 : u"<tr>%1</tr>\n"_s)
                    .arg(row);
    }
    return html + u"</table>"_s;
}

QString pageOf(const Document &document, const QString &head,
               const std::function<QString(const QImage &)> &addressOf)
{
    static const QString styles = QString::fromUtf8(*readFile(u":/postmortem.css"_s, 1'000'000));
    const std::array tags{u"<h1>%1</h1>"_s,
                          u"<h2>%1</h2>"_s,
                          u"<h3>%1</h3>"_s,
                          u"<p>%1</p>"_s,
                          uR"(<p class="remark">%1</p>)"_s,
                          uR"(<p class="blank">%1</p>)"_s};
    QStringList body;
    for (const Block &block : document.blocks) {
        // Off the main thread, Qt does not work out a height from the width.
        if (block.kind == Block::Figure)
            body << uR"(<p><img width="%1" height="%2" alt="%3" src="%4"></p>)"_s.arg(
                QString::number(graphWidth),
                QString::number(block.image.height() * graphWidth / block.image.width()),
                block.text.toHtmlEscaped(), addressOf(block.image));
        else if (block.kind >= Block::Table)
            body << htmlTable(block);
        else
            body << tags.at(block.kind).arg(htmlText(block.text));
    }
    return u"<!DOCTYPE html>\n<html lang=\"%5\"><head><meta charset=\"utf-8\"><title>%1</title>\n"
           "<style>\n%2</style>%3</head>\n<body>\n%4\n</body></html>\n"_s.arg(
               document.blocks.front().text.toHtmlEscaped(), styles.section(u'\n', 1), head,
               body.join(u'\n'), codeOf(spokenLanguage()).replace(u'_', u'-'));
}

} // namespace

std::optional<DocumentFormat> documentFormatOf(const QString &name)
{
    const QString format = name.toLower();
    if (format == u"md" || format == u"markdown")
        return DocumentFormat::Markdown;
    if (format == u"html" || format == u"htm")
        return DocumentFormat::Html;
    return format == u"pdf" ? std::optional(DocumentFormat::Pdf) : std::nullopt;
}

QString markdownOf(const Document &document, const QString &imageStem)
{
    QStringList parts;
    for (int figures = 0; const Block &block : document.blocks) {
        if (block.kind <= Block::Subheading)
            parts << QString(block.kind + 1, u'#') + u' ' + markdownText(block.text.simplified());
        else if (block.kind == Block::Paragraph)
            parts << markdownText(block.text);
        else if (block.kind <= Block::Blank)
            parts << u'*' + markdownText(block.text) + u'*';
        else if (block.kind != Block::Figure)
            parts << markdownTable(block);
        else if (!imageStem.isEmpty())
            parts << u"![%1](%2-%3.png)"_s.arg(
                markdownText(block.text.simplified()),
                QString::fromLatin1(QUrl::toPercentEncoding(imageStem)),
                QString::number(++figures));
    }
    return parts.join(u"\n\n"_s) + u'\n';
}

QString htmlOf(const Document &document)
{
    return pageOf(
        document,
        uR"(<meta name="viewport" content="width=device-width"><style>body { max-width: 820px; )"
        "margin: 32px auto; padding: 0 16px; font-size: 14px; line-height: 1.45; "
        "overflow-wrap: break-word; } img { width: 100%; height: auto; }</style>"_s,
        [](const QImage &image) {
            return u"data:image/png;base64,"_s + QString::fromLatin1(pngOf(image).toBase64());
        });
}

void setContent(QTextDocument &text, const Document &document)
{
    std::map<QString, QImage> images;
    text.setHtml(pageOf(document, {}, [&images](const QImage &image) {
        return images.emplace(u"figure:%1"_s.arg(images.size()), image).first->first;
    }));
    for (const auto &[address, image] : images)
        text.addResource(QTextDocument::ImageResource, QUrl(address), image);
    text.markContentsDirty(0, text.characterCount());
}

Result<> saveDocument(const Document &document, DocumentFormat format, const QString &path)
{
    if (format != DocumentFormat::Markdown)
        return writeFile(path, format == DocumentFormat::Pdf
                                   ? pdfOf(document)
                                   : withoutControls(htmlOf(document)).toUtf8());
    const QFileInfo file(path);
    const QString stem = file.completeBaseName() + u"-graph"_s;
    for (int figures = 0; const Block &block : document.blocks) {
        if (block.kind != Block::Figure)
            continue;
        const QString name = u"%1/%2-%3.png"_s.arg(file.path(), stem, QString::number(++figures));
        if (Result<> written = writeFile(name, pngOf(block.image)); !written)
            return written;
    }
    return writeFile(path, withoutControls(markdownOf(document, stem)).toUtf8());
}

} // namespace lagwarden
