// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/resetrequest.h"

#include <QWidget>

namespace lagwarden {

/// The first step of a skip or a split, in place of a reset's scope and target.
class RequestPage : public QWidget
{
    Q_OBJECT

public:
    struct Words
    {
        QString wizard;
        QString step;
        QString title;
        QString subtitle;
    };

    virtual Words words() const = 0;
    virtual Result<ResetRequest> request() const = 0;

signals:
    void edited();
};

} // namespace lagwarden
