// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace lagwarden {

class ScopePage;
class TimeField;

/// The reset wizard's page for choosing the new offsets. No way is chosen at first.
class TargetPage : public StepPage
{
public:
    /// `now` gives the cluster's time, since a drill has a clock of its own.
    TargetPage(ChangeSession &session, const ScopePage &scope, std::function<Millis()> now);

    void chooseOffset(qint64 offset);
    void enter() override;
    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return bool(requestWithoutFile()); }
    /// Reads the file, where one is chosen, and asks for the preview.
    bool goOn() override;

private:
    enum Choice { Earliest, Latest, Offset, Shift, Time, Ago, Stood, File, OtherGroup, Edited };

    void addChoice(Choice choice, const QString &name, const QString &meaning,
                   QWidget *field = nullptr);
    QWidget *makeFileField();
    Result<ResetRequest> requestWithoutFile() const;
    Result<> readChoice(ResetRequest &request) const;
    Result<> readEdits(ResetRequest &request) const;
    void choose(Choice choice);
    void takeEdit();

    const ScopePage &m_scope;
    std::function<Millis()> m_now;
    QString m_group;
    std::vector<TopicPartition> m_partitions;
    QButtonGroup *m_choices;
    QGridLayout *m_grid;
    std::vector<QWidget *> m_meanings;
    QLineEdit *m_offset;
    QLineEdit *m_shift;
    TimeField *m_time;
    QLineEdit *m_ago;
    TimeField *m_stood;
    QLineEdit *m_file;
    QComboBox *m_otherGroup;
    QTableWidget *m_edits;
    QCheckBox *m_rewindOnly;
    QLabel *m_reading;
    QLabel *m_problem;
};

} // namespace lagwarden
