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
  adventure.floors[floor].design = std::make_shared<const AnnotatedLevel>(std::move(design));
  return adventure;
}

std::string title_of(const Adventure& adventure) { return adventure.settings["name"].text_or(); }

}  // namespace delvewick::designer
