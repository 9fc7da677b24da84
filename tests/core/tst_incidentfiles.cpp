// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/incident/incidentstore.h"
#include "core/report/judgement.h"
#include "core/store/historyfile.h"
#include "tests/support/snapshots.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace lagwarden;
using namespace lagwarden::testing;

class IncidentFiles : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = freshHome();
        m_path = m_home + "/one.lwi";
    }

    void twoWindowsSeeEachOthersEntries()
    {
        IncidentStore first(m_home);
        IncidentStore second(m_home);
        first.add("one", Events{declared()});
        QCOMPARE(first.look().incidents.size(), 1);
        second.add("one", Events{note("from the second")});
        QCOMPARE(second.look().incidents.at(0)->title, "Late");
        QTest::qSleep(5); // The first has not seen that note, so only the clock can order the two.
        first.add("one", Events{note("from the first"),
                                {.code = events::resolved, .values = {{"end", 1}}}});
        QCOMPARE(notes(first), "from the second|from the first");
        QVERIFY(!second.look().incidents.at(0)->isOpen());

        second.add("one", Events{{.code = events::reopened}});
        QVERIFY(second.look().incidents.at(0)->isOpen());
        QVERIFY(first.look().incidents.at(0)->isOpen());
    }

    void fullDiskKeepsEntriesUntilTheyCanBeSaved()
    {
        IncidentStore store(m_home);
        store.add("one", Events{declared(), note("before")});
        store.look();
        IncidentStore::View view;
        bool isSampleSaved = true;
        {
            const FullDisk full;
            store.add("one", Events{note("during")});
            store.add("two", Events{declared()});
            isSampleSaved = store.add("one", Excerpt{{{"g", 1s, 2s}}});
            view = store.look();
        }
        QVERIFY(!isSampleSaved);
        QCOMPARE(view.unsaved, 2);
        QCOMPARE(view.incidents.size(), 2);
        QCOMPARE(view.incidents[0]->journal.back().values["text"].toString(), "during");
        QVERIFY(view.problems.at(0).next.contains("free space"));

        QVERIFY(store.add("one", Excerpt{{{"g", 1s, 2s}}}));
        view = store.look();
        QVERIFY(view.unsaved == 0 && view.problems.empty());
        IncidentStore later(m_home);
        QCOMPARE(later.look().incidents.size(), 2);
        QCOMPARE(notes(later), "before|during");
    }

    void openIncidentOutlivesItsDamagedFileBeingMovedAway()
    {
        IncidentStore store(m_home);
        store.add("one", Events{declared(), note("kept")});
        store.look();
        QVERIFY(runSql(m_path, {"DROP TABLE samples"}));
        QVERIFY(!store.add("one", Excerpt{{{"g", 1s, 2s}}}));
        QVERIFY(store.look().problems.at(0).next.contains("move it away"));
        QVERIFY(QFile::rename(m_path, m_home + "/damaged"));

        const IncidentStore::View view = store.look();
        QVERIFY(view.problems.empty());
        QCOMPARE(view.incidents.at(0)->filesLost, 1);
        IncidentStore later(m_home);
        QCOMPARE(notes(later), "kept");

        // One that is deleted in good health stays deleted.
        QVERIFY(QFile::remove(m_path));
        QVERIFY(store.look().incidents.empty());
    }

    void unusableFileIsLeftAloneAndTheOthersGoOn_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "newer Lagwarden";
        QTest::newRow("cut short") << "malformed";
        QTest::newRow("damaged inside") << "malformed";
        QTest::newRow("endless view") << "not a Lagwarden file";
    }

    void unusableFileIsLeftAloneAndTheOthersGoOn()
    {
        QFETCH(QString, message);
        const QByteArrayView kind = QTest::currentDataTag();
        Events journal(300, note(QString(200, 'x')));
        journal.front() = declared();
        QVERIFY(create()->add(journal));
        if (kind == "newer")
            QVERIFY(runSql(m_path, {"PRAGMA user_version = 2"}));
        else if (kind == "endless view")
            QVERIFY(
                runSql(m_path, {"DROP TABLE groups", "CREATE VIEW groups AS SELECT 1 id, 2 name"}));
        else if (QByteArray bytes = contentOf(m_path); kind == "cut short")
            QVERIFY(writeFile(m_path, bytes.left(bytes.size() / 2)));
        else
            QVERIFY(writeFile(m_path, bytes.replace(14 * 4096LL, 4096, QByteArray(4096, '\xff'))));

        const auto file = IncidentFile::open(m_path, Database::Access::ReadOnly);
        const Result<Incident> loaded = file ? (*file)->load() : file.failure();
        QVERIFY(!loaded);
        QVERIFY2(loaded.failure().what.contains(message), qPrintable(loaded.failure().what));

        const QByteArray before = contentOf(m_path);
        IncidentStore store(m_home);
        store.add("two", Events{declared()});
        const IncidentStore::View view = store.look();
        QCOMPARE(view.incidents.size(), 1);
        QVERIFY(view.problems.at(0).what.contains("one.lwi"));
        // Past the header, which says the journal mode.
        QCOMPARE(contentOf(m_path).mid(kind == "damaged inside" ? 100 : 0),
                 before.mid(kind == "damaged inside" ? 100 : 0));
    }

    void backdatingTakesWhatHistoryHasLeftAndThenAllIsKeptWhole()
    {
        const auto history = std::move(*HistoryFile::open({}));
        const auto incident = create();
        Assessor assessor;
        Millis copiedTo = newYear.utc;
        for (Millis at = 10s; at <= 5h; at += 10s) {
            const qint64 end = at / 1s + (at == 10min ? 90'000 : 0);
            QVERIFY(history->record(assessor.assess(snapshotOf(newYear + at, {{0, 0, end}}), 10s)));
            if (at >= 2h && at % 10min == 0ms) {
                const Excerpt excerpt = *history->excerpt({{"g"}, copiedTo});
                copiedTo = excerpt.upTo;
                QVERIFY(incident->add(excerpt));
            }
        }
        // As after a restart, when all of it is offered again, much of it thinned by now.
        QVERIFY(incident->add(*history->excerpt({{"g"}, newYear.utc})));

        Millis covered = newYear.utc;
        int whole = 0;
        double peak = 0;
        QVERIFY(incident->forEachSample("g", 0ms, Millis::max(), [&](const Sample &sample) {
            QCOMPARE(sample.begin, std::exchange(covered, sample.end));
            whole += sample.isThinned ? 0 : 1;
            peak = std::max(peak, sample.frame.total.backlog);
            QVERIFY(!sample.isThinned || sample.end <= newYear.utc + 1h);
        }));
        QCOMPARE(covered, newYear.utc + 5h);
        QVERIFY2(whole >= 4h / 10s && whole <= 250min / 10s, qPrintable(QString::number(whole)));
        QCOMPARE(peak, 90'600);
    }

    void exportStandsAloneWithoutWithdrawnWords()
    {
        const auto file = std::move(*IncidentFile::open(m_path, Database::Access::Shared));
        QVERIFY(file->add(Events{declared(), fieldEvent(rootCauseField, "password hunter2", "a"),
                                 fieldEvent(impactField, "Orders", "a"),
                                 fieldEvent(rootCauseField, "A leak", "a")}));
        QVERIFY(!file->exportTo(m_path));
        const QDir out(m_home + "/out");
        out.mkpath(".");
        QVERIFY(file->exportTo(out.filePath("copy.lwi")));
        const QByteArray bytes = contentOf(out.filePath("copy.lwi"));
        QVERIFY(!bytes.contains("hunter2"));

        const auto copy = IncidentFile::open(out.filePath("copy.lwi"), Database::Access::ReadOnly);
        QCOMPARE((*copy)->load()->fields,
                 QJsonObject({{"impact", "Orders"}, {"root_cause", "A leak"}}));
        QCOMPARE(out.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"copy.lwi"});
        QCOMPARE(contentOf(out.filePath("copy.lwi")), bytes);
    }

private:
    static Event declared()
    {
        return declaration({"Late", 2, "", {"g"}, newYear.utc}, {"prod", "test"}, newYear.utc, "a");
    }

    static Event note(const QString &text)
    {
        return {newYear.utc, events::note, {}, {{"text", text}}, "a"};
    }

    static QString notes(IncidentStore &store)
    {
        QStringList texts;
        const IncidentPtr incident = store.look().incidents.at(0);
        for (const Event &event : incident->journal) {
            if (event.code == events::note)
                texts << event.values["text"].toString();
        }
        return texts.join('|');
    }

    std::unique_ptr<IncidentFile> create() const
    {
        return std::move(*IncidentFile::open(m_path, Database::Access::OneFile));
    }

    QString m_home;
    QString m_path;
};

LAGWARDEN_SUITE(IncidentFiles);
#include "tst_incidentfiles.moc"
