// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QLabel;

namespace lagwarden {

/// A command under its heading, with a link that copies it.
class CommandLine : public QWidget
{
public:
    CommandLine();

    /// Only one that is merely to be copied may be shown cut short.
    void present(const QString &heading, const QString &command, qsizetype maxShown = -1);

private:
    QLabel *m_heading;
    QLabel *m_text;
    QString m_command;
};

} // namespace lagwarden
