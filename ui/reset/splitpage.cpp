// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/splitpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace lagwarden {
namespace {

QWidget *laneCard(const QString &title, QWidget *name, const QString &text)
{
    QLabel *words = makeParagraph("secondary");
    words->setText(text);
    QFrame *card = makePanel("well");
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(makeLabel(title, "step"));
    name->setMinimumHeight(32);
    layout->addWidget(name);
    layout->addWidget(words, 1, Qt::AlignTop);
    return card;
}

} // namespace

SplitPage::SplitPage(QString group)
    : m_group(std::move(group))
    , m_lane(makeField(Tr::tr("The new group")))
{
    m_lane->setText(m_group + u"-backlog"_s);
    setFocusProxy(m_lane);
    QLabel *main = makeParagraph();
    main->setText(shortened(m_group, 120));
    QLabel *needs = makeParagraph("secondary");
    needs->setText(Tr::tr("Both lanes write to the same downstream, and a key's new records may be "
                          "processed before its old ones. "
                          "The second lane reads on past the split point until you stop it, so the "
                          "consumer must be idempotent."));
    auto *cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(
        laneCard(Tr::tr("Old records: a new group"), m_lane,
                 Tr::tr("It gets today's commits. You start a second copy of the consumer with "
                        "this group.id, and Lagwarden says when to stop it.")),
        1);
    cards->addWidget(laneCard(Tr::tr("Live records: this group"), main,
                              Tr::tr("It is stopped for a moment and moved to the end of each "
                                     "partition, so that new records are on time again.")),
                     1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addLayout(cards);
    layout->addWidget(needs);
    layout->addStretch(1);
    connect(m_lane, &QLineEdit::textEdited, this, &RequestPage::edited);
}

RequestPage::Words SplitPage::words() const
{
    return {Tr::tr("Split lanes"), Tr::tr("Lanes"), Tr::tr("Name the second lane"),
            Tr::tr("Nothing is skipped: every record goes to one lane or the other.")};
}

Result<ResetRequest> SplitPage::request() const
{
    const QString lane = m_lane->text().trimmed();
    if (const Result<> named = checkGroupName(lane); !named)
        return named.failure();
    return ResetRequest{.group = m_group, .target = {.mode = ResetTarget::Split, .source = lane}};
}

} // namespace lagwarden
