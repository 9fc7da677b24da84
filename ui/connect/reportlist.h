// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"

#include <QWidget>

class QVBoxLayout;

namespace lagwarden {

/// Lists the findings of an import or a connection test, each with a mark and what to do.
class ReportList : public QWidget
{
    Q_OBJECT

public:
    enum Mark { Tick, Note, Warning, Problem };

    explicit ReportList(int subjectWidth, QWidget *parent = nullptr);

    void clear();
    void addHeading(const QString &text);
    void add(Mark mark, const QString &subject, const Failure &finding);
    QString text() const { return m_lines.join(u'\n'); }

private:
    int m_subjectWidth;
    QVBoxLayout *m_rows;
    QStringList m_lines;
};

} // namespace lagwarden
