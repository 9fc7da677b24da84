// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/securityform.h"

#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace lagwarden {
namespace {

const QString protocolKey = u"security.protocol"_s;
const QString mechanismKey = u"sasl.mechanism"_s;
const QString iamKey = u"aws.iam"_s;
const QString methodKey = u"sasl.oauthbearer.method"_s;
const QString verifyKey = u"enable.ssl.certificate.verification"_s;
const QString hostCheckKey = u"ssl.endpoint.identification.algorithm"_s;

enum TlsChecks { CheckAll, SkipHostName, SkipAll };

QComboBox *makeChoice(const char *name, const QString &label, const QStringList &choices)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(label);
    choice->addItems(choices);
    return choice;
}

/// The settings that name the store to which a password or inline PEM belongs.
QStringList filesFor(const QString &key)
{
    if (const QString prefix = u"schema.registry."_s; key.startsWith(prefix))
        return filesFor(key.sliced(prefix.size()))
            .replaceInStrings(QRegularExpression(u"^"_s), prefix);
    if (key.startsWith(u"https."))
        return {u"https.ca.location"_s};
    if (key.startsWith(u"ssl.truststore.") || key.startsWith(u"ssl.ca."))
        return {u"ssl.truststore.location"_s, u"ssl.ca.location"_s};
    if (key.startsWith(u"ssl."))
        return {u"ssl.keystore.location"_s, u"ssl.certificate.location"_s};
    return {};
}

QWidget *withBrowseButton(QLineEdit *edit)
{
    auto *row = new QWidget;
    QPushButton *browse = makeButton(Tr::tr("Browse…"));
    QObject::connect(browse, &QPushButton::clicked, edit, [edit] {
        const QString path =
            QFileDialog::getOpenFileName(edit, edit->accessibleName(), edit->text());
        if (!path.isEmpty())
            edit->setText(QDir::toNativeSeparators(path));
    });
    makeRow({.owner = row}, {edit, browse});
    return row;
}

} // namespace

SecurityForm::SecurityForm(QWidget *parent)
    : QWidget(parent)
    , m_form(new QFormLayout)
    , m_registryForm(new QFormLayout)
    , m_registryLogin(
          makeChoice("registryLogin", Tr::tr("Registry's login"),
                     {Tr::tr("None, or by client certificate"), Tr::tr("User and password"),
                      Tr::tr("Token"), Tr::tr("OAuth/OIDC client credentials")}))
    , m_encryption(makeChoice("encryption", Tr::tr("Encryption"), {Tr::tr("None"), Tr::tr("TLS")}))
    , m_login(makeChoice("login", Tr::tr("Login"), {Tr::tr("None, or by client certificate")}))
    , m_checks(makeChoice("checks", Tr::tr("Check the brokers'"),
                          {Tr::tr("Certificates and host names"),
                           Tr::tr("Certificates only (unsafe)"), Tr::tr("Nothing (unsafe)")}))
    , m_keeping(makeChoice("keeping", Tr::tr("Secrets"),
                           {Tr::tr("Keep in the system's keychain"), Tr::tr("Ask at each start")}))
    , m_secretHint(makeParagraph("caption"))
    , m_others(makeParagraph("caption"))
{
    for (const QString &mechanism : {u"PLAIN"_s, u"SCRAM-SHA-256"_s, u"SCRAM-SHA-512"_s})
        m_login->addItem(Tr::tr("Password: %1").arg(mechanism), mechanism);
    m_login->addItem(Tr::tr("OAuth/OIDC client credentials"), u"OAUTHBEARER"_s);
    m_login->addItem(Tr::tr("Kerberos"), u"GSSAPI"_s);
    m_login->addItem(Tr::tr("AWS MSK IAM"), iamKey);
    m_secretHint->setText(
        Tr::tr("To read a secret from an environment variable, type ${NAME} in its place."));

    m_form->setContentsMargins(4, 12, 8, 0);
    m_form->setHorizontalSpacing(12);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto addChoice = [this](QComboBox *choice) {
        QLabel *label = makeLabel(choice->accessibleName(), "heading");
        label->setMinimumWidth(150);
        m_form->addRow(label, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &SecurityForm::showUsedFields);
    };
    addChoice(m_login);
    addLoginFields();
    addChoice(m_encryption);
    addTlsFields();
    addChoice(m_keeping);
    m_form->addRow(new QLabel, m_secretHint);
    m_form->addRow(new QLabel, m_others);
    makeColumn({.owner = this}, {makeScrolling(m_form)});
    addRegistryFields();
}

void SecurityForm::addField(Part part, const QStringList &keys, const QString &label,
                            const QString &hint)
{
    const AccessKey::Kind kind = findAccessKey(keys.front())->kind;
    QLineEdit *edit = makeField(label, hint);
    edit->setObjectName(keys.front());
    if (kind == AccessKey::Secret) {
        edit->setEchoMode(QLineEdit::Password);
        connect(edit, &QLineEdit::textChanged, edit, [edit](const QString &text) {
            edit->setEchoMode(secretsource::variableIn(text).isEmpty() ? QLineEdit::Password
                                                                       : QLineEdit::Normal);
        });
    }
    m_fields.push_back({part, keys, edit, kind == AccessKey::Path ? withBrowseButton(edit) : edit});
    formOf(part)->addRow(makeLabel(label, "secondary"), m_fields.back().row);
}

void SecurityForm::addLoginFields()
{
    addField(Password, {u"sasl.username"_s}, Tr::tr("User name"));
    addField(Password, {u"sasl.password"_s}, Tr::tr("Password"));
    addField(Oidc, {u"sasl.oauthbearer.token.endpoint.url"_s}, Tr::tr("Token address"),
             u"https://login.example.com/oauth2/token"_s);
    addField(Oidc, {u"sasl.oauthbearer.client.id"_s}, Tr::tr("Client id"));
    addField(Oidc, {u"sasl.oauthbearer.client.secret"_s}, Tr::tr("Client secret"));
    addField(Oidc, {u"sasl.oauthbearer.scope"_s}, Tr::tr("Scope"), Tr::tr("Optional"));
    addField(Oidc, {u"sasl.oauthbearer.extensions"_s}, Tr::tr("Extensions"),
             Tr::tr("Optional: name=value,name=value"));
    addField(Oidc, {u"https.ca.location"_s}, Tr::tr("Token server's CA"), Tr::tr("The system's"));
    addField(Kerberos, {u"sasl.kerberos.service.name"_s}, Tr::tr("Service name"), u"kafka"_s);
    addField(Kerberos, {u"sasl.kerberos.keytab"_s}, Tr::tr("Keytab"),
             Tr::tr("None: use the ticket from your kinit"));
    addField(Kerberos, {u"sasl.kerberos.principal"_s}, Tr::tr("Principal"),
             Tr::tr("Needed with a keytab"));
    addField(AwsIam, {u"aws.profile"_s}, Tr::tr("AWS profile"),
             Tr::tr("None: the environment's credentials"));
    addField(AwsIam, {u"aws.role.arn"_s}, Tr::tr("Role to assume"), Tr::tr("Optional"));
    addField(AwsIam, {u"aws.region"_s}, Tr::tr("AWS region"), Tr::tr("From the brokers' names"));
}

void SecurityForm::addTlsFields()
{
    addField(Tls, {u"ssl.truststore.location"_s, u"ssl.ca.location"_s}, Tr::tr("CA or truststore"),
             Tr::tr("PEM, PKCS12 or JKS; else the system's"));
    addField(Tls, {u"ssl.truststore.password"_s}, Tr::tr("Truststore password"));
    addField(Tls, {u"ssl.keystore.location"_s, u"ssl.certificate.location"_s},
             Tr::tr("Certificate or keystore"), Tr::tr("For mutual TLS: PEM, PKCS12 or JKS"));
    addField(Tls, {u"ssl.keystore.password"_s}, Tr::tr("Keystore password"));
    addField(Tls, {u"ssl.key.location"_s}, Tr::tr("Key file"),
             Tr::tr("If the PEM key has a file of its own"));
    addField(Tls, {u"ssl.key.password"_s}, Tr::tr("Key password"));
    m_form->addRow(makeLabel(m_checks->accessibleName(), "secondary"), m_checks);
}

void SecurityForm::addRegistryFields()
{
    const QString ssl = u"schema.registry.ssl."_s;
    m_registryForm->setHorizontalSpacing(12);
    m_registryForm->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addField(Registry, {registryUrlKey}, Tr::tr("Schema registry"),
             Tr::tr("Optional, such as https://registry:8081"));
    m_registryUrl = m_fields.back().edit;
    m_registryForm->addRow(makeLabel(Tr::tr("Login"), "secondary"), m_registryLogin);
    addField(RegistryPassword, {u"basic.auth.user.info"_s}, Tr::tr("User:password"));
    addField(RegistryToken, {u"bearer.auth.token"_s}, Tr::tr("Token"));
    addField(RegistryOidc, {u"bearer.auth.issuer.endpoint.url"_s}, Tr::tr("Token address"));
    addField(RegistryOidc, {u"bearer.auth.client.id"_s}, Tr::tr("Client id"));
    addField(RegistryOidc, {u"bearer.auth.client.secret"_s}, Tr::tr("Client secret"));
    addField(RegistryOidc, {u"bearer.auth.scope"_s}, Tr::tr("Scope"), Tr::tr("Optional"));
    addField(RegistryTls, {ssl + u"truststore.location"_s, ssl + u"ca.location"_s},
             Tr::tr("CA or truststore"), Tr::tr("PEM, PKCS12 or JKS; else the system's"));
    addField(RegistryTls, {ssl + u"truststore.password"_s}, Tr::tr("Truststore password"));
    addField(RegistryTls, {ssl + u"keystore.location"_s, ssl + u"certificate.location"_s},
             Tr::tr("Certificate or keystore"), Tr::tr("For mutual TLS: PEM, PKCS12 or JKS"));
    addField(RegistryTls, {ssl + u"keystore.password"_s}, Tr::tr("Keystore password"));
    addField(RegistryTls, {ssl + u"key.location"_s}, Tr::tr("Key file"),
             Tr::tr("If the PEM key has a file of its own"));
    addField(RegistryTls, {ssl + u"key.password"_s}, Tr::tr("Key password"));
    connect(m_registryUrl, &QLineEdit::textChanged, this, &SecurityForm::showUsedFields);
    connect(m_registryLogin, &QComboBox::currentIndexChanged, this, &SecurityForm::showUsedFields);
}

bool SecurityForm::uses(Part part) const
{
    if (part == RegistryTls)
        return m_registryUrl->text().contains(u"https:", Qt::CaseInsensitive);
    if (part >= Registry)
        return part == Registry
               || (!m_registryUrl->text().trimmed().isEmpty()
                   && part == Registry + m_registryLogin->currentIndex());
    constexpr std::array logins{NoLogin, Password, Password, Password, Oidc, Kerberos, AwsIam};
    return part == Tls ? m_encryption->currentIndex() == 1
                       : logins.at(m_login->currentIndex()) == part;
}

QString SecurityForm::keyOf(const Field &field) const
{
    const auto set =
        std::ranges::find_if(field.keys, [this](const QString &key) { return m_access.has(key); });
    return set == field.keys.end() ? field.keys.front() : *set;
}

/// Lists the settings that came from a file and have no field here.
QStringList SecurityForm::otherKeys() const
{
    QStringList others;
    for (const AccessKey &key : accessKeys()) {
        if (m_access.has(key.name)
            && !QStringList{protocolKey, mechanismKey, iamKey, methodKey, verifyKey, hostCheckKey}
                    .contains(key.name)
            && std::ranges::none_of(m_fields,
                                    [&](const Field &field) { return keyOf(field) == key.name; }))
            others << key.name;
    }

    others.removeIf([this](const QString &key) {
        if (isRegistryKey(key))
            return m_registryUrl->text().trimmed().isEmpty();
        return key.contains(u"ssl.") ? !uses(Tls) : key.startsWith(u"https.") && !uses(Oidc);
    });
    return others;
}

void SecurityForm::showUsedFields()
{
    for (const Field &field : m_fields)
        formOf(field.part)->setRowVisible(field.row, uses(field.part));
    m_registryForm->setRowVisible(m_registryLogin, !m_registryUrl->text().trimmed().isEmpty());
    const bool hasSecrets = uses(Tls) || uses(Password) || uses(Oidc) || uses(RegistryTls)
                            || m_registryLogin->currentIndex() > 0;
    m_form->setRowVisible(m_checks, uses(Tls));
    m_form->setRowVisible(m_keeping, hasSecrets);
    m_form->setRowVisible(m_secretHint, hasSecrets);
    m_others->setText(Tr::tr("Also set, from a file: %1").arg(otherKeys().join(u", "_s)));
    m_form->setRowVisible(m_others, !otherKeys().isEmpty());
}

void SecurityForm::present(const Access &access)
{
    m_access = access;
    m_encryption->setCurrentIndex(access.usesTls() ? 1 : 0);
    m_login->setCurrentIndex(
        std::max(0, m_login->findData(access.usesAwsIam() ? iamKey : access.mechanism())));
    m_checks->setCurrentIndex(access.value(verifyKey) == u"false"     ? SkipAll
                              : access.value(hostCheckKey) == u"none" ? SkipHostName
                                                                      : CheckAll);
    m_registryLogin->setCurrentIndex(access.has(u"bearer.auth.issuer.endpoint.url"_s) ? 3
                                     : access.has(u"bearer.auth.token"_s)             ? 2
                                     : access.has(u"basic.auth.user.info"_s)          ? 1
                                                                                      : 0);
    const bool asks = std::ranges::any_of(
        access.secrets, [](const auto &entry) { return entry.second == secretsource::ask; });
    m_keeping->setCurrentIndex(asks ? 1 : 0);
    for (const Field &field : m_fields) {
        const QString key = keyOf(field);
        const QString source = access.secrets.contains(key) ? access.secrets.at(key) : QString();
        field.edit->setText(secretsource::variableIn(source).isEmpty() ? access.value(key)
                                                                       : source);
        if (findAccessKey(key)->kind == AccessKey::Secret)
            field.edit->setPlaceholderText(
                source == secretsource::keychain ? Tr::tr("In the keychain; type to change it")
                : source == secretsource::ask    ? Tr::tr("Asked for when it is needed")
                : field.part == Tls || field.part == RegistryTls ? Tr::tr("If it has one")
                                                                 : QString());
    }
    showUsedFields();
}

/// A store's password does not pass to another store.
bool SecurityForm::mayKeep(const QString &secret, const Access &now) const
{
    const auto source = m_access.secrets.find(secret);
    if (source == m_access.secrets.end() || !secretsource::variableIn(source->second).isEmpty())
        return false;
    return std::ranges::all_of(filesFor(secret), [&](const QString &file) {
        return now.value(file) == m_access.value(file);
    });
}

Access SecurityForm::entered() const
{
    Access access;
    const QString source =
        m_keeping->currentIndex() == 0 ? secretsource::keychain : secretsource::ask;
    const auto set = [&](const QString &key, const QString &text) {
        const bool isSecret = findAccessKey(key)->kind == AccessKey::Secret;
        const bool isVariable = isSecret && !secretsource::variableIn(text).isEmpty();
        if (isSecret && (!text.isEmpty() || mayKeep(key, access)))
            access.secrets[key] = isVariable ? text : source;
        if (const QString value = isSecret ? text : text.trimmed(); !value.isEmpty() && !isVariable)
            access.settings[key] = value;
    };
    for (const Field &field : m_fields) {
        if (uses(field.part))
            set(keyOf(field), field.edit->text());
    }
    for (const QString &key : otherKeys()) {
        // A file that is newly chosen takes the place of inline PEM.
        if (key.endsWith(u".pem") && std::ranges::any_of(filesFor(key), [&](const QString &file) {
                return access.has(file) && access.value(file) != m_access.value(file);
            }))
            continue;
        const QString variable = m_access.secrets.contains(key)
                                     ? secretsource::variableIn(m_access.secrets.at(key))
                                     : QString();
        set(key, variable.isEmpty() ? m_access.value(key) : m_access.secrets.at(key));
    }
    if (const Result<QString> urls =
            checkAccessValue(*findAccessKey(registryUrlKey), access.value(registryUrlKey)))
        set(registryUrlKey, *urls);
    if (uses(Tls) || !uses(NoLogin))
        set(protocolKey,
            (uses(NoLogin) ? QString() : u"sasl_"_s) + (uses(Tls) ? u"ssl"_s : u"plaintext"_s));
    set(mechanismKey, uses(AwsIam) ? u"OAUTHBEARER"_s : m_login->currentData().toString());
    if (uses(AwsIam))
        set(iamKey, u"true"_s);
    if (uses(Tls) && m_checks->currentIndex() == SkipHostName)
        set(hostCheckKey, u"none"_s);
    if (uses(Tls) && m_checks->currentIndex() == SkipAll)
        set(verifyKey, u"false"_s);
    return access;
}

void SecurityForm::chooseToAsk()
{
    m_keeping->setCurrentIndex(1);
}

} // namespace lagwarden
