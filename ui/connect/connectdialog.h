// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profilestore.h"
#include "core/workspace/target.h"

#include <QDialog>

class QListWidget;

namespace lagwarden {

class Banner;
class ClusterForm;
class ReportList;
struct ImportedClient;

/// Chooses, imports, edits, tests and saves clusters. It tries the connection first, so a mistake
/// is fixed in place.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget *parent = nullptr);

    /// Returns an empty path when the user cancels.
    static QString askForFile(QWidget *parent);
    /// Loads a Kafka client's file or a shared profile as a new cluster. It contacts nothing.
    void importFile(const QString &path);

signals:
    void chosen(const lagwarden::Target &target);

private:
    void layOut();
    void listSaved();
    void showSelected();
    void startImport();
    void showImported(const ImportedClient &file);
    void stopTrying();
    /// Returns nothing if the form has a mistake, which it reports to the user.
    std::optional<Profile> profileToUse();
    void testConnection();
    void tryToConnect();
    /// Forgets the secrets, so that the next attempt asks for them again.
    void forgetTriedSecrets(const Profile &tried);
    void saveAndChoose();
    bool save(const Profile &profile);
    void exportEntered();
    void removeSelected();
    void report(const Failure &failure);

    ProfileStore m_store;
    Profile m_selected;         ///< It is as saved, and has no name for a new cluster.
    QObject *m_trial = nullptr; ///< The attempt or test that is under way.
    /// Says why the imported file cannot be used, until the Security tab is edited.
    std::optional<std::pair<Failure, Access>> m_blocker;
    QListWidget *m_saved;
    ClusterForm *m_form;
    ReportList *m_imported;
    ReportList *m_steps;
    Banner *m_message;
    QPushButton *m_remove;
    QPushButton *m_test;
    QPushButton *m_anyway;
    QPushButton *m_connect;
};

} // namespace lagwarden
