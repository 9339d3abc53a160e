#include "engine/maps/tags.h"

#include <array>
#include "engine/dungeon/wiring.h"

namespace delvewick::picture {
namespace {

constexpr std::array tag_colors{rgb(0xd03020), rgb(0x1860c8), rgb(0x108848), rgb(0xd87000),
                                rgb(0x6848c0), rgb(0x0898a0), rgb(0xc02888)};

/// A to Z, then AA. I and O are left out, as they look like digits, and S, which marks a secret door.
std::string letters_for(int rank) {
  constexpr std::string_view letters = "ABCDEFGHJKLMNPQRTUVWXYZ";
  constexpr int count = letters.size();
  return (rank < count ? "" : letters_for(rank / count - 1)) + letters[rank % count];
}

}  // namespace

Tags::Tags(const Level& level, float label_height) : label_height_{label_height} {
  for (const FlagId& id : flags_of_triggers(level)) switches_.try_emplace(id);
  const auto add_switches = [&](const auto* mechanism) {
    if (!mechanism) return;
    for (const SwitchId& id : mechanism->switches) switches_.try_emplace(id);
  };
  for (const EdgeId id : level.maze.built_edges()) {
    const Edge& edge = level.maze.edge(id);
    if (const auto* lock = door_in_state<Locked>(edge)) keys_.try_emplace(lock->key);
    add_switches(std::get_if<Gate>(&edge));
  }
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) keys_.try_emplace(key->id);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) switches_.try_emplace(lever->id);
    add_switches(std::get_if<Teleporter>(&feature.kind));
    add_switches(std::get_if<Trap>(&feature.kind));
  }
  const auto rank = [](auto& named) {
    int next = 0;
    for (auto& [id, place] : named) place = next++;
  };
  rank(keys_);
  rank(switches_);
}

Color Tags::color(const KeyId& id) const {
  const auto found = keys_.find(id);
  return tag_colors[found == keys_.end() ? 0 : found->second % tag_colors.size()];
}

Color Tags::color(const SwitchId& id) const {
  const auto found = switches_.find(id);
  return tag_colors[found == switches_.end() ? 1 : (keys_.size() + found->second) % tag_colors.size()];
}

std::string Tags::label(const KeyId& id) const {
  const auto found = keys_.find(id);
  return found == keys_.end() ? "" : std::to_string(found->second + 1);
}

std::string Tags::label(const std::vector<SwitchId>& ids) const {
  std::string text;
  for (const SwitchId& id : ids) {
    if (const auto found = switches_.find(id); found != switches_.end())
      text += (text.empty() ? "" : ",") + letters_for(found->second);
  }
  return text;
}

}  // namespace delvewick::picture
