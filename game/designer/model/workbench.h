#pragma once

#include <optional>
#include <string>

#include "game/designer/editing/document.h"
#include "game/designer/model/file_watch.h"
#include "game/designer/model/ghost.h"
#include "game/designer/model/storage.h"
#include "game/designer/model/trace.h"

namespace delvewick::designer {

/// Where the level on the bench came from.
struct Source {
  enum class Kind : std::uint8_t { blank, generator, game, file, import };

  Kind kind = Kind::blank;
  /// What it was read from, or last saved to.
  std::filesystem::path file;
  /// The importer's account of it.
  std::optional<importers::Import> import;
  importers::ImportOptions options;
};

/// The designer's work, with no window: one level, how it came to be, and a ghost to walk it.
/// Whatever replaces the level does so without asking: see `has_unsaved_level` first.
class Workbench {
 public:
  /// `content` stands in for as long as its files cannot be read.
  Workbench(Places places, game::Content content);

  const Places& places() const { return places_; }
  const Materials& materials() const { return materials_; }
  const Recipe& recipe() const { return recipe_; }
  /// The last one that could be made.
  const Mould& mould() const { return mould_; }
  /// The recipe's preset as its file has it, whatever the sliders say.
  const generator::Preset& untuned() const { return untuned_; }
  const Document& document() const { return document_; }
  const Source& source() const { return source_; }
  const Trace& trace() const { return trace_; }
  Ghost& ghost() { return ghost_; }
  const Ghost& ghost() const { return ghost_; }

  /// Each of these grows when its subject changes, so that a view of it knows when it is stale.
  struct Editions {
    int mould = 0;
    /// Another level has taken the bench.
    int document = 0;
    int shown = 0;
  };
  const Editions& editions() const { return editions_; }

  /// If that gives no level, the last one stays, and `errors` says why.
  void generate(Recipe recipe);
  void start_blank();
  void take_from_game(Level level, Recipe recipe);
  void open(Design design);

  /// What keeps the bench from being up to date: bad files, or a recipe that gives no level.
  std::vector<std::string> errors() const;
  /// Takes up any files that have changed, and names them. An edited level is left alone.
  std::vector<std::filesystem::path> follow_files();

  /// The level, or the snapshot of its making that is being looked at.
  const Level& shown() const { return snapshot() ? snapshot()->level : document_.level(); }
  const Snapshot* snapshot() const { return snapshot_ ? &trace_.snapshots[*snapshot_] : nullptr; }
  std::optional<std::size_t> snapshot_index() const { return snapshot_; }
  void look_at(std::optional<std::size_t> snapshot);

  // As the Document's own.
  void draft(Level level);
  void commit(std::string name) { document_.commit(std::move(name)); }
  void edit(Level level, std::string name);
  void undo();
  void redo();

  bool has_unsaved_level() const { return document_.is_changed(); }
  /// The file that a plain Save may replace: never another tool's map, nor one of the game's own.
  std::optional<std::filesystem::path> home() const;
  /// A name to offer for it.
  std::string name() const;
  Result<> save_level_as(const std::filesystem::path& file);
  /// One that is saved among the designer's own presets becomes the recipe's.
  Result<> save_preset_as(const std::filesystem::path& file);

 private:
  void take_up(Level level, Source source);
  void follow_recipe();
  void show_change();
  void reread_level();

  Places places_;
  Materials materials_;
  FileWatch material_files_;
  Recipe recipe_;
  Mould mould_;
  generator::Preset untuned_;
  /// For a preset that is given as a file, wherever that is.
  FileWatch preset_file_;
  std::string recipe_error_;
  Trace trace_;
  std::optional<std::size_t> snapshot_;

  Document document_;
  Source source_;
  FileWatch level_file_;
  std::string level_file_error_;
  Ghost ghost_;
  Editions editions_;
};

}  // namespace delvewick::designer
