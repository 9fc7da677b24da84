// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/clusterform.h"

#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/profile/bootstrap.h"
#include "core/tunnel/tunnel.h"
#include "ui/connect/securityform.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QUrl>

namespace lagwarden {
namespace {

QBoxLayout *makePageLayout()
{
    auto *page = makeColumn({.margins = {4, 12, 8, 0}, .spacing = 12}, {});
    return page;
}

/// Adds the fields side by side, each under its accessible name.
void addCaptioned(QBoxLayout *page, const QWidgetList &fields)
{
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(5);
    for (int column = 0; QWidget * field : fields) {
        grid->addWidget(makeLabel(field->accessibleName(), "secondary"), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    page->addLayout(grid);
}

void addRemark(QBoxLayout *page, const QString &text)
{
    QLabel *remark = makeParagraph("caption", text);
    page->addWidget(remark);
}

/// A pattern that has a comma in it survives as long as the field is not touched.
QStringList patternsIn(const QLineEdit *field, const QStringList &before)
{
    if (field->text() == before.join(u", "_s))
        return before;
    QStringList patterns;
    for (const QString &pattern : field->text().replace(u';', u',').split(u','))
        patterns << pattern.trimmed();
    patterns.removeAll(QString());
    return patterns;
}

} // namespace

ClusterForm::ClusterForm(QWidget *parent)
    : QTabWidget(parent)
    , m_servers(makeField(Tr::tr("Bootstrap servers"), Tr::tr("kafka-1:9092, kafka-2:9092")))
    , m_ssh(makeField(Tr::tr("SSH bastion"), Tr::tr("Optional, such as me@bastion")))
    , m_name(makeField(Tr::tr("Name"), Tr::tr("Give one to save this cluster")))
    , m_environment(makeField(Tr::tr("Environment"), Tr::tr("Optional, such as production")))
    , m_interval(makeField(Tr::tr("Poll every"), spellDuration(Profile().interval)))
    , m_prometheus(makeField(Tr::tr("Prometheus, for the time before launch"),
                             Tr::tr("Optional, such as http://prometheus:9090")))
    , m_readsRecords(
          new QCheckBox(Tr::tr("Allow reading records, for exact ages and the Records tab")))
    , m_writes(new QComboBox)
    , m_protected(makeField(Tr::tr("Groups that always need a reviewer"),
                            Tr::tr("Optional, such as payments-*")))
    , m_security(new SecurityForm)
    , m_addresses(new QPlainTextEdit)
    , m_schemaFiles(new QPlainTextEdit)
    , m_include(
          makeField(Tr::tr("Watch only these groups"), Tr::tr("All, or such as billing-*, orders")))
    , m_exclude(makeField(Tr::tr("Leave out these groups"),
                          Tr::tr("None, or such as console-consumer-*")))
    , m_connect(makeField(Tr::tr("Address of Kafka Connect"),
                          Tr::tr("Optional, such as http://connect:8083")))
    , m_context(makeField(Tr::tr("Kubernetes context"), Tr::tr("Optional, as kubectl names it")))
    , m_namespaces(makeField(Tr::tr("Namespaces"), Tr::tr("The context's own, or * for all")))
{
    m_servers->setObjectName("servers");
    m_ssh->setObjectName("ssh");
    m_name->setObjectName("name");
    m_environment->setObjectName("environment");
    m_interval->setObjectName("interval");
    m_addresses->setObjectName("addresses");
    m_exclude->setObjectName("exclude");
    addTab(makeClusterPage(), Tr::tr("Cluster"));
    addTab(m_security, Tr::tr("Security"));
    addTab(makeRoutesPage(), Tr::tr("Tunnels and filters"));
    addTab(makeSchemasPage(), Tr::tr("Schemas"));
    addTab(makeRuntimePage(), Tr::tr("Tasks and pods"));
    for (QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textEdited, this, &ClusterForm::edited);
    for (QComboBox *choice : findChildren<QComboBox *>())
        connect(choice, &QComboBox::activated, this, &ClusterForm::edited);
    for (QPlainTextEdit *lines : {m_addresses, m_schemaFiles})
        connect(lines, &QPlainTextEdit::textChanged, this, &ClusterForm::edited);
}

QWidget *ClusterForm::makeClusterPage()
{
    m_writes->setAccessibleName(Tr::tr("Changes, such as offset resets"));
    m_writes->addItems(
        {Tr::tr("Never"), Tr::tr("Only with a reviewer"), Tr::tr("With a reviewer, or solo")});
    QBoxLayout *page = makePageLayout();
    addCaptioned(page, {m_servers, m_ssh});
    addCaptioned(page, {m_name, m_environment});
    addCaptioned(page, {m_writes, m_protected});
    addCaptioned(page, {m_interval, m_prometheus});
    page->addWidget(m_readsRecords);
    page->addStretch(1);
    addRemark(
        page,
        Tr::tr("Or drop a client.properties, a kcat.conf or a team's profile on this window."));
    return makeScrolling(page);
}

QWidget *ClusterForm::makeRoutesPage()
{
    m_addresses->setAccessibleName(
        Tr::tr("Address map, for kubectl port-forward and tunnels of your own"));
    m_addresses->setPlaceholderText(Tr::tr("kafka-0.internal:9093 = localhost:19093"));
    m_addresses->setTabChangesFocus(true);
    m_addresses->setFixedHeight(130);
    QBoxLayout *page = makePageLayout();
    addCaptioned(page, {m_addresses});
    addRemark(page, Tr::tr("A line for each broker, from its advertised address to its tunnel. "
                           "Keep the brokers' own names as bootstrap servers: TLS checks those."));
    addCaptioned(page, {m_include});
    addCaptioned(page, {m_exclude});
    addRemark(
        page,
        Tr::tr(
            "* and ? are wildcards. A group that is left out is not polled, and raises no alarm."));
    page->addStretch(1);
    return makeScrolling(page);
}

QWidget *ClusterForm::makeSchemasPage()
{
    m_schemaFiles->setObjectName("schemaFiles");
    m_schemaFiles->setAccessibleName(Tr::tr("Schema files, for topics without a registry"));
    m_schemaFiles->setPlaceholderText(u"orders = ~/schemas/order.avsc"_s);
    m_schemaFiles->setTabChangesFocus(true);
    m_schemaFiles->setFixedHeight(90);
    QBoxLayout *page = makePageLayout();
    page->addLayout(m_security->registryForm());
    addCaptioned(page, {m_schemaFiles});
    addRemark(page,
              Tr::tr("A line for each topic, with an .avsc, .proto, .json or descriptor file. "
                     "Write orders:key for its keys, and shop.proto#Order to pick a message."));
    page->addStretch(1);
    return makeScrolling(page);
}

QWidget *ClusterForm::makeRuntimePage()
{
    QBoxLayout *page = makePageLayout();
    addCaptioned(page, {m_connect});
    addRemark(page, Tr::tr("A connector's group then shows its tasks, and why one has failed."));
    addCaptioned(page, {m_context, m_namespaces});
    addRemark(page, Tr::tr("A group then shows its pods and rollouts. Lagwarden runs your own "
                           "kubectl, with your own login."));
    page->addStretch(1);
    return makeScrolling(page);
}

void ClusterForm::present(const Profile &profile)
{
    m_profile = profile;
    m_servers->clear();
    m_ssh->setText(profile.access.ssh);
    m_name->setText(profile.name);
    m_environment->setText(profile.environment);
    m_interval->setText(spellDuration(profile.interval));
    m_prometheus->setText(profile.prometheus.url);
    m_readsRecords->setChecked(profile.readsRecords);
    m_writes->setCurrentIndex(profile.writes.level);
    m_protected->setText(profile.writes.protectedGroups.join(u", "_s));
    m_include->setText(profile.filter.include.join(u", "_s));
    m_exclude->setText(profile.filter.exclude.join(u", "_s));
    m_connect->setText(profile.connect.url);
    m_context->setText(profile.kubernetes.context);
    m_namespaces->setText(profile.kubernetes.namespaces.join(u", "_s));
    QStringList routes;
    for (const auto &[from, to] : profile.access.addresses)
        routes << u"%1 = %2"_s.arg(from, to);
    m_addresses->setPlainText(routes.join(u'\n'));
    QStringList files;
    for (const auto &[topic, file] : profile.schemaFiles)
        files << u"%1 = %2"_s.arg(topic, file);
    m_schemaFiles->setPlainText(files.join(u'\n'));
    presentAccess(profile.bootstrapServers, profile.access);
}

void ClusterForm::presentAccess(const QStringList &servers, const Access &access)
{
    if (!servers.isEmpty())
        m_servers->setText(servers.join(u", "_s));
    m_servers->setCursorPosition(0);
    m_security->present(access);
}

Result<Profile> ClusterForm::entered() const
{
    const Result<QStringList> servers = parseBootstrapServers(m_servers->text());
    if (!servers)
        return servers.failure();
    const Result<QString> bastion = tunnel::parseBastion(m_ssh->text());
    if (!bastion)
        return bastion.failure();
    const Result<Millis> interval = m_interval->text().trimmed().isEmpty()
                                        ? Profile().interval
                                        : parseInterval(m_interval->text());
    if (!interval)
        return interval.failure();
    const Result<QString> prometheus = parsePrometheusUrl(m_prometheus->text());
    if (!prometheus)
        return prometheus.failure();
    const Result<std::map<QString, QString>> addresses =
        parseAddressMap(m_addresses->toPlainText());
    if (!addresses)
        return addresses.failure();

    const Result<SchemaFiles> schemaFiles = parseSchemaFiles(m_schemaFiles->toPlainText());
    if (!schemaFiles)
        return schemaFiles.failure();

    const Result<QString> connectUrl = parseConnectUrl(m_connect->text());
    const Result<QStringList> namespaces =
        connectUrl ? parseNamespaces(m_namespaces->text()) : connectUrl.failure();
    if (!namespaces)
        return namespaces.failure();
    if (!namespaces->isEmpty() && m_context->text().trimmed().isEmpty())
        return Failure{Tr::tr("Give the Kubernetes context that the namespaces are in.")};
    Profile profile = m_profile;
    if (!profile.connect.url.isEmpty()
        && QUrl(*connectUrl).authority() != QUrl(profile.connect.url).authority())
        profile.connect = {}; // Its login is not sent to another server.
    profile.connect.url = *connectUrl;
    profile.kubernetes = {m_context->text().trimmed(), *namespaces};
    profile.schemaFiles = *schemaFiles;
    profile.access = m_security->entered();
    if (const std::vector<Failure> mistakes = mistakesIn(profile.access); !mistakes.empty())
        return Failure{mistakes.front().what, isRegistryKey(mistakes.front().what)
                                                  ? Tr::tr("See the Schemas tab.")
                                                  : Tr::tr("See the Security tab.")};
    profile.access.addresses = *addresses;
    profile.access.ssh = *bastion;
    profile.prometheus.url = *prometheus;
    profile.name = m_name->text().trimmed();
    profile.bootstrapServers = *servers;
    profile.environment = m_environment->text().trimmed();
    profile.interval = *interval;
    profile.readsRecords = m_readsRecords->isChecked();
    profile.writes = {WritePolicy::Level(m_writes->currentIndex()),
                      patternsIn(m_protected, profile.writes.protectedGroups)};
    profile.filter = {patternsIn(m_include, profile.filter.include),
                      patternsIn(m_exclude, profile.filter.exclude)};
    return profile;
}

Access ClusterForm::security() const
{
    return m_security->entered();
}

void ClusterForm::focusFirstGap()
{
    setCurrentIndex(0);
    (m_servers->text().isEmpty() ? m_servers : m_name)->setFocus();
}

void ClusterForm::chooseToAskForSecrets()
{
    m_security->chooseToAsk();
}

} // namespace lagwarden
