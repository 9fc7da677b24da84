// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"

#include <QWidget>

class QLabel;

namespace lagwarden {

class Banner;
class CommandLine;
class MoveTable;

/// The dry run: cautions, each partition's move, and the same as Apache's command.
class PreviewPage : public QWidget
{
    Q_OBJECT

public:
    PreviewPage();

    /// `plan` is the session's, as previewed or as it stands.
    void present(const ResetSession &session, const std::optional<ResetPlan> &plan);

private:
    void showCaption();

    Banner *m_cautions;
    QWidget *m_content;
    MoveTable *m_table;
    QLabel *m_backlog;
    QLabel *m_range;
    QLabel *m_provision;
    CommandLine *m_command;
};

} // namespace lagwarden
