// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/records/searchbar.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetrequest.h"
#include "ui/records/recordview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace lagwarden {
namespace {

enum SearchKind { Anywhere, InKey, InHeader, InField, Undecodable };

} // namespace

SearchBar::SearchBar(RecordView &view)
    : m_view(view)
    , m_kinds(new QComboBox)
    , m_text(makeField(Tr::tr("What to find")))
    , m_topic(makeField(Tr::tr("Dead-letter topic"), Tr::tr("Dead-letter topic")))
    , m_go(makeButton({}, "primary"))
    , m_rangeRow(new QWidget)
    , m_from(makeField(Tr::tr("Search from")))
    , m_to(makeField(Tr::tr("Search to"), Tr::tr("the end")))
    , m_budgets(new QComboBox)
{
    m_kinds->setAccessibleName(Tr::tr("Where to look"));
    m_kinds->addItems({Tr::tr("Anywhere"), Tr::tr("Key"), Tr::tr("Header"), Tr::tr("Field"),
                       Tr::tr("Undecodable")});
    m_budgets->setAccessibleName(Tr::tr("The most to download"));
    for (const qint64 megabytes : {100, 1000, 10'000, 100'000})
        m_budgets->addItem(Tr::tr("At most %1").arg(formatBytes(double(megabytes) * 1e6)),
                           megabytes * 1'000'000);
    m_budgets->setCurrentIndex(1);
    makeRow({.owner = this, .spacing = 8}, {m_kinds, {m_text, 1}, {m_topic, 1}, m_go});
    makeRow({.owner = m_rangeRow, .spacing = 8}, {makeLabel(Tr::tr("From", "range"), "secondary"),
                                                  {m_from, 3},
                                                  makeLabel(Tr::tr("to", "range"), "secondary"),
                                                  {m_to, 2},
                                                  m_budgets});

    const auto hint = [this](int kind) {
        m_text->setEnabled(kind != Undecodable);
        m_text->setPlaceholderText(
            std::array{Tr::tr("Text, such as 7719876"), Tr::tr("Text in the key"),
                       Tr::tr("name, or name=text"), u"order.id=7719876"_s, QString()}
                .at(size_t(kind)));
    };
    hint(Anywhere);
    connect(m_kinds, &QComboBox::activated, this, hint);
    for (QLineEdit *field : {m_text, m_topic, m_from, m_to})
        connect(field, &QLineEdit::returnPressed, this, &SearchBar::start);
    connect(m_go, &QPushButton::clicked, this, [this] {
        if (m_isRunning && m_connection)
            m_connection->records().stop();
        else
            start();
    });
}

void SearchBar::open(ClusterConnection &connection, const QString &group, bool countsDeadLetters)
{
    if (m_connection)
        m_connection->records().disconnect(this);
    if (m_connection != &connection || m_group != group)
        m_topic->clear();
    m_connection = &connection;
    m_group = group;
    m_countsDeadLetters = countsDeadLetters;
    connect(&connection.records(), &RecordBrowser::searched, this, &SearchBar::take);
    m_kinds->setVisible(!countsDeadLetters);
    m_text->setVisible(!countsDeadLetters);
    m_topic->setVisible(countsDeadLetters);
    m_from->setPlaceholderText(
        countsDeadLetters
            ? Tr::tr("the start; or an offset, a date and time, or 15m for that long ago")
            : Tr::tr("the commits; or an offset, a date and time, or 15m for that long ago"));
    setRunning(false);
    (countsDeadLetters ? m_topic : m_text)->setFocus();
    if (countsDeadLetters)
        start();
    else
        emit told(Tr::tr("This searches the decoded records of all the group's partitions. Letter "
                         "case counts."));
}

void SearchBar::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    m_go->setText(isRunning             ? Tr::tr("Stop")
                  : m_countsDeadLetters ? Tr::tr("Count")
                                        : Tr::tr("Search"));
}

Result<SearchRequest> SearchBar::request() const
{
    const Result<SearchBound> from = SearchBound::parse(m_from->text(), m_connection->now().utc);
    const Result<SearchBound> to = SearchBound::parse(m_to->text(), m_connection->now().utc);
    if (!from || !to)
        return (from ? to : from).failure();
    SearchRequest asked{.range = {.from = *from, .to = *to},
                        .maxBytes = m_budgets->currentData().toLongLong()};
    if (m_countsDeadLetters) {
        ResetScope scope;
        for (const QString &topic : m_topic->text().simplified().split(u' ', Qt::SkipEmptyParts)) {
            if (const Result<> added = addToScope(scope, topic); !added)
                return added.failure();
        }
        asked.range.topics = scope.topics;
        return asked;
    }
    asked.range.group = m_group;
    asked.limit = maxResults;
    RecordFilter &filter = asked.filter;
    filter.isUndecodable = m_kinds->currentIndex() == Undecodable;
    if (!filter.isUndecodable)
        *std::array{&filter.anywhere, &filter.key, &filter.header, &filter.field}.at(
            size_t(m_kinds->currentIndex())) = m_text->text().trimmed();
    return asked;
}

void SearchBar::start()
{
    const GroupLag *group = m_connection ? m_connection->lastAnswered()->find(m_group) : nullptr;
    const Result<SearchRequest> asked = group ? request() : Failure();
    if (!asked) {
        emit told(asked.failure().text());
        return;
    }
    m_view.clear();
    setRunning(true);
    emit told(Tr::tr("Reading…"));
    QStringList topics;
    for (const TopicLag &topic : group->topics)
        topics << topic.name;
    if (m_countsDeadLetters)
        m_connection->records().countDeadLetters(*asked, topics);
    else
        m_connection->records().search(*asked);
}

void SearchBar::take(const SearchNews &news)
{
    m_view.addResults(news.records);
    if (m_countsDeadLetters)
        m_view.setCauses(news.causes);
    if (m_topic->text().isEmpty())
        m_topic->setText(news.topics.join(u' '));
    setRunning(news.progress && news.progress->state == SearchProgress::Running);
    emit told(news.progress ? news.progress->text() : news.progress.failure().text());
}

} // namespace lagwarden
