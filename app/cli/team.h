// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace lagwarden::cli {

/// Exchanges once with the team folder, and says on stderr what stands in the way. A command calls
/// it before it reads what colleagues may have done, and after it has done something itself.
void exchangeWithTeam();

} // namespace lagwarden::cli
