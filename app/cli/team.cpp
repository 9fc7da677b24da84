// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/team.h"

#include "app/cli/output.h"
#include "core/team/teamexchange.h"

namespace lagwarden::cli {

void exchangeWithTeam()
{
    static std::vector<Failure> told;
    std::vector<Failure> news = TeamExchange().run().problems();
    const std::vector<Failure> before = std::exchange(told, news);
    std::erase_if(news,
                  [&before](const Failure &one) { return std::ranges::count(before, one) > 0; });
    remark(news);
}

} // namespace lagwarden::cli
