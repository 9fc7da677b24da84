// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/secretdialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

namespace lagwarden {

std::optional<QString> askSecretInDialog(const QString &cluster, const QString &label)
{
    if (QApplication::topLevelWidgets().isEmpty()) // At launch, before any window.
        applySavedTheme();
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(Tr::tr("Log in"));
    QLineEdit *field = makeField(label);
    field->setObjectName("secret");
    field->setEchoMode(QLineEdit::Password);
    makeColumn({.owner = &dialog, .margins = {16, 16, 16, 16}},
               {makeLabel(Tr::tr("%1 for %2").arg(label, shortened(cluster, 40)), "heading"), field,
                makeLabel(Tr::tr("It is kept in memory until Lagwarden closes."), "caption"),
                Gap{8}, makeDialogButtons(&dialog, makeButton(Tr::tr("Log in"), "primary"))});
    fitHeight(&dialog, 420);
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text()) : std::nullopt;
}

} // namespace lagwarden
