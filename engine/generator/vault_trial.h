#pragma once

#include <vector>

#include "engine/generator/legend.h"
#include "engine/generator/library.h"
#include "engine/generator/tables.h"

// A vault on a level of its own, for proving it and playing it.
namespace delvewick::generator {

/// All the ways in which the vault may fall out, or the first `most` of them.
std::vector<Variation> variations_of(const Vault& vault, std::size_t most);

/// The vault, filled as the generator would at the first depth that suits it, with a corridor round it that
/// has the stairs and joins every doorway. It is not proved.
Result<Level> trial_level(const Library& library, const Tables& tables, const Vault& vault,
                          const Variation& variation);

}  // namespace delvewick::generator
