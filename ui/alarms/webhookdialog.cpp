// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/alarms/webhookdialog.h"

#include "core/alarms/webhookfile.h"
#include "core/alarms/webhooksender.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace lagwarden {

WebhookDialog::WebhookDialog(AlarmService &alarms, QWidget *parent)
    : QDialog(parent)
    , m_alarms(alarms)
    , m_opened(loadWebhooks())
    , m_webhooks(m_opened ? *m_opened : Webhooks())
    , m_list(new QListWidget)
    , m_remove(makeButton(Tr::tr("Remove"), "link"))
    , m_name(makeField(Tr::tr("Name")))
    , m_kind(new QComboBox)
    , m_url(makeField(Tr::tr("Address"),
                      Tr::tr("https://…, or ${VARIABLE} to keep it out of the file")))
    , m_header(
          makeField(Tr::tr("Header"), Tr::tr("Optional, such as Authorization: Bearer ${TOKEN}")))
    , m_body(new QPlainTextEdit)
    , m_from(new QComboBox)
    , m_onlyEscalated(
          new QCheckBox(Tr::tr("Only alarms that have escalated, as for a second on-call")))
    , m_drills(new QCheckBox(Tr::tr("Also the alarms of drills")))
    , m_test(makeButton(Tr::tr("Send a test")))
    , m_outcome(makeParagraph("secondary"))
    , m_empty(makeParagraph("secondary"))
    , m_form(makeForm())
    , m_problem(makeParagraph("problem"))
    , m_save(makeButton(Tr::tr("Save"), "primary"))
{
    setUpWindow(this, Tr::tr("Webhooks"));
    m_empty->setText(
        Tr::tr("No webhooks yet. Add one to post alarms to Slack, a pager or your own service."));
    m_empty->setAlignment(Qt::AlignCenter);
    auto *columns = makeRow({.spacing = 18}, {makeList(), {m_form, 1}, {m_empty, 1}});
    QLabel *caution = makeParagraph(
        "caption", Tr::tr("A closed or sleeping laptop pages nobody. For that, run lagwarden-cli "
                          "watch on a server."));
    auto *bottom = makeRow({}, {{caution, 1}, makeDialogButtons(this, m_save)});
    makeColumn({.owner = this, .margins = {16, 16, 16, 16}}, {{columns, 1}, m_problem, bottom});

    connect(m_list, &QListWidget::currentRowChanged, this, &WebhookDialog::showWebhook);
    for (QLineEdit *field : {m_name, m_url, m_header})
        connect(field, &QLineEdit::textEdited, this, &WebhookDialog::takeForm);
    for (QComboBox *choice : {m_kind, m_from})
        connect(choice, &QComboBox::currentIndexChanged, this, &WebhookDialog::takeForm);
    for (QCheckBox *tick : {m_onlyEscalated, m_drills})
        connect(tick, &QCheckBox::clicked, this, &WebhookDialog::takeForm);
    connect(m_body, &QPlainTextEdit::textChanged, this, &WebhookDialog::takeForm);
    connect(m_test, &QPushButton::clicked, this, &WebhookDialog::test);
    listWebhooks(0);
    tabThroughLayouts(this);
    resizeWithinScreen(this, {880, 540});
}

QLayout *WebhookDialog::makeList()
{
    m_list->setAccessibleName(windowTitle());
    m_list->setFixedWidth(200);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton *add = makeButton(Tr::tr("Add webhook"), "link");
    connect(add, &QPushButton::clicked, this, [this] {
        m_webhooks.push_back({.name = Tr::tr("Webhook %1").arg(m_webhooks.size() + 1)});
        listWebhooks(int(m_webhooks.size()) - 1);
        m_name->setFocus();
        m_name->selectAll();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_webhooks.erase(m_webhooks.begin() + m_list->currentRow());
        listWebhooks(0);
    });
    auto *buttons = makeRow({}, {add, m_remove});
    auto *left = makeColumn({.spacing = 6}, {m_list, buttons});
    return left;
}

QWidget *WebhookDialog::makeForm()
{
    m_kind->setAccessibleName(Tr::tr("Kind"));
    for (const Receiver &receiver : allReceivers())
        m_kind->addItem(receiver.label, receiver.code);
    m_from->setAccessibleName(Tr::tr("From level"));
    for (int level = 1; level <= alarmTierCount; ++level)
        m_from->addItem(wordFor(AlarmLevel(level)));
    m_body->setAccessibleName(Tr::tr("Body"));
    m_body->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_body->setTabChangesFocus(true);
    m_body->setPlaceholderText(
        uR"({"text": "{{text}}", "backlog": {{backlog}}})"_s + u"\n\n"_s
        + Tr::tr("Fields: %1").arg(testMessage({}).fields.keys().join(u", "_s)));
    auto *reveal = new QCheckBox(Tr::tr("Show"));
    const auto setRevealed = [this](bool isOn) {
        for (QLineEdit *secret : {m_url, m_header})
            secret->setEchoMode(isOn ? QLineEdit::Normal : QLineEdit::Password);
    };
    connect(reveal, &QCheckBox::toggled, this, setRevealed);
    setRevealed(false);
    auto *address = makeRow({}, {{m_url, 1}, reveal});
    auto *testing = makeRow({}, {{m_test, 0, Qt::AlignTop}, {m_outcome, 1}});

    auto *form = new QWidget;
    m_rows = new QFormLayout(form);
    m_rows->setContentsMargins({});
    m_rows->setSpacing(8);
    for (QWidget *field :
         std::initializer_list<QWidget *>{m_name, m_kind, m_header, m_body, m_from})
        m_rows->addRow(field->accessibleName(), field);
    m_rows->insertRow(2, m_url->accessibleName(), address);
    m_rows->addRow(QString(), m_onlyEscalated);
    m_rows->addRow(QString(), m_drills);
    m_rows->addRow(QString(), testing);
    return form;
}

void WebhookDialog::listWebhooks(int current)
{
    {
        const QSignalBlocker untilItIsWhole(m_list);
        m_list->clear();
        for (const Webhook &webhook : m_webhooks)
            m_list->addItem(printable(webhook.name));
        m_list->setCurrentRow(current);
    }
    showWebhook();
}

void WebhookDialog::showWebhook()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const int row = m_list->currentRow();
    m_form->setVisible(row >= 0);
    m_empty->setVisible(row < 0);
    m_remove->setEnabled(row >= 0);
    const Webhook webhook = row >= 0 ? m_webhooks.at(row) : Webhook();
    m_name->setText(webhook.name);
    m_kind->setCurrentIndex(m_kind->findData(webhook.kind));
    m_url->setText(webhook.url);
    m_header->setText(webhook.headers.value(0));
    m_body->setPlainText(webhook.body);
    m_from->setCurrentIndex(int(webhook.from) - 1);
    m_onlyEscalated->setChecked(webhook.onlyEscalated);
    m_drills->setChecked(webhook.takesDrills);
    check();
}

void WebhookDialog::takeForm()
{
    if (m_isShowing || m_list->currentRow() < 0)
        return;
    Webhook &webhook = m_webhooks.at(m_list->currentRow());
    // Further headers, which only the file can give, are kept.
    QStringList headers = webhook.headers.mid(1);
    if (!m_header->text().trimmed().isEmpty() || !headers.isEmpty())
        headers.prepend(m_header->text().trimmed());
    webhook = {m_name->text().trimmed(),     m_kind->currentData().toString(),
               m_url->text().trimmed(),      headers,
               m_body->toPlainText(),        AlarmLevel(m_from->currentIndex() + 1),
               m_onlyEscalated->isChecked(), m_drills->isChecked()};
    m_list->currentItem()->setText(printable(webhook.name));
    check();
}

void WebhookDialog::check()
{
    ++m_testNumber;
    m_outcome->clear();
    m_rows->setRowVisible(m_body, findReceiver(m_kind->currentData().toString())->takesBody);
    // A file with a mistake in it is not written over.
    const Result<> sound = m_opened ? checkWebhooks(m_webhooks) : m_opened.failure();
    showText(m_problem, sound ? QString() : sound.failure().text().left(600));
    m_save->setEnabled(bool(sound));
    m_test->setEnabled(m_list->currentRow() >= 0
                       && checkWebhooks({m_webhooks.at(m_list->currentRow())}));
}

void WebhookDialog::test()
{
    m_outcome->setText(Tr::tr("Sending…"));
    deliver(m_network, m_webhooks.at(m_list->currentRow()), testMessage(Instant::now().utc), this,
            [this, asked = ++m_testNumber](const Delivery &delivery) {
                if (asked == m_testNumber)
                    m_outcome->setText(
                        delivery.failure ? Tr::tr("Not delivered. %1").arg(delivery.failure->text())
                                         : Tr::tr("Delivered: the server accepted it."));
            });
}

void WebhookDialog::accept()
{
    if (!m_save->isEnabled())
        return;
    const Result<Webhooks> onDisk = loadWebhooks();
    const Result<> saved =
        !onDisk || *onDisk != *m_opened
            ? Failure{Tr::tr("The file has changed on disk since it was opened."),
                      Tr::tr("Open the webhooks again.")}
            : saveWebhooks(m_webhooks);
    if (!saved) {
        showText(m_problem, saved.failure().text());
        return;
    }
    m_alarms.refresh();
    QDialog::accept();
}

} // namespace lagwarden
