// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmservice.h"
#include "core/alarms/webhook.h"

#include <QDialog>
#include <QNetworkAccessManager>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace lagwarden {

/// Edits and tests the webhooks that alarms are sent to.
class WebhookDialog : public QDialog
{
    Q_OBJECT

public:
    WebhookDialog(AlarmService &alarms, QWidget *parent);

    void accept() override;

private:
    QLayout *makeList();
    QWidget *makeForm();
    void listWebhooks(int current);
    void showWebhook();
    void takeForm();
    void check();
    void test();

    AlarmService &m_alarms;
    Result<Webhooks> m_opened;
    Webhooks m_webhooks;
    QNetworkAccessManager m_network;
    bool m_isShowing = false;
    int m_testNumber = 0; ///< Each test or edit raises it, so that an outdated reply is ignored.
    QListWidget *m_list;
    QPushButton *m_remove;
    QLineEdit *m_name;
    QComboBox *m_kind;
    QLineEdit *m_url;
    QLineEdit *m_header;
    QPlainTextEdit *m_body;
    QComboBox *m_from;
    QCheckBox *m_onlyEscalated;
    QCheckBox *m_drills;
    QPushButton *m_test;
    QLabel *m_outcome;
    QLabel *m_empty;
    QFormLayout *m_rows = nullptr;
    QWidget *m_form;
    QLabel *m_problem;
    QPushButton *m_save;
};

} // namespace lagwarden
