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

    /// Pass `maxShown` only for a command that is to be copied. One to be run must be shown whole.
    void present(const QString &heading, const QString &command, qsizetype maxShown = -1);

private:
    QLabel *m_heading;
    QLabel *m_text;
    QString m_command;
};

} // namespace lagwarden
