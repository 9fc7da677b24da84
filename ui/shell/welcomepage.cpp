// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/welcomepage.h"

#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

namespace lagwarden {

WelcomePage::WelcomePage(QWidget *parent)
    : QFrame(parent)
    , m_title(makeLabel({}, "figure"))
    , m_subtitle(makeParagraph("secondary"))
{
    setProperty("role", u"panel"_s);
    QLabel *logo = makeLabel();
    logo->setPixmap(applicationIcon().pixmap(QSize(88, 88), devicePixelRatio()));
    QLabel *promise = makeParagraph(
        "caption", Tr::tr("Watching joins no group, commits nothing and creates no topic."));

    QPushButton *first = makeButton(Tr::tr("Connect to a cluster…"), "primary");
    auto *cards = new QWidget;
    cards->setMaximumWidth(900);
    makeRow({.owner = cards, .margins = {0, 16, 0, 8}, .spacing = 12},
            {{makeCard(Tr::tr("I know a broker's address"),
                       Tr::tr("One host:port is enough. TLS, logins and tunnels are set there "
                              "too, and tested step by step."),
                       first, &WelcomePage::connectWanted),
              1},
             {makeCard(Tr::tr("I have a client file"),
                       Tr::tr("Use the client.properties or kcat.conf that works already, or "
                              "your team's profile. You can also drop it here."),
                       makeButton(Tr::tr("Import a client file…")), &WelcomePage::importWanted),
              1},
             {makeCard(Tr::tr("I want to look around"),
                       Tr::tr("Work through an incident on a simulated cluster. It needs no "
                              "Kafka, and can harm nothing."),
                       makeButton(Tr::tr("Try a drill")), &WelcomePage::drillWanted),
              1}});
    auto *centred = makeRow({}, {Stretch{}, {cards, 1}, Stretch{}});

    makeColumn({.owner = this, .margins = {12, 12, 12, 12}, .spacing = 10},
               {Stretch{2}, logo, m_title, m_subtitle, centred, promise, Stretch{3}});
    for (QLabel *label : {logo, m_title, m_subtitle, promise})
        label->setAlignment(Qt::AlignCenter);
    setFocusProxy(first);
}

QWidget *WelcomePage::makeCard(const QString &title, const QString &text, QPushButton *button,
                               void (WelcomePage::*signal)())
{
    connect(button, &QPushButton::clicked, this, signal);
    button->setAutoDefault(true); // So that Enter presses it.
    QLabel *explanation = makeParagraph("secondary", text);
    explanation->setAlignment(Qt::AlignTop);
    QFrame *card = makePanel("well");
    makeColumn({.owner = card, .margins = {18, 16, 18, 18}, .spacing = 10},
               {makeLabel(title, "step"), {explanation, 1}, Gap{4}, button});
    return card;
}

void WelcomePage::present(Reason reason)
{
    switch (reason) {
    case Reason::NoCluster:
        m_title->setText(Tr::tr("Welcome to Lagwarden"));
        m_subtitle->setText(
            Tr::tr("See who is behind, why, when it will drain, and when data will be lost."));
        break;
    case Reason::Connecting:
        m_title->setText(Tr::tr("Connecting…"));
        m_subtitle->setText(Tr::tr("The numbers appear as soon as a broker answers."));
        break;
    case Reason::NotConnected:
        m_title->setText(Tr::tr("Not connected"));
        m_subtitle->setText(Tr::tr("The banner above says why. To find out more, choose Test "
                                   "connection in the connect dialog."));
        break;
    }
}

} // namespace lagwarden
