#include "engine/core/random.h"

#include <numeric>

namespace delvewick {

Random Random::stream(std::string_view seed, std::string_view purpose, int depth, int attempt) {
  std::uint64_t state = scramble(hash_bytes(seed));
  state = scramble(state ^ hash_bytes(purpose));
  state = scramble(state + static_cast<std::uint64_t>(depth));
  return Random{scramble(state + static_cast<std::uint64_t>(attempt))};
}

std::size_t Random::weighted(std::span<const int> weights) {
  int draw = below(std::accumulate(weights.begin(), weights.end(), 0));
  for (std::size_t index = 0; index < weights.size(); ++index) {
    draw -= weights[index];
    if (draw < 0) return index;
  }
  return 0;
}

}  // namespace delvewick
