// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/connectdialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/monitor/monitor.h"
#include "core/profile/clientimport.h"
#include "core/profile/secrets.h"
#include "core/tunnel/tunnel.h"
#include "ui/connect/clusterform.h"
#include "ui/connect/connectiontest.h"
#include "ui/connect/filedrop.h"
#include "ui/connect/reportlist.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QFileDialog>
#include <QListWidget>
#include <QMessageBox>

#include <ranges>

namespace lagwarden {
namespace {

Profile namedOrByAddress(Profile profile)
{
    if (profile.name.isEmpty())
        profile.name = unsavedName(profile);
    return profile;
}

/// What a profile from someone else would do with this computer's secrets.
std::vector<ImportedClient::Problem> remarksOnShared(const Profile &profile)
{
    std::vector<ImportedClient::Problem> remarks;
    for (const std::vector<Failure> &some :
         {cautionsOn(profile.access), remarksOnLogin(profile.access)})
        std::ranges::transform(some, std::back_inserter(remarks),
                               [](const Failure &one) { return ImportedClient::Problem{one}; });
    if (!profile.access.ssh.isEmpty())
        remarks.push_back({{Tr::tr("It logs in to %1 with your ssh.").arg(profile.access.ssh)}});
    QStringList variables{profile.prometheus.authorizationVariable};
    for (const auto &[name, source] : profile.access.secrets)
        variables << secretsource::variableIn(source);
    variables.removeAll(QString());
    if (!variables.isEmpty())
        remarks.push_back(
            {{Tr::tr("It takes secrets from the environment: %1.").arg(variables.join(u", "_s))}});
    return remarks;
}

} // namespace

ConnectDialog::ConnectDialog(QWidget *parent)
    : QDialog(parent)
    , m_saved(new QListWidget)
    , m_form(new ClusterForm)
    , m_imported(new ReportList(250))
    , m_steps(new ReportList(60))
    , m_message(new Banner)
    , m_remove(makeButton(Tr::tr("Remove")))
    , m_test(makeButton({}))
    , m_anyway(makeButton(Tr::tr("Keep trying in the window")))
    , m_connect(makeButton({}, "primary"))
{
    setWindowTitle(Tr::tr("Connect to a cluster"));
    m_imported->setObjectName("imported");
    m_steps->setObjectName("steps");
    m_form->addTab(m_imported, Tr::tr("Import"));
    m_form->addTab(m_steps, Tr::tr("Test"));
    layOut();
    connect(m_saved, &QListWidget::currentRowChanged, this, &ConnectDialog::showSelected);
    connect(m_saved, &QListWidget::itemDoubleClicked, this, &ConnectDialog::tryToConnect);
    connect(m_remove, &QPushButton::clicked, this, &ConnectDialog::removeSelected);
    connect(m_test, &QPushButton::clicked, this, &ConnectDialog::testConnection);
    connect(m_anyway, &QPushButton::clicked, this, &ConnectDialog::saveAndChoose);
    connect(m_connect, &QPushButton::clicked, this, &ConnectDialog::tryToConnect);
    connect(m_form, &ClusterForm::edited, this, &ConnectDialog::stopTrying);
    connect(this, &QDialog::finished, this, &ConnectDialog::stopTrying);
    acceptFileDrops(this, [this](const QString &path) { importFile(path); });
    listSaved();
    m_form->focusFirstGap();
}

void ConnectDialog::layOut()
{
    QPushButton *import = makeButton(Tr::tr("Import a file…"));
    connect(import, &QPushButton::clicked, this, [this] {
        if (const QString path = askForFile(this); !path.isEmpty())
            importFile(path);
    });
    QPushButton *share = makeButton(Tr::tr("Export…"));
    share->setToolTip(Tr::tr("Save this profile without its secrets, for your team"));
    connect(share, &QPushButton::clicked, this, &ConnectDialog::exportEntered);
    m_saved->setAccessibleName(Tr::tr("Saved clusters"));
    m_saved->setFixedWidth(200);
    m_saved->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *left = new QGridLayout;
    left->addWidget(makeLabel(m_saved->accessibleName(), "secondary"), 0, 0, 1, 2);
    left->addWidget(m_saved, 1, 0, 1, 2);
    left->addWidget(import, 2, 0, 1, 2);
    left->addWidget(share, 3, 0);
    left->addWidget(m_remove, 3, 1);

    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto *buttons = makeRow({}, {m_test, m_anyway, cancel, m_connect});
    buttons->insertStretch(1);
    m_connect->setDefault(true);
    auto *right = makeColumn({.spacing = 10}, {{m_form, 1}, m_message, buttons});

    makeRow({.owner = this, .margins = {16, 16, 16, 16}}, {left, Gap{10}, {right, 1}});
    resizeWithinScreen(this, {900, 640});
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
    m_form->present(m_selected);
    m_blocker.reset();
    if (m_form->currentIndex() >= m_form->indexOf(m_imported))
        m_form->setCurrentIndex(0);
    for (ReportList *list : {m_imported, m_steps})
        m_form->setTabVisible(m_form->indexOf(list), false);
    m_remove->setEnabled(bool(saved));
    stopTrying();
}

QString ConnectDialog::askForFile(QWidget *parent)
{
    return QFileDialog::getOpenFileName(parent,
                                        Tr::tr("Import a client.properties, kcat.conf or profile"));
}

void ConnectDialog::importFile(const QString &path)
{
    stopTrying();
    if (path.endsWith(u".toml", Qt::CaseInsensitive)) {
        const Result<Profile> profile = readProfile(path);
        if (!profile)
            return report(profile.failure());
        startImport();
        m_form->present(*profile);
        m_form->focusFirstGap();
        return showImported(
            {profile->bootstrapServers, profile->access, {}, remarksOnShared(*profile)});
    }
    const Result<ImportedClient> file = importClientFile(path);
    if (!file)
        return report(file.failure());
    startImport();
    m_form->presentAccess(file->servers, file->access);
    m_form->focusFirstGap();
    showImported(*file);
}

/// What was typed for a new cluster stays; nothing of a saved cluster or an earlier file does.
void ConnectDialog::startImport()
{
    if (!m_selected.name.isEmpty() || m_form->isTabVisible(m_form->indexOf(m_imported)))
        listSaved();
}

void ConnectDialog::showImported(const ImportedClient &file)
{
    if (const std::optional<Failure> blocker = file.blocker())
        m_blocker = {
            {blocker->what,
             Tr::tr("Mend the file and import it again, or set that on the Security tab.")},
            m_form->security()};
    constexpr size_t maxListed = 100;
    std::vector<Notice> notices;
    m_imported->clear();
    for (const ImportedClient::Problem &problem : file.problems | std::views::take(maxListed)) {
        m_imported->add(problem.blocks ? ReportList::Problem : ReportList::Warning, {}, problem);
        notices.push_back(
            {problem.blocks ? Severity::Critical : Severity::Warning, problem.what, problem.next});
    }
    const ClientProperties taken = file.taken(false);
    m_imported->addHeading(Tr::tr("Taken"));
    for (const auto &[name, value] : taken)
        m_imported->add(ReportList::Tick, name, {shortened(value, 120)});
    if (!file.ignored.empty())
        m_imported->addHeading(Tr::tr("Ignored"));
    for (const auto &[key, why] : file.ignored | std::views::take(maxListed))
        m_imported->add(ReportList::Note, key, {why});
    m_form->setTabVisible(m_form->indexOf(m_imported), true);
    notices.push_back(
        {Severity::Normal,
         Tr::tr("Settings taken: %1. Ignored: %2.").arg(taken.size()).arg(file.ignored.size()),
         Tr::tr("The Import tab lists them. Nothing has been contacted yet.")});
    m_message->setNotices(std::move(notices));
}

void ConnectDialog::stopTrying()
{
    if (QObject *trial = std::exchange(m_trial, nullptr))
        trial->deleteLater();
    m_connect->setText(Tr::tr("Connect"));
    m_connect->setEnabled(true);
    m_test->setText(Tr::tr("Test connection"));
    m_anyway->hide();
    std::vector<Notice> problems;
    for (const Failure &problem : m_store.problems())
        problems.push_back({Severity::Warning, problem.what, problem.next});
    m_message->setNotices(std::move(problems));
}

std::optional<Profile> ConnectDialog::profileToUse()
{
    stopTrying();
    const Result<Profile> profile =
        m_blocker && m_blocker->second == m_form->security() ? m_blocker->first : m_form->entered();
    if (profile)
        return withSecretsOf(m_selected, *profile);
    report(profile.failure());
    return std::nullopt;
}

void ConnectDialog::testConnection()
{
    const std::optional<Profile> profile = profileToUse();
    if (!profile)
        return;
    const Profile named = namedOrByAddress(*profile);
    auto *test = new ConnectionTest(withSecrets(named), this);
    m_trial = test;
    m_test->setText(Tr::tr("Testing…"));
    m_steps->clear();
    m_form->setTabVisible(m_form->indexOf(m_steps), true);
    m_form->setCurrentWidget(m_steps);
    const auto worst = std::make_shared<CheckStep::Outcome>(CheckStep::Passed);
    connect(test, &ConnectionTest::stepped, this,
            [this, test, worst, named](const CheckStep &step) {
                if (step.outcome == CheckStep::Failed
                    && (step.step == u"login" || step.step == u"settings"))
                    forgetTriedSecrets(named);
                *worst = std::max(*worst, step.outcome);
                if (test == m_trial)
                    m_steps->add(
                        std::array{ReportList::Tick, ReportList::Warning, ReportList::Problem}.at(
                            step.outcome),
                        wordForStep(step.step), step);
            });
    connect(test, &ConnectionTest::finished, this, [this, test, worst] {
        if (test != m_trial)
            return;
        stopTrying();
        m_steps->addHeading(std::array{Tr::tr("Every step passed."),
                                       Tr::tr("It connects, with warnings."),
                                       Tr::tr("The test failed.")}
                                .at(*worst));
    });
}

void ConnectDialog::tryToConnect()
{
    const std::optional<Profile> profile = profileToUse();
    if (!profile)
        return;
    tunnel::retry(profile->access.ssh);
    auto *probe = new Monitor(makeReader({namedOrByAddress(*profile)}), profile->interval,
                              {.onlyNamed = true}, {.findsAges = false}, NotesUse::None, this);
    m_trial = probe;
    m_connect->setText(Tr::tr("Connecting…"));
    m_connect->setEnabled(false);
    connect(probe, &Monitor::assessed, this,
            [this, probe, named = namedOrByAddress(*profile)](const AssessmentPtr &assessment) {
                if (probe != m_trial)
                    return; // The form was edited meanwhile.
                stopTrying();
                if (!assessment->failure)
                    return saveAndChoose();
                forgetTriedSecrets(named);
                report(*assessment->failure);
                m_anyway->show();
            });
}

void ConnectDialog::forgetTriedSecrets(const Profile &tried)
{
    forgetSecrets(tried);
    forgetSecrets(m_selected);
}

void ConnectDialog::saveAndChoose()
{
    const std::optional<Profile> profile = profileToUse();
    if (!profile || (!profile->name.isEmpty() && !save(withSecrets(*profile))))
        return;
    emit chosen({namedOrByAddress(*profile)});
    accept();
}

bool ConnectDialog::save(const Profile &profile)
{
    // The keychain comes first, so that no file points to an entry that is not there.
    const bool isNameTaken = m_store.find(profile.name)
                             && profile.name.compare(m_selected.name, Qt::CaseInsensitive) != 0;
    if (const Result<> kept = isNameTaken ? Result<>() : keepSecrets(profile); !kept) {
        m_form->chooseToAskForSecrets();
        m_message->setNotices(
            {{Severity::Warning, kept.failure().what,
              Tr::tr("Connect again to go on without it: the secrets will be asked for at each "
                     "start. Or type ${NAME} for a secret, to read an environment variable.")}});
        return false;
    }
    if (const Result<> saved = m_store.save(profile, m_selected.name); !saved) {
        report(saved.failure());
        return false;
    }
    dropSecrets(m_selected, profile);
    return true;
}

void ConnectDialog::exportEntered()
{
    const Result<Profile> entered = m_form->entered();
    if (!entered)
        return report(entered.failure());
    const Profile profile = namedOrByAddress(*entered);
    saveAs(this, profile.name, u"toml"_s, spellProfile(profile));
}

void ConnectDialog::removeSelected()
{
    QMessageBox question(
        QMessageBox::Question, Tr::tr("Remove saved cluster"),
        Tr::tr("Remove \"%1\" and its secrets from the saved clusters? Its history is kept.")
            .arg(printable(m_selected.name)),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Yes)
        return;
    if (const Result<> removed = m_store.remove(m_selected.name); !removed)
        return report(removed.failure());
    dropSecrets(m_selected);
    listSaved();
}

void ConnectDialog::report(const Failure &failure)
{
    m_message->setNotices({{Severity::Critical, failure.what, failure.next}});
}

} // namespace lagwarden
