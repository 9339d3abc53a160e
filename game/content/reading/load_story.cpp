#include "engine/story/story_file.h"
#include "game/content/reading/reader.h"
#include "game/content/story_ids.h"

namespace delvewick::game {

void read_story_files(const SearchPath& pack, Content& content, Warnings& warnings) {
  std::vector<story::StoryFile> files;
  for (const PackFile& file : pack.files_in("story", ".json"))
    files.push_back({utf8_of(file.path()), or_throw(file.read_text())});
  if (files.empty()) return;
  story::Stories read = or_throw(
      story::read_story({*content.story, *content.shared_story}, files, game_ids(content), warnings));
  content.story = std::make_shared<const story::Story>(std::move(read.whole));
  content.shared_story = std::make_shared<const story::Story>(std::move(read.shared));
}

}  // namespace delvewick::game
