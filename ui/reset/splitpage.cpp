// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/splitpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

namespace lagwarden {
namespace {

QWidget *groupCard(const QString &title, QWidget *name, const QString &text)
{
    QLabel *words = makeParagraph("secondary", text);
    QFrame *card = makePanel("well");
    auto *layout = makeColumn({.owner = card, .margins = {16, 14, 16, 14}, .spacing = 8},
                              {makeLabel(title, "step")});
    name->setMinimumHeight(32);
    layout->addWidget(name);
    layout->addWidget(words, 1, Qt::AlignTop);
    return card;
}

} // namespace

SplitPage::SplitPage(ChangeSession &session, QString group)
    : StepPage(session, ChangeSession::Plan, Tr::tr("Groups"))
    , m_group(std::move(group))
    , m_catchUp(makeField(Tr::tr("The new group")))
{
    m_catchUp->setText(m_group + u"-backlog"_s);
    setFocusProxy(m_catchUp);
    QLabel *main = makeParagraph("", shortened(m_group, 120));
    QLabel *needs = makeParagraph(
        "secondary",
        Tr::tr("Both groups write to the same downstream, and a key's new records may be "
               "processed before its old ones. "
               "The catch-up group reads on past the split point until you stop it, so the "
               "consumer must be idempotent."));
    auto *cards = makeRow(
        {.spacing = 12},
        {{groupCard(Tr::tr("Old records: a new group"), m_catchUp,
                    Tr::tr("It gets today's commits. You start a second copy of the consumer with "
                           "this group.id, and Lagwarden says when to stop it.")),
          1},
         {groupCard(Tr::tr("Live records: this group"), main,
                    Tr::tr("It is stopped for a moment and moved to the end of each "
                           "partition, so that new records are on time again.")),
          1}});
    makeColumn({.owner = this, .spacing = 14}, {cards, needs, Stretch{1}});
    connect(m_catchUp, &QLineEdit::textEdited, this, &StepPage::edited);
    session.watchGroup(m_group);
}

StepPage::Heading SplitPage::heading() const
{
    return {Tr::tr("Name the catch-up group"),
            Tr::tr("Nothing is skipped. Every record goes to one group or the other.")};
}

bool SplitPage::isComplete() const
{
    return bool(checkGroupName(m_catchUp->text().trimmed()));
}

bool SplitPage::goOn()
{
    m_session.previewTyped({{u"group"_s, m_group}, {u"new-group"_s, m_catchUp->text().trimmed()}});
    return true;
}

} // namespace lagwarden
