#pragma once

#include <string_view>
#include <vector>

#include "engine/generator/tables.h"
#include "engine/generator/vault.h"

namespace delvewick::generator {

/// The set pieces that a depth may use, in the order in which it tries them. Each goes to one depth only, so
/// none repeats on the way to the goal. Deeper depths are dealt from a fresh pack.
std::vector<const Vault*> set_pieces_dealt_to(const std::vector<Vault>& vaults, const Tables& tables,
                                              std::string_view seed, int depth);

}  // namespace delvewick::generator
