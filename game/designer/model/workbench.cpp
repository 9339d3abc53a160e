#include "game/designer/model/workbench.h"

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/link_edits.h"
#include "game/designer/editing/clean_up.h"
#include "game/designer/editing/reshaping.h"

namespace delvewick::designer {

Workbench::Workbench(WorkbenchPaths paths, game::Content content)
    : paths_{std::move(paths)},
      assets_{std::move(content)},
      asset_files_{{paths_.data(), paths_.resources / "assets" / "districts", paths_.standard_campaign(),
                    paths_.mods, paths_.shipped_levels() / "presets", paths_.shipped_levels() / "vaults",
                    paths_.shipped_levels() / "furnishings", paths_.own_presets(), paths_.own_vaults()},
                   ".json"},
      history_{new_work({blank_level()}, {}, {})},
      walker_{level()} {
  reload(assets_, paths_);
  generate({});
  history_ = History{work()};
}

void Workbench::collect() {
  std::erase_if(cancelled_, [](const auto& generation) { return generation->is_done(); });
  if (generation_ != nullptr && generation_->is_done()) finish_generating();
  analysis_->collect();
}

void Workbench::settle() {
  finish_generating();
  analysis_->await();
}

const LevelAnalysis& Workbench::analysis() const {
  analysis_->await();
  return analysis_->latest();
}

void Workbench::commit() {
  if (!history_.is_drafting()) return;
  history_.commit(place());
  ++revisions_.committed;
  if (!follow_adventure()) return;
  std::vector<LevelChange> changes = std::move(changes_);
  retrace();
  changes_ = std::move(changes);
}

void Workbench::commit_unless_generating() {
  if (!is_generating() || adventure() != nullptr) commit();
}

void Workbench::take_up(AnnotatedLevel design, LevelSource source, LevelParams params, std::string name) {
  // Keep the two depths equal: targets, histograms and a trial's other levels all use this one.
  params.depth = design.level.depth;
  history_.draft(new_work(std::move(design), std::move(source), std::move(params)), std::move(name));
  retrace();
}

// A trace is as large as ten levels, so the history does not store it and it is regenerated.
void Workbench::retrace() {
  snapshot_.reset();
  trace_ = {};
  changes_.clear();
  stop_generating();
  has_preview_ = false;
  follow_adventure();
  const bool has_inputs = follow_params(params());
  if (has_inputs && !is_editable()) generate_preview();
  if (has_inputs && source().kind == LevelSource::Kind::generator) {
    if (std::optional<Generated> made = generate_if_quick(inputs_, params().seed)) {
      take_trace(*std::move(made));
    } else {
      generation_ = std::make_unique<BackgroundGeneration>(inputs_, params().seed);
      is_retracing_ = true;
    }
  }
  show_work();
}

void Workbench::show_work() {
  check_again();
  const bool is_same_floor = std::exchange(shown_floor_, floor_index()) == floor_index();
  if (std::exchange(shown_source_, work().source) == work().source && is_same_floor) {
    walker_.follow(shown());
  } else {
    walker_ = PreviewWalker{level()};
    analysis_->forget();
    watch_level_file();
    ++revisions_.document;
  }
  note_work();
}

void Workbench::note_work() {
  has_unsaved_level_ = work().has_unsaved_level();
  if (std::exchange(shown_adventure_, work().adventure) != work().adventure) ++revisions_.adventure;
  ++revisions_.work;
}

// Whether the designer has done nothing yet. The level shown at that point is not kept in the undo history.
bool Workbench::is_untouched() const {
  return history_.is_empty() && !has_unsaved_level() && !params().tuned &&
         (source().kind == LevelSource::Kind::generator || source().kind == LevelSource::Kind::game);
}

void Workbench::start_blank() {
  commit();
  take_up({blank_level()}, {}, params(), "new level");
  commit();
}

void Workbench::take_from_game(LevelParams params, const Level* played) {
  commit();
  const bool starts_afresh = is_untouched();
  const std::string name = "following the game";
  if (adventure() != nullptr) take_up({blank_level()}, {}, params, name);
  draft_generated(params, name);
  // A played level differs from the generated one, because play opens doors and moves monsters.
  if (played != nullptr &&
      (is_generating() || played->maze != level().maze ||
       !std::ranges::equal(played->monsters, level().monsters, {}, &MonsterGroup::cell, &MonsterGroup::cell)))
    take_up({*played}, {LevelSource::Kind::game}, std::move(params), name);
  commit();
  if (starts_afresh) history_ = History{work()};
}

void Workbench::open(DesignFile design) {
  commit();
  const bool starts_afresh = is_untouched();
  const std::string name = "opening " + utf8_of(design.file.filename());
  match(
      design.contents,
      [&](AnnotatedLevel& read) {
        take_up(std::move(read), {LevelSource::Kind::file, design.file, design.hash}, params(), name);
      },
      [&](importers::Import& map) {
        take_up({map.level}, {LevelSource::Kind::import, design.file, design.hash, map, design.options},
                params(), name);
      },
      [&](OpenedAdventure& opened) { open_adventure(std::move(opened), name); },
      [&](generator::Preset& preset) {
        const bool is_own = paths_.holds_own_preset(design.file);
        draft_generated({params().seed, params().depth, is_own ? preset.name : utf8_of(design.file)}, name);
      });
  commit();
  if (starts_afresh) history_ = History{work()};
}

void Workbench::restore(Work work) {
  commit();
  const bool starts_afresh = is_untouched();
  history_.draft(std::move(work), "recovery");
  if (adventure() != nullptr) restore_adventure();
  commit();
  if (starts_afresh) history_ = History{history_.work()};
  retrace();
}

std::vector<std::string> Workbench::errors() const {
  std::vector<std::string> errors = assets_.errors;
  for (const std::string* error :
       {&assets_.adventure_error, &inputs_error_, &generator_error_, &level_file_error_}) {
    if (!error->empty()) errors.push_back(*error);
  }
  return errors;
}

std::vector<std::filesystem::path> Workbench::follow_files() {
  std::vector<std::filesystem::path> changed = asset_files_.changes();
  std::ranges::move(preset_file_.changes(), std::back_inserter(changed));
  if (!changed.empty()) {
    const generator::Preset before = untuned_;
    reload(assets_, paths_);
    rebuild_inputs(params());
    are_sliders_stale_ |= params().tuned && untuned_ != before;
    if (source().kind == LevelSource::Kind::generator && !has_unsaved_level()) {
      const PreviewWalker walker = walker_;
      commit();
      draft_generated(params(), "reload");
      commit();
      walker_ = walker;
    }
    is_editable() ? show_work() : retrace();
  }
  if (!level_file_.changes().empty()) {
    changed.push_back(source().file);
    adventure() != nullptr ? reread_adventure() : reread_level();
  }
  return changed;
}

void Workbench::check_again() {
  analysis_->start(level(), adventure() == nullptr ? assets_.world : nullptr,
                   pictures_.over(assets_.content.files));
  ++revisions_.shown;
}

void Workbench::look_at(std::optional<std::size_t> snapshot) {
  if (snapshot >= trace_.snapshots.size()) snapshot.reset();
  if (std::exchange(snapshot_, snapshot) == snapshot) return;
  walker_.follow(shown());
  ++revisions_.shown;
}

void Workbench::draft(Level level, std::string name) {
  if (!is_editable()) return;
  look_at(std::nullopt);
  if (adventure() != nullptr && level.depth != params().depth)
    level = at_depth(std::move(level), params().depth);
  const AnnotatedLevel& before = history_.committed().design;
  clean_up_after_edit(level, before.level);
  if (level == work().design.level) return;
  keep_shown_level();
  LevelDiff diff = diff_levels(before.level, level);
  changes_ = spoilt_landings(before.level, level, adventure());
  std::ranges::move(diff.changes, std::back_inserter(changes_));
  Work next{{std::move(level), with_new_paths(before.unknown, diff.new_paths)},
            params(),
            work().source,
            {},
            floor_index()};
  if (next.floor) {
    Adventure edited = with_landings_followed(with_design(*adventure(), *next.floor, next.design),
                                              *history_.committed().adventure, *next.floor);
    next.adventure = std::make_shared<const Adventure>(with_settled_flags(*adventure(), std::move(edited)));
    next.design = *next.adventure->floors[*next.floor].design;
  }
  history_.draft(std::move(next), std::move(name));
  show_work();
}

void Workbench::edit(Level level, std::string name) {
  commit();
  draft(std::move(level), std::move(name));
  commit();
}

void Workbench::undo() { travel(true); }

void Workbench::redo() { travel(false); }

void Workbench::travel(bool is_undo) {
  commit();
  keep_shown_level();
  const Work before = work();
  const std::optional<AdventurePlace> place = is_undo ? history_.undo() : history_.redo();
  // Undo comes back to the floor that was on show before the step, and redo to the one after it.
  if (place) return_to({place->page, place->section, place->id, is_undo ? floor_index() : place->floor});
  ++revisions_.committed;
  arrive_from(before);
  if (!is_undo && is_editable() && before.source == work().source && before.floor == floor_index())
    changes_ = diff_levels(before.design.level, level()).changes;
}

void Workbench::arrive_from(const Work& before) {
  if (follow_adventure() || before.source != work().source || before.params != params() ||
      before.floor != floor_index() || !before.is_editable() || !is_editable()) {
    retrace();
    return;
  }
  snapshot_.reset();
  changes_.clear();
  show_work();
}

}  // namespace delvewick::designer
