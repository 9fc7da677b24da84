// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmrules.h"
#include "core/workspace/connectionlist.h"

#include <QDialog>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace lagwarden {

/// Edits the defaults and the rules for patterns, and saves them as `alarms.toml`.
class RulesDialog : public QDialog
{
    Q_OBJECT

public:
    RulesDialog(ConnectionList &connections, QWidget *parent);

    /// Adds a rule that mutes this group, whose pattern can then be widened.
    void proposeMute(const QString &group);
    void accept() override;

private:
    QLayout *makeList();
    QWidget *makeForm();
    QLineEdit *addField(QGridLayout *grid, size_t index, int row, int column);
    void listRules(int current);
    void showRule();
    void check();
    QString matchesText(const AlarmRules &rules) const;
    AlarmRuleText &rule();

    ConnectionList &m_connections;
    Result<AlarmRules> m_opened;
    std::vector<AlarmRuleText> m_texts;
    QListWidget *m_list;
    QPushButton *m_remove;
    QPushButton *m_raise;
    QLineEdit *m_pattern;
    QCheckBox *m_muted;
    QLabel *m_matches;
    std::vector<QLineEdit *> m_fields; ///< In the order of alarmFields().
    QLabel *m_problem;
    QPushButton *m_save;
};

} // namespace lagwarden
