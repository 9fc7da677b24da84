// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/target.h"
#include "core/profile/profilestore.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace lagwarden {

class Banner;
class Monitor;

/// Chooses, edits and saves clusters. It tries the address first, so a mistake is fixed in place.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget *parent = nullptr);

signals:
    void chosen(const lagwarden::Target &target);

private:
    void layOut();
    void listSaved();
    void showSelected();
    void stopTrying();
    Result<Profile> enteredProfile() const;
    void tryToConnect();
    void saveAndChoose();
    void removeSelected();
    void report(const Failure &failure);

    ProfileStore m_store;
    Profile m_selected; ///< As saved; without a name for a new cluster.
    Monitor *m_probe = nullptr;
    QListWidget *m_saved;
    QLineEdit *m_servers;
    QLineEdit *m_name;
    QLineEdit *m_environment;
    QLineEdit *m_interval;
    QLineEdit *m_prometheus;
    QCheckBox *m_readsRecords;
    QComboBox *m_writes;
    Banner *m_message;
    QPushButton *m_remove;
    QPushButton *m_anyway;
    QPushButton *m_connect;
};

} // namespace lagwarden
