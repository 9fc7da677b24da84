// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillreader.h"
#include "tests/support/resetbench.h"
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

namespace lagwarden::testing {

/// A stopped group on three partitions of topic "t". Each holds offsets 10 to 100; the commits are
/// 20, 50 and 90.
struct DrillBench
{
    explicit DrillBench(const QString &name = "g", const WritePolicy &policy = {})
        : group(name)
        , bench(reader, name, {.name = "bench", .writes = policy})
    {
        cluster().setPartitions("t", 3);
        for (int number = 0; const qint64 commit : {20, 50, 90}) {
            cluster().append({"t", number}, 100);
            cluster().deleteRecordsBefore({"t", number}, 10);
            cluster().commit(group, {"t", number++}, commit);
        }
    }

    drill::SimulatedCluster &cluster() { return reader.cluster(); }

    QString commits()
    {
        Offsets offsets;
        const Snapshot snapshot = reader.sweep({}, {});
        for (const auto &[id, commit] : snapshot.groups.at(group).commits)
            offsets[id] = *commit.offset;
        return spell(offsets);
    }

    static constexpr auto untouched = "t:0=20 t:1=50 t:2=90";
    QString home = freshHome();
    QString group;
    Instant now = newYear;
    drill::DrillReader reader{{}, [this] { return now; }};
    ResetBench bench;
};

} // namespace lagwarden::testing
