// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace lagwarden {

/// Where a reviewer types their name and gets their code.
class CodePage : public QWidget
{
public:
    CodePage();

    /// Empty while the plan cannot be approved.
    void setFingerprint(const QByteArray &fingerprint);

private:
    QByteArray m_fingerprint;
    QLineEdit *m_reviewer;
    QLabel *m_code;
};

} // namespace lagwarden
