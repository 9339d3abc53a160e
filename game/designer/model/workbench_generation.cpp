// The Workbench and the generator: its inputs, and the levels and traces that it makes, here or on another
// thread.
#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {
namespace {

std::string name_of_step(const LevelParams& from, const LevelParams& to) {
  if (from.preset != to.preset) return "change of preset";
  if (from.theme != to.theme) return "change of theme";
  if (from.tuned != to.tuned) return "sliders";
  if (from.depth != to.depth) return "change of depth";
  return from.seed != to.seed ? "change of seed" : "generating";
}

}  // namespace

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

}  // namespace delvewick::designer
