// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace lagwarden {

/// Edits encryption and login. It shows and returns only the fields that the chosen methods use.
class SecurityForm : public QWidget
{
    Q_OBJECT

public:
    explicit SecurityForm(QWidget *parent = nullptr);

    void present(const Access &access);
    /// The result has no address map. A secret that is left empty keeps the source that it had.
    Access entered() const;
    void chooseToAsk();
    /// The schema registry's fields, which the caller shows on a page of their own.
    QFormLayout *registryForm() const { return m_registryForm; }

private:
    enum Part {
        Tls,
        Password,
        Oidc,
        Kerberos,
        AwsIam,
        NoLogin,
        Registry,
        RegistryPassword,
        RegistryToken,
        RegistryOidc,
        RegistryTls
    };
    struct Field
    {
        Part part;
        QStringList keys; ///< The field edits the first key that is set, or else the first.
        QLineEdit *edit;
        QWidget *row;
    };

    void addField(Part part, const QStringList &keys, const QString &label,
                  const QString &hint = {});
    void addTlsFields();
    void addLoginFields();
    void addRegistryFields();
    QFormLayout *formOf(Part part) const { return part >= Registry ? m_registryForm : m_form; }
    bool uses(Part part) const;
    QString keyOf(const Field &field) const;
    QStringList otherKeys() const;
    bool mayKeep(const QString &secret, const Access &now) const;
    void showUsedFields();

    Access m_access;
    std::vector<Field> m_fields;
    QFormLayout *m_form;
    QFormLayout *m_registryForm;
    QComboBox *m_registryLogin;
    QLineEdit *m_registryUrl = nullptr;
    QComboBox *m_encryption;
    QComboBox *m_login;
    QComboBox *m_checks;
    QComboBox *m_keeping;
    QLabel *m_secretHint;
    QLabel *m_others;
};

} // namespace lagwarden
