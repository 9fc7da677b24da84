// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QLabel;

namespace lagwarden {

class Banner;
class CommandLine;
class MoveTable;

/// Previews an offset change: cautions, each partition's move, and Apache's equivalent command.
class OffsetsPage : public StepPage
{
public:
    explicit OffsetsPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;
    QString note() const override;

private:
    /// The operator sees the plan as it was previewed, and a reviewer as it stands. It may be null.
    const OffsetChange *shown() const;
    void showCaption();

    Banner *m_cautions;
    QWidget *m_content;
    MoveTable *m_table;
    QLabel *m_backlog;
    QLabel *m_range;
    QLabel *m_prerequisite;
    CommandLine *m_command;
};

} // namespace lagwarden
