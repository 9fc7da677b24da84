// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/output.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lagwarden::cli {

void addJsonOption(QCommandLineParser &parser)
{
    parser.addOption({u"json"_s, Tr::tr("Print one JSON object.")});
}

bool wantsJson(const QCommandLineParser &parser)
{
    return parser.isSet(u"json"_s);
}

void print(const QString &text)
{
    QTextStream(stdout) << withoutControls(text);
}

void printData(const QString &text)
{
    QTextStream(stdout) << (isatty(fileno(stdout)) ? withoutControls(text) : text);
}

void print(const QJsonObject &object)
{
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n');
}

void remark(const QString &text)
{
    QTextStream(stderr) << withoutControls(text) << '\n';
}

void remark(const std::vector<Failure> &problems)
{
    for (const Failure &problem : problems)
        remark(problem.text());
}

QString layOut(const std::vector<QStringList> &rows, QStringView alignment)
{
    constexpr qsizetype widest = 60; // One very long name must not push every row aside.
    std::vector<qsizetype> widths(size_t(alignment.size()));
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(row[column].size(), widest));
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isLast = column + 1 == row.size();
            if (alignment[column] == u'r')
                text += row[column].rightJustified(widths[column]);
            else
                text += isLast ? row[column] : row[column].leftJustified(widths[column]);
            while (isLast && text.endsWith(u' '))
                text.chop(1);
            text += isLast ? u"\n"_s : u"  "_s;
        }
    }
    return text;
}

} // namespace lagwarden::cli
