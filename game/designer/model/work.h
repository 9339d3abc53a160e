#pragma once

#include <memory>
#include <optional>

#include "engine/importers/import.h"
#include "game/designer/model/annotated_level.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

/// Where a level came from, and what was last saved.
struct LevelSource {
  enum class Kind : std::uint8_t { blank, generator, game, file, import };

  Kind kind = Kind::blank;
  /// What it was read from, or last saved to, and a hash of that file's text at the time.
  std::filesystem::path file;
  std::uint64_t file_hash = 0;
  /// The importer's account of it.
  std::optional<importers::Import> import;
  importers::ImportOptions options;
  /// The level as last saved, or else as first loaded. Not set for recovered unsaved work.
  std::optional<AnnotatedLevel> saved;
};

constexpr auto names_of(LevelSource::Kind) { return names("blank", "generator", "game", "file", "import"); }

/// All that a designer can change, and so all that undo and recovery bring back.
struct Work {
  AnnotatedLevel design;
  LevelParams params;
  /// Shared by all undo steps of one level, since undo does not revert a save.
  std::shared_ptr<LevelSource> source;

  bool has_unsaved_level() const { return design != source->saved; }
  bool operator==(const Work&) const = default;
};

}  // namespace delvewick::designer
