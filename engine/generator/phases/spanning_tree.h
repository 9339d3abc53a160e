#pragma once

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/tunneller.h"

namespace delvewick::generator {

/// Joins every site to the plan's root, and gives each its `parent` and `entry`. The corridors that lead on
/// from a site are in its sector. For the `hub` pattern it also plans the lock, since the hub shapes the
/// tree.
Verdict dig_spanning_tree(Draft& draft, const LevelSpec& spec, Tunneller& tunneller);

/// Whether the site is `root`, or can only be reached through it.
bool is_in_branch(const Draft& draft, int site, int root);

}  // namespace delvewick::generator
