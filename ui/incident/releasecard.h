// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/releasecheck.h"

#include <QFrame>

class QLabel;

namespace lagwarden {

/// Shows a group's speed before and after one deploy, and whether the release is slower.
class ReleaseCard : public QFrame
{
    Q_OBJECT

public:
    ReleaseCard();

    void present(const QString &title, const ReleaseCheck::Report &report);
    QString text() const;

private:
    QLabel *m_title;
    QLabel *m_verdict;
    std::array<QLabel *, 6> m_values{};
};

} // namespace lagwarden
