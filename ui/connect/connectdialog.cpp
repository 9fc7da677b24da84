// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/connectdialog.h"

#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/monitor/monitor.h"
#include "core/profile/bootstrap.h"
#include "ui/theme/banner.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>

namespace lagwarden {

ConnectDialog::ConnectDialog(QWidget *parent)
    : QDialog(parent)
    , m_saved(new QListWidget)
    , m_servers(new QLineEdit)
    , m_name(new QLineEdit)
    , m_environment(new QLineEdit)
    , m_interval(new QLineEdit)
    , m_prometheus(new QLineEdit)
    , m_readsRecords(
          new QCheckBox(Tr::tr("Allow reading records, for exact ages and the Records tab")))
    , m_writes(new QComboBox)
    , m_message(new Banner)
    , m_remove(makeButton(Tr::tr("Remove")))
    , m_anyway(makeButton(Tr::tr("Keep trying in the window")))
    , m_connect(makeButton({}, "primary"))
{
    setWindowTitle(Tr::tr("Connect to a cluster"));
    m_servers->setObjectName("servers");
    m_name->setObjectName("name");
    m_environment->setObjectName("environment");
    m_interval->setObjectName("interval");
    layOut();
    connect(m_saved, &QListWidget::currentRowChanged, this, &ConnectDialog::showSelected);
    connect(m_saved, &QListWidget::itemDoubleClicked, this, &ConnectDialog::tryToConnect);
    connect(m_remove, &QPushButton::clicked, this, &ConnectDialog::removeSelected);
    connect(m_anyway, &QPushButton::clicked, this, &ConnectDialog::saveAndChoose);
    connect(m_connect, &QPushButton::clicked, this, &ConnectDialog::tryToConnect);
    connect(m_servers, &QLineEdit::textChanged, this, &ConnectDialog::stopTrying);
    connect(this, &QDialog::finished, this, &ConnectDialog::stopTrying);
    listSaved();
    m_servers->setFocus();
}

void ConnectDialog::layOut()
{
    m_saved->setAccessibleName(Tr::tr("Saved clusters"));
    m_saved->setFixedWidth(200);
    m_saved->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *left = new QVBoxLayout;
    left->addWidget(makeLabel(m_saved->accessibleName(), "secondary"));
    left->addWidget(m_saved);

    auto *form = new QVBoxLayout;
    const auto addField = [form](QLineEdit *field, const QString &label, const QString &hint) {
        field->setAccessibleName(label);
        field->setPlaceholderText(hint);
        form->addWidget(makeLabel(label, "secondary"));
        form->addWidget(field);
        form->addSpacing(6);
    };
    addField(m_servers, Tr::tr("Bootstrap servers"), Tr::tr("kafka-1:9092, kafka-2:9092"));
    addField(m_name, Tr::tr("Name"), Tr::tr("Give one to save this cluster"));
    addField(m_environment, Tr::tr("Environment"), Tr::tr("Optional, such as production"));
    addField(m_interval, Tr::tr("Poll every"), spellDuration(Profile().interval));
    addField(m_prometheus, Tr::tr("Prometheus, for the time before launch"),
             Tr::tr("Optional, such as http://prometheus:9090"));
    m_writes->setAccessibleName(Tr::tr("Changes, such as offset resets"));
    m_writes->addItems(
        {Tr::tr("Never"), Tr::tr("Only with a reviewer"), Tr::tr("With a reviewer, or solo")});
    form->addWidget(makeLabel(m_writes->accessibleName(), "secondary"));
    form->addWidget(m_writes);
    form->addSpacing(6);
    form->addWidget(m_readsRecords);
    form->addWidget(m_message);
    form->addStretch();

    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_remove, m_anyway, cancel, m_connect})
        buttons->addWidget(button);
    buttons->insertStretch(1);
    m_connect->setDefault(true);

    auto *columns = new QHBoxLayout;
    columns->addLayout(left);
    columns->addSpacing(10);
    columns->addLayout(form, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addLayout(columns);
    layout->addSpacing(8);
    layout->addLayout(buttons);
    resize(740, 590);
}

void ConnectDialog::listSaved()
{
    m_saved->clear();
    for (const Profile &profile : m_store.profiles()) {
        auto *item = new QListWidgetItem(printable(profile.name), m_saved);
        item->setData(Qt::UserRole, profile.name);
    }
    m_saved->addItem(Tr::tr("New cluster…"));
    m_saved->setCurrentRow(m_saved->count() - 1);
}

void ConnectDialog::showSelected()
{
    const QListWidgetItem *item = m_saved->currentItem();
    const Result<Profile> saved =
        m_store.find(item ? item->data(Qt::UserRole).toString() : QString());
    m_selected = saved ? *saved : Profile();
    m_servers->setText(m_selected.bootstrapServers.join(u", "_s));
    m_name->setText(m_selected.name);
    m_environment->setText(m_selected.environment);
    m_interval->setText(spellDuration(m_selected.interval));
    m_prometheus->setText(m_selected.prometheus.url);
    m_readsRecords->setChecked(m_selected.readsRecords);
    m_writes->setCurrentIndex(m_selected.writes.level);
    m_remove->setEnabled(bool(saved));
    stopTrying();
}

void ConnectDialog::stopTrying()
{
    if (Monitor *probe = std::exchange(m_probe, nullptr))
        probe->deleteLater();
    m_connect->setText(Tr::tr("Connect"));
    m_connect->setEnabled(true);
    m_anyway->hide();
    std::vector<Notice> problems;
    for (const Failure &problem : m_store.problems())
        problems.push_back({Severity::Warning, problem.what, problem.next});
    m_message->setNotices(std::move(problems));
}

Result<Profile> ConnectDialog::enteredProfile() const
{
    const Result<QStringList> servers = parseBootstrapServers(m_servers->text());
    if (!servers)
        return servers.failure();
    const Result<Millis> interval = m_interval->text().trimmed().isEmpty()
                                        ? Profile().interval
                                        : parseInterval(m_interval->text());
    if (!interval)
        return interval.failure();
    const Result<QString> prometheus = parsePrometheusUrl(m_prometheus->text());
    if (!prometheus)
        return prometheus.failure();
    Profile profile = m_selected;
    profile.prometheus.url = *prometheus;
    profile.name = m_name->text().trimmed();
    profile.bootstrapServers = *servers;
    profile.environment = m_environment->text().trimmed();
    profile.interval = *interval;
    profile.readsRecords = m_readsRecords->isChecked();
    profile.writes.level = WritePolicy::Level(m_writes->currentIndex());
    return profile;
}

void ConnectDialog::tryToConnect()
{
    stopTrying();
    const Result<Profile> profile = enteredProfile();
    if (!profile) {
        report(profile.failure());
        return;
    }
    m_connect->setText(Tr::tr("Connecting…"));
    m_connect->setEnabled(false);
    m_probe = new Monitor(makeReader({*profile}), profile->interval, {.onlyNamed = true},
                          {.findsAges = false}, this);
    connect(m_probe, &Monitor::assessed, this,
            [this, probe = m_probe](const AssessmentPtr &assessment) {
                if (probe != m_probe)
                    return; // The address was edited meanwhile.
                stopTrying();
                if (!assessment->failure) {
                    saveAndChoose();
                    return;
                }
                report(*assessment->failure);
                m_anyway->show();
            });
}

void ConnectDialog::saveAndChoose()
{
    Result<Profile> profile = enteredProfile();
    if (!profile) {
        report(profile.failure());
        return;
    }
    if (profile->name.isEmpty()) {
        profile->name = profile->bootstrapServers.front();
    } else if (const Result<> saved = m_store.save(*profile, m_selected.name); !saved) {
        report(saved.failure());
        return;
    }
    accept();
    emit chosen({*profile});
}

void ConnectDialog::removeSelected()
{
    QMessageBox question(QMessageBox::Question, Tr::tr("Remove saved cluster"),
                         Tr::tr("Remove \"%1\" from the saved clusters? Its history is kept.")
                             .arg(printable(m_selected.name)),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Yes)
        return;
    if (const Result<> removed = m_store.remove(m_selected.name); removed)
        listSaved();
    else
        report(removed.failure());
}

void ConnectDialog::report(const Failure &failure)
{
    m_message->setNotices({{Severity::Critical, failure.what, failure.next}});
}

} // namespace lagwarden
