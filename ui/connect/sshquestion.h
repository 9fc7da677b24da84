// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

class QLineEdit;

namespace lagwarden {

/// Puts one of ssh's questions to the user: a passphrase, a code, or whether to trust a host key.
class SshQuestion : public QDialog
{
public:
    /// `kind` is what ssh gives in SSH_ASKPASS_PROMPT: "confirm", "none", or nothing.
    SshQuestion(const QString &bastion, const QString &question, const QString &kind);

    /// What to print for ssh, once the dialog is accepted.
    QString answer() const;

private:
    QLineEdit *m_field = nullptr;
};

} // namespace lagwarden
