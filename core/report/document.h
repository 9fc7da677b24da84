// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QImage>
#include <QStringList>

#include <optional>
#include <vector>

class QTextDocument;

namespace lagwarden {

/// A report's content. All its text is plain, and stays so in every format.
struct Document
{
    struct Block
    {
        enum Kind { Title, Heading, Subheading, Paragraph, Remark, Blank, Table, Facts, Figure };

        Kind kind = Paragraph;
        QString text;
        std::vector<QStringList> rows; ///< A Table's first is its heading; Facts have two columns.
        QImage image;
    };

    std::vector<Block> blocks;

    void add(Block::Kind kind, const QString &text) { blocks.push_back({kind, text}); }
    void add(Block::Kind kind, std::vector<QStringList> rows)
    {
        blocks.push_back({kind, {}, std::move(rows)});
    }
};

enum class DocumentFormat { Markdown, Html, Pdf };

/// Accepts `md`, `markdown`, `html`, `htm` or `pdf`, in any letter case.
std::optional<DocumentFormat> documentFormatOf(const QString &name);

/// Figure N is `imageStem-N.png`. With no stem, figures are left out.
QString markdownOf(const Document &document, const QString &imageStem = {});
/// The HTML stands alone, and refers to no other file.
QString htmlOf(const Document &document);
/// Fills `text` with that HTML, but adds the figures as resources, which is quicker than encoding.
void setContent(QTextDocument &text, const Document &document);
QByteArray pdfOf(const Document &document);

/// For Markdown, the figures are written as files beside the document.
Result<> saveDocument(const Document &document, DocumentFormat format, const QString &path);

} // namespace lagwarden
