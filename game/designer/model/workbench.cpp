#include "game/designer/model/workbench.h"

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/editing/clean_up.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/linking/link_edits.h"

namespace delvewick::designer {
namespace {

Work new_work(AnnotatedLevel design, LevelSource source, LevelParams params) {
  source.saved = design;
  return {std::move(design), std::move(params), std::make_shared<LevelSource>(std::move(source))};
}

std::string name_of_step(const LevelParams& from, const LevelParams& to) {
  if (from.preset != to.preset) return "change of preset";
  if (from.theme != to.theme) return "change of theme";
  if (from.tuned != to.tuned) return "sliders";
  if (from.depth != to.depth) return "change of depth";
  return from.seed != to.seed ? "change of seed" : "generating";
}

}  // namespace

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

void Workbench::generate(LevelParams params) {
  commit();
  draft(std::move(params));
  finish_generating();
  commit();
}

void Workbench::draft(LevelParams params) {
  params.depth = std::clamp(params.depth, 1, greatest_depth);
  std::string name = name_of_step(history_.committed().params, params);
  draft_generated(std::move(params), std::move(name));
}

void Workbench::draft_generated(LevelParams params, std::string name) {
  if (adventure() != nullptr) {
    draft_beside_adventure(std::move(params), std::move(name));
    return;
  }
  stop_generating();
  std::optional<Generated> made;
  if (follow_params(params)) {
    made = generate_if_quick(inputs_, params.seed);
    if (!made) {
      generation_ = std::make_unique<BackgroundGeneration>(inputs_, params.seed);
      history_.draft({work().design, std::move(params), work().source}, std::move(name));
      ++revisions_.work;
      return;
    }
  }
  show_generated(std::move(params), std::move(name), std::move(made));
}

// With no name, the level joins the step that has already been committed.
void Workbench::show_generated(LevelParams params, std::string name, std::optional<Generated> made) {
  Work next{work().design, std::move(params), work().source};
  snapshot_.reset();
  if (made) {
    trace_ = std::move(made->trace);
    generator_error_ = made->level ? "" : made->level.error().message;
  }
  if (made && made->level) {
    const Work& committed = history_.committed();
    next = new_work({*std::move(made->level)}, {LevelSource::Kind::generator}, next.params);
    if (committed.source->kind == LevelSource::Kind::generator && committed.source->saved == next.design)
      next.source = committed.source;
  }
  if (name.empty()) {
    history_.look(std::move(next));
  } else {
    history_.draft(std::move(next), std::move(name));
  }
  changes_.clear();
  show_work();
}

void Workbench::finish_generating() {
  if (!generation_) return;
  Generated made = std::exchange(generation_, nullptr)->take();
  if (std::exchange(is_retracing_, false)) {
    take_trace(std::move(made));
  } else if (adventure() != nullptr) {
    take_preview(std::move(made));
    show_work();
  } else {
    const std::string name =
        history_.is_drafting() ? name_of_step(history_.committed().params, params()) : "";
    show_generated(params(), name, std::move(made));
  }
}

// The designer has gone on with the old level, so the one that is being generated must not replace it.
void Workbench::keep_shown_level() {
  if (!is_generating() || adventure() != nullptr) return;
  stop_generating();
  Work kept = work();
  kept.params.depth = level().depth;
  if (source().kind == LevelSource::Kind::generator) kept.params.seed = level().seed;
  history_.look(std::move(kept));
  follow_params(params());
}

void Workbench::take_trace(Generated made) {
  if (!made.level) generator_error_ = made.level.error().message;
  if (!made.level || source().saved == AnnotatedLevel{*made.level}) trace_ = std::move(made.trace);
}

void Workbench::stop_generating() {
  is_retracing_ = false;
  if (!generation_) return;
  generation_->cancel();
  cancelled_.push_back(std::move(generation_));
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

/// Returns whether the generator's inputs could be built for it.
bool Workbench::follow_params(const LevelParams& params) {
  const std::optional<std::size_t> floor = is_editable() ? std::nullopt : floor_index();
  if (std::exchange(inputs_floor_, floor) != floor) inputs_params_.reset();
  if (inputs_params_ != LevelParams{"", params.depth, params.preset, params.tuned, params.theme})
    rebuild_inputs(params);
  generator_error_.clear();
  return inputs_error_.empty();
}

void Workbench::rebuild_inputs(const LevelParams& params) {
  inputs_params_ = LevelParams{"", params.depth, params.preset, params.tuned, params.theme};
  if (!params.tuned) are_sliders_stale_ = false;
  const std::filesystem::path file = path_from_utf8(params.preset);
  preset_file_ = file.has_extension() ? FileWatch{{file}, ""} : FileWatch{};
  Result<GeneratorInputs> inputs = inputs_floor_ ? floor_inputs(assets_, *adventure(), params.depth)
                                                 : generator_inputs_for(assets_, params);
  inputs_error_ = inputs ? "" : inputs.error().message;
  if (!inputs) return;
  inputs_ = *std::move(inputs);
  if (const auto plain =
          generator_inputs_for(assets_, {params.seed, params.depth, params.preset, {}, params.theme}))
    untuned_ = plain->preset;
  ++revisions_.inputs;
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
