#include "engine/looks/district_order.h"

#include <algorithm>
#include <string>

#include "engine/core/random.h"

namespace delvewick {

std::vector<const District*> district_order(std::span<const District> districts, std::string_view theme,
                                            std::string_view seed, int first_depth) {
  std::vector<const District*> order;
  for (const District& district : districts) {
    if (district.theme == theme) order.push_back(&district);
  }
  if (order.empty()) return order;
  Random::stream(seed, "districts of " + std::string{theme}).shuffle(order);
  std::ranges::rotate(order, order.begin() + std::max(first_depth, 0) % std::ssize(order));
  return order;
}

}  // namespace delvewick
