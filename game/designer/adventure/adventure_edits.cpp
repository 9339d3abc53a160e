#include "game/designer/adventure/adventure_edits.h"

#include "game/designer/editing/level_diff.h"

namespace delvewick::designer {

JsonTree document_of(const Adventure& adventure, const std::string& name) {
  const auto found = adventure.documents.find(name);
  return found == adventure.documents.end() ? JsonTree{} : found->second;
}

Adventure with_document(Adventure adventure, const std::string& name, const JsonTree& document) {
  if (document.is_null()) {
    adventure.documents.erase(name);
  } else {
    adventure.documents[name] = document;
  }
  return adventure;
}

Adventure with_settings(Adventure adventure, const JsonTree& settings) {
  adventure.settings = settings;
  return adventure;
}

Adventure with_media_file(Adventure adventure, const std::string& name, std::string bytes) {
  adventure.media[name] = std::make_shared<const std::string>(std::move(bytes));
  return adventure;
}

Adventure with_level(Adventure adventure, std::size_t floor, Level level) {
  const std::shared_ptr<const AnnotatedLevel> before = adventure.floors[floor].design;
  if (before->level == level) return adventure;
  UnknownFields unknown;
  if (!before->unknown.empty())
    unknown = with_new_paths(before->unknown, diff_levels(before->level, level).new_paths);
  return with_design(std::move(adventure), floor, {std::move(level), std::move(unknown)});
}

Adventure with_design(Adventure adventure, std::size_t floor, AnnotatedLevel design) {
  const AdventureFloor& old = adventure.floors[floor];
  const bool has_new_theme = old.design != nullptr && old.design->level.theme != design.level.theme;
  // The campaign file's theme gives the floor its music and its wanderers, so it follows the level's.
  if (has_new_theme) adventure = with_entry(adventure, floor, old.entry.with("theme", design.level.theme));
  adventure.floors[floor].design = std::make_shared<const AnnotatedLevel>(std::move(design));
  return adventure;
}

Adventure with_entry(Adventure adventure, std::size_t floor, const JsonTree& entry) {
  const std::size_t below = floor + 1;
  const std::string inherited = below < adventure.floors.size() ? entry_theme(adventure, below) : "";
  adventure.floors[floor].entry = entry;
  if (!inherited.empty() && entry_theme(adventure, below) != inherited)
    adventure.floors[below].entry = adventure.floors[below].entry.with("theme", inherited);
  return adventure;
}

std::string entry_theme(const Adventure& adventure, std::size_t floor) {
  for (std::size_t above = floor + 1; above-- > 0;) {
    if (const JsonTree theme = adventure.floors[above].entry["theme"]; !theme.is_null())
      return theme.name_or();
  }
  return {};
}

std::string title_of(const Adventure& adventure) { return adventure.settings["name"].text_or(); }

}  // namespace delvewick::designer
