#include "game/designer/area/wire_names.h"

#include "game/designer/adventure/name_walk.h"

namespace delvewick::designer {

WireNames wire_names_of(const Level& level) {
  WireNames found;
  walk_names(level, 0, "", [&](const Mention& mention, const std::string& name) {
    if (mention.sort) return;
    const bool reads = mention.role == MentionRole::lock || mention.role == MentionRole::reads;
    (reads ? found.read : found.set).insert(name);
    if (names_a_key(mention.role)) found.keys.insert(name);
    if (mention.role == MentionRole::may_set) found.of_events.insert(name);
  });
  return found;
}

void rename_wire(Level& level, const std::string& from, const std::string& to) {
  std::optional<Level> renamed = walk_names(level, 0, "", [&](const Mention& mention, std::string& name) {
    if (!mention.sort && name == from) name = to;
  });
  if (renamed) level = *std::move(renamed);
}

std::string next_free_name(const std::string& name, const std::set<std::string>& taken) {
  const std::size_t last_letter = name.find_last_not_of("0123456789");
  const bool is_numbered = last_letter != std::string::npos && last_letter > 0 && name[last_letter] == '_';
  const std::string stem = is_numbered ? name.substr(0, last_letter) : name;
  for (int number = 2;; ++number) {
    if (std::string next = fmt::format("{}_{}", stem, number); !taken.contains(next)) return next;
  }
}

}  // namespace delvewick::designer
