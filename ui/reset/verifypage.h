// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

class Banner;
class Callout;
class CommandBox;
class MoveTable;

/// What became of each partition, and the call to start the consumers. After a cancel it has the
/// call alone.
class VerifyPage : public QWidget
{
    Q_OBJECT

public:
    explicit VerifyPage(bool isDrill);

    /// `leftUnfinished` tells of an earlier change that this one was to put right.
    void present(ResetSession &session, const QString &leftUnfinished);

signals:
    void drillStartRequested();

private:
    /// True if it calls for the consumers to be started.
    bool presentCall(const ResetSession &session);

    Callout *m_call;
    Banner *m_trouble;
    MoveTable *m_table;
    QLabel *m_record;
    QPushButton *m_startDrill;
    CommandBox *m_command;
};

} // namespace lagwarden
