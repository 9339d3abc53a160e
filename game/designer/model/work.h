#pragma once

#include <memory>
#include <optional>

#include "engine/importers/import.h"
#include "game/designer/adventure/adventure.h"
#include "game/designer/adventure/file_stamps.h"
#include "game/designer/files/annotated_level.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

/// Where a level or an adventure came from, and what was last saved.
struct LevelSource {
  enum class Kind : std::uint8_t { blank, generator, game, file, import, adventure };

  Kind kind = Kind::blank;
  /// What it was read from, or last saved to, and a hash of that file's text at the time.
  std::filesystem::path file;
  std::uint64_t file_hash = 0;
  /// The importer's account of it.
  std::optional<importers::Import> import;
  importers::ImportOptions options;
  /// The level as last saved, or else as first loaded. Not set for recovered unsaved work.
  std::optional<AnnotatedLevel> saved;
  /// The same for an adventure, whose `file` is its folder, and the files that were then in that.
  std::shared_ptr<const Adventure> saved_adventure;
  FileStamps stamps;
};

constexpr auto names_of(LevelSource::Kind) {
  return names("blank", "generator", "game", "file", "import", "adventure");
}

/// All that a designer can change, and so all that undo and recovery bring back.
struct Work {
  /// The level on show.
  AnnotatedLevel design;
  LevelParams params;
  /// Shared by all undo steps of one level, since undo does not revert a save.
  std::shared_ptr<LevelSource> source;
  /// Null for a lone level.
  std::shared_ptr<const Adventure> adventure;
  /// Which of its floors is on show. Not set while a seed is shown beside it.
  std::optional<std::size_t> floor;

  bool is_editable() const {
    return adventure == nullptr || (floor && adventure->floors[*floor].design != nullptr);
  }
  /// With an adventure, this is about all of it.
  bool has_unsaved_level() const {
    return adventure == nullptr ? design != source->saved : !is_same(adventure, source->saved_adventure);
  }
  bool operator==(const Work& other) const {
    return params == other.params && source == other.source && is_same(adventure, other.adventure) &&
           (adventure != nullptr || design == other.design);
  }

 private:
  static bool is_same(const std::shared_ptr<const Adventure>& one,
                      const std::shared_ptr<const Adventure>& other) {
    return one == other || (one != nullptr && other != nullptr && *one == *other);
  }
};

/// A lone level that counts as saved.
inline Work new_work(AnnotatedLevel design, LevelSource source, LevelParams params) {
  source.saved = design;
  return {std::move(design), std::move(params), std::make_shared<LevelSource>(std::move(source))};
}

}  // namespace delvewick::designer
