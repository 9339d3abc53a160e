#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/designer/adventure/adventure_saving.h"
#include "game/designer/editing/level_diff.h"
#include "game/designer/model/file_watch.h"
#include "game/designer/model/generation.h"
#include "game/designer/model/history.h"
#include "game/designer/model/level_analysis.h"
#include "game/designer/model/preview_walker.h"
#include "game/designer/model/storage.h"
#include "game/designer/model/trace.h"
#include "game/view/art_check.h"

namespace delvewick::designer {

/// The workbench's model, with no window: a level or an adventure, the generation trace, and a walker for
/// the preview.
/// Every change is an undo step, even opening another level.
class Workbench {
 public:
  /// `content` is used as a fallback while the content files cannot be read.
  Workbench(WorkbenchPaths paths, game::Content content);

  const WorkbenchPaths& paths() const { return paths_; }
  const LoadedAssets& assets() const { return assets_; }
  const History& history() const { return history_; }
  const Work& work() const { return history_.work(); }
  const Level& level() const { return work().design.level; }
  /// The level as of the last commit.
  const Level& committed_level() const { return history_.committed().design.level; }
  const LevelParams& params() const { return work().params; }
  const LevelSource& source() const { return *work().source; }
  /// It waits for the proof, so a panel asks for `latest_analysis`, which may be a few edits behind.
  const LevelAnalysis& analysis() const;
  const LevelAnalysis& latest_analysis() const { return analysis_->latest(); }
  bool is_analysing() const { return analysis_->is_busy(); }
  int analysis_revision() const { return analysis_->revision(); }
  /// What the latest edit removed, changed and moved.
  const std::vector<LevelChange>& changes() const { return changes_; }
  /// The last inputs that could be built.
  const GeneratorInputs& inputs() const { return inputs_; }
  /// The preset as its file has it, ignoring the sliders.
  const generator::Preset& untuned() const { return untuned_; }
  const Trace& trace() const { return trace_; }
  PreviewWalker& walker() { return walker_; }
  const PreviewWalker& walker() const { return walker_; }

  /// Counters that increase on each change, so that a view can tell when it is stale.
  struct Revisions {
    int inputs = 0;
    /// Increases when another level or floor is shown.
    int document = 0;
    int shown = 0;
    /// Increases when the work, or its saved state, changes.
    int work = 0;
    /// Increases when the adventure changes, drafts included, and when one is opened or closed.
    int adventure = 0;
    /// Increases at each finished step, undo and redo.
    int committed = 0;
  };
  const Revisions& revisions() const { return revisions_; }

  /// It waits for the generator. If generation fails, the previous level stays and `errors` says why.
  void generate(LevelParams params);
  void start_blank();
  /// Generates the level, or shows `played` instead if the game has changed it.
  void take_from_game(LevelParams params, const Level* played);
  void open(DesignFile design);
  void restore(Work work);

  /// Null for a lone level.
  const Adventure* adventure() const { return work().adventure.get(); }
  /// From 0. Not set for a lone level, nor while a seed is shown beside the adventure.
  std::optional<std::size_t> floor_index() const { return work().floor; }
  /// False for a generated floor, and for a seed beside the adventure: `draft` leaves those alone.
  bool is_editable() const { return work().is_editable(); }
  /// `source.saved_adventure` defaults to the adventure itself.
  void open(Adventure adventure, LevelSource source, std::string name);
  /// With no floor, it shows the seed in `params`. Neither this nor `show_page` is an undo step.
  void show_floor(std::optional<std::size_t> floor);
  /// Shows the seed in `params` at that depth, beside the adventure.
  void show_seeds(int depth);
  /// Shows the same floor as a player of that seed meets it. This waits for the generator.
  void show_floor_for(std::string seed);
  /// Whether the level on show is what the generator has made of the present settings.
  bool has_preview() const { return has_preview_; }
  Page page() const { return adventure() == nullptr ? Page::floors : entry_.page; }
  void show_page(Page page);
  /// Says which entry the page shows, so that undo can return to it.
  void note_entry(std::string section, std::string id);
  AdventurePlace place() const;
  /// The adventure needs at least one floor. `assets` follow when the step is committed.
  void draft(Adventure adventure, std::string name);
  void edit(Adventure adventure, std::string name);
  /// For an edit of the list of floors: it shows `floor`, and lists `changes`.
  void edit(Adventure adventure, std::string name, std::size_t floor, std::vector<LevelChange> changes);

  /// The errors that keep the workbench from being up to date: invalid files, or settings that give no level.
  std::vector<std::string> errors() const;
  /// Reloads any files that have changed, and returns their paths. An edited level is left alone.
  std::vector<std::filesystem::path> follow_files();
  /// Checks the level again. Call it when pictures have changed.
  void check_again();

  /// The selected phase's snapshot if there is one, otherwise the level.
  const Level& shown() const { return snapshot() ? snapshot()->level : level(); }
  const PhaseSnapshot* snapshot() const { return snapshot_ ? &trace_.snapshots[*snapshot_] : nullptr; }
  std::optional<std::size_t> snapshot_index() const { return snapshot_; }
  void look_at(std::optional<std::size_t> snapshot);

  /// Every edit goes through here, to be cleaned up and compared with the last committed level.
  void draft(Level level, std::string name);
  /// Like `generate` but uncommitted, for a slider that is being dragged or a seed that is being typed. A
  /// slow level is left to another thread, and the old one is shown until `collect` finds it.
  void draft(LevelParams params);
  bool is_generating() const { return generation_ != nullptr && !is_retracing_; }
  /// Whether another thread has anything still to bring.
  bool is_busy() const { return generation_ != nullptr || is_analysing(); }
  /// Takes up whatever other threads have finished: a level, a trace or an analysis.
  void collect();
  /// Waits for all that, which the window never does.
  void settle();
  /// Turns all drafted changes into one undo step. A level that is being generated joins that step when it
  /// comes, unless the old one is edited first.
  void commit();
  void commit_unless_generating();
  void edit(Level level, std::string name);
  /// For an edit that has done its own cleaning up, and knows best what it has lost. `whole` is the adventure
  /// with any other floors that it has changed, or null.
  void rearrange(AnnotatedLevel design, const Adventure* whole, std::string name,
                 std::vector<LevelChange> changes);
  void undo();
  void redo();

  /// With an adventure open, this and `home` and `name` are about the whole of it.
  bool has_unsaved_level() const { return has_unsaved_level_; }
  /// Whether another seed would take the place of unsaved edits. Beside an adventure it never does.
  bool seed_would_replace_edits() const { return adventure() == nullptr && has_unsaved_level_; }
  /// The file that a plain Save may replace: never another tool's map, nor one of the game's own.
  std::optional<std::filesystem::path> home() const;
  /// Whether this is the level's own file, and something else has written it since it was read or saved.
  bool level_changed_on_disk(const std::filesystem::path& file) const;
  /// Whether this is the preset's own file, and it has changed since the sliders were first moved.
  bool preset_changed_on_disk(const std::filesystem::path& file) const;
  /// A default file name for the level.
  std::string name() const;
  Result<DesignSaveReport> save_level_as(const std::filesystem::path& file);
  /// Whether the open adventure was read from that folder, or last saved to it.
  bool is_home(const std::filesystem::path& folder) const;
  Result<AdventureSave> plan_saving(const std::filesystem::path& folder) const;
  /// Returns the names of the copies that it kept.
  Result<std::vector<std::string>> save_adventure(const AdventureSave& save);
  /// Also selects the saved preset.
  Result<DesignSaveReport> save_preset_as(const std::filesystem::path& file);

 private:
  void take_up(AnnotatedLevel design, LevelSource source, LevelParams params, std::string name);
  void draft_generated(LevelParams params, std::string name);
  void show_generated(LevelParams params, std::string name, std::optional<Generated> made);
  void finish_generating();
  void stop_generating();
  void keep_shown_level();
  void take_trace(Generated made);
  bool follow_params(const LevelParams& params);
  void rebuild_inputs(const LevelParams& params);
  void retrace();
  void arrive_from(const Work& before);
  void show_work();
  void note_work();
  void travel(bool is_undo);
  void return_to(const AdventurePlace& place);
  void draft(Adventure adventure, std::string name, std::optional<std::size_t> floor);
  void draft_beside_adventure(LevelParams params, std::string name);
  void generate_preview();
  void take_preview(Generated made);
  /// Returns whether the content has changed.
  bool follow_adventure();
  void watch_level_file();
  void reread_level();
  void open_adventure(OpenedAdventure opened, const std::string& name);
  void restore_adventure();
  void watch_folder();
  void reread_adventure();
  bool is_untouched() const;
  std::filesystem::path preset_file() const;

  WorkbenchPaths paths_;
  LoadedAssets assets_;
  FileWatch asset_files_;
  view::ArtCheck pictures_;
  History history_;
  AdventurePlace entry_;

  GeneratorInputs inputs_;
  /// The generated floor that they were built for, if any.
  std::optional<std::size_t> inputs_floor_;
  /// The parameters that the generator's inputs were last built from.
  std::optional<LevelParams> inputs_params_;
  generator::Preset untuned_;
  /// Watches a preset that was given as a file, which may be outside the watched folders.
  FileWatch preset_file_;
  bool are_sliders_stale_ = false;
  std::string inputs_error_;
  std::string generator_error_;
  Trace trace_;
  std::unique_ptr<BackgroundGeneration> generation_;
  /// It is wanted only for the trace of the level that is already shown.
  bool is_retracing_ = false;
  /// Those that were cancelled, kept until they end so that nothing waits for them.
  std::vector<std::unique_ptr<BackgroundGeneration>> cancelled_;
  std::optional<std::size_t> snapshot_;

  std::shared_ptr<const LevelSource> shown_source_;
  std::optional<std::size_t> shown_floor_;
  std::shared_ptr<const Adventure> shown_adventure_;
  std::unique_ptr<BackgroundAnalysis> analysis_ = std::make_unique<BackgroundAnalysis>();
  std::vector<LevelChange> changes_;
  bool has_unsaved_level_ = false;
  bool has_preview_ = false;
  /// The level's file, or the adventure's folder.
  std::shared_ptr<const LevelSource> watched_source_;
  FileWatch level_file_;
  std::string level_file_error_;
  PreviewWalker walker_;
  Revisions revisions_;
};

}  // namespace delvewick::designer
