// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace lagwarden {

class SecurityForm;

/// Edits a profile, on five tabs. Settings that it has no field for are kept.
class ClusterForm : public QTabWidget
{
    Q_OBJECT

public:
    explicit ClusterForm(QWidget *parent = nullptr);

    void present(const Profile &profile);
    /// Changes only the connection settings. If `servers` is empty, the typed ones stay.
    void presentAccess(const QStringList &servers, const Access &access);
    /// The name may be empty. Secrets are there only if they were typed or imported.
    Result<Profile> entered() const;
    /// Returns what the Security tab holds, without validating it.
    Access security() const;
    void focusFirstGap();
    void chooseToAskForSecrets();

signals:
    void edited();

private:
    QWidget *makeClusterPage();
    QWidget *makeRoutesPage();
    QWidget *makeSchemasPage();
    QWidget *makeRuntimePage();

    Profile m_profile;
    QLineEdit *m_servers;
    QLineEdit *m_ssh;
    QLineEdit *m_name;
    QLineEdit *m_environment;
    QLineEdit *m_interval;
    QLineEdit *m_prometheus;
    QCheckBox *m_readsRecords;
    QComboBox *m_writes;
    QLineEdit *m_protected;
    SecurityForm *m_security;
    QPlainTextEdit *m_addresses;
    QPlainTextEdit *m_schemaFiles;
    QLineEdit *m_include;
    QLineEdit *m_exclude;
    QLineEdit *m_connect;
    QLineEdit *m_context;
    QLineEdit *m_namespaces;
};

} // namespace lagwarden
