#include "engine/proof/diagnosis.h"

#include <fmt/core.h>

namespace delvewick {

std::string place_name(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

std::string opener_name(const FeatureKind& opener) {
  if (const auto* key = std::get_if<Key>(&opener)) return fmt::format("key '{}'", key->id.name);
  return fmt::format("switch '{}'", std::get<Switch>(opener).id.name);
}

std::string progress_name(const Progress& progress) {
  std::string words;
  const auto add = [&](const FeatureKind& opener) {
    words += (words.empty() ? "" : " and ") + opener_name(opener);
  };
  for (const KeyId& id : progress.keys) add(Key{id});
  for (const SwitchId& id : progress.switches) add(Switch{id});
  return words.empty() ? "nothing" : words;
}

}  // namespace delvewick
