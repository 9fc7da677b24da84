// SPDX-License-Identifier: GPL-3.0-or-later
// Resets a group to its latest offsets through the real write path, and is killed with SIGKILL
// once it has sent a given number of partitions. Arguments: BOOTSTRAP GROUP PARTITIONS.
// With an empty GROUP, it replays all that is owed, and is killed after that many records.
#include "tests/support/assessing.h"
#include "tests/support/resetbench.h"

#include <QCoreApplication>

#include <csignal>

using namespace lagwarden;
using namespace lagwarden::testing;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const InterruptedReader reader(arguments.at(1),
                                   {.afterWrite = [] { std::raise(SIGKILL); },
                                    .maxPartitions = arguments.at(3).toUInt(),
                                    .afterProduce =
                                        [left = arguments.at(3).toInt()]() mutable {
                                            if (--left == 0)
                                                std::raise(SIGKILL);
                                        }});
    ResetBench bench(reader, arguments.at(2), targetAt(arguments.at(1)).profile);
    if (arguments.at(2).isEmpty())
        bench.apply(*bench.remedy("replay", {}));
    else
        bench.apply(bench.plan({ResetTarget::Latest}));
    return 1;
}
