#include "game/designer/model/workbench.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/dungeon/level_file.h"
#include "game/designer/editing/reshaping.h"

namespace delvewick::designer {
namespace {

std::filesystem::path way_to(const std::filesystem::path& file, const std::filesystem::path& folder) {
  std::error_code unreadable;
  return std::filesystem::relative(file, folder, unreadable);
}

bool lies_directly_in(const std::filesystem::path& file, const std::filesystem::path& folder) {
  return way_to(file, folder) == file.filename();
}

bool lies_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const std::filesystem::path way = way_to(file, folder);
  return !way.empty() && *way.begin() != "..";
}

}  // namespace

Workbench::Workbench(Places places, game::Content content)
    : places_{std::move(places)},
      materials_{std::move(content)},
      material_files_{{places_.data(), places_.mods, places_.shipped_levels() / "presets",
                       places_.shipped_levels() / "vaults", places_.shipped_levels() / "furnishings",
                       places_.own_presets(), places_.own_vaults()},
                      ".json"},
      document_{blank_level()},
      ghost_{document_.level()} {
  reload(materials_, places_);
  generate({});
}

void Workbench::generate(Recipe recipe) {
  recipe.depth = std::clamp(recipe.depth, 1, greatest_depth);
  const bool same_mould = editions_.mould > 0 && recipe_error_.empty() &&
                          Recipe{recipe_.seed, recipe.depth, recipe.preset, recipe.tuned} == recipe_;
  recipe_ = std::move(recipe);
  if (!same_mould) follow_recipe();
  if (!recipe_error_.empty()) return;

  look_at(std::nullopt);
  Trace trace;
  if (Result<Level> level = cast_with_trace(mould_, recipe_.seed, trace)) {
    take_up(*std::move(level), {Source::Kind::generator});
  } else {
    recipe_error_ = level.error().message;
  }
  trace_ = std::move(trace);
}

void Workbench::follow_recipe() {
  const std::filesystem::path file = path_from_utf8(recipe_.preset);
  preset_file_ = file.has_extension() ? FileWatch{{file}, ""} : FileWatch{};
  Result<Mould> mould = mould_for(materials_, recipe_);
  recipe_error_ = mould ? "" : mould.error().message;
  if (!mould) return;
  mould_ = *std::move(mould);
  if (const auto plain = mould_for(materials_, {recipe_.seed, recipe_.depth, recipe_.preset}))
    untuned_ = plain->preset;
  ++editions_.mould;
}

void Workbench::take_up(Level level, Source source) {
  snapshot_.reset();
  trace_ = {};
  document_ = Document{std::move(level)};
  source_ = std::move(source);
  level_file_ = source_.kind == Source::Kind::file ? FileWatch{{source_.file}, ""} : FileWatch{};
  level_file_error_.clear();
  ghost_ = Ghost{document_.level()};
  ++editions_.document;
  ++editions_.shown;
  if (source_.kind == Source::Kind::generator) return;
  // Targets, histograms and the levels next to it in a trial all go by the recipe's depth.
  recipe_.depth = document_.level().depth;
  follow_recipe();
}

void Workbench::start_blank() { take_up(blank_level(), {}); }

void Workbench::take_from_game(Level level, Recipe recipe) {
  recipe_ = std::move(recipe);
  take_up(std::move(level), {Source::Kind::game});
}

void Workbench::open(Design design) {
  match(
      design.contents, [&](Level& level) { take_up(std::move(level), {Source::Kind::file, design.file}); },
      [&](importers::Import& map) {
        take_up(map.level, {Source::Kind::import, design.file, map, design.options});
      },
      [&](generator::Preset& preset) {
        const bool is_own = lies_directly_in(design.file, places_.own_presets());
        generate({recipe_.seed, recipe_.depth, is_own ? preset.name : utf8_of(design.file)});
      });
}

std::vector<std::string> Workbench::errors() const {
  std::vector<std::string> errors = materials_.errors;
  for (const std::string* error : {&recipe_error_, &level_file_error_}) {
    if (!error->empty()) errors.push_back(*error);
  }
  return errors;
}

std::vector<std::filesystem::path> Workbench::follow_files() {
  std::vector<std::filesystem::path> changed = material_files_.changes();
  std::ranges::move(preset_file_.changes(), std::back_inserter(changed));
  if (!changed.empty()) {
    reload(materials_, places_);
    follow_recipe();
    if (source_.kind == Source::Kind::generator && !has_unsaved_level()) {
      const Ghost before = ghost_;
      generate(recipe_);
      ghost_ = before;
      show_change();
    }
  }
  if (!level_file_.changes().empty()) {
    changed.push_back(source_.file);
    reread_level();
  }
  return changed;
}

// As an edit, so that undoing it brings back whatever was on the bench.
void Workbench::reread_level() {
  Warnings unheard;
  Result<Level> level = load_level(source_.file, unheard);
  level_file_error_ = level ? "" : level.error().message;
  if (!level) return;
  if (has_unsaved_level()) {
    level_file_error_ = fmt::format("{}: it has changed on disk; saving will replace it with your edits",
                                    utf8_of(source_.file));
    return;
  }
  edit(*std::move(level), "reload");
  document_.mark_saved();
}

void Workbench::look_at(std::optional<std::size_t> snapshot) {
  if (snapshot >= trace_.snapshots.size()) snapshot.reset();
  if (std::exchange(snapshot_, snapshot) != snapshot) show_change();
}

void Workbench::show_change() {
  ghost_.follow(shown());
  ++editions_.shown;
}

void Workbench::draft(Level level) {
  look_at(std::nullopt);
  if (document_.draft(std::move(level))) show_change();
}

void Workbench::edit(Level level, std::string name) {
  draft(std::move(level));
  commit(std::move(name));
}

void Workbench::undo() {
  snapshot_.reset();
  document_.undo();
  show_change();
}

void Workbench::redo() {
  snapshot_.reset();
  document_.redo();
  show_change();
}

std::optional<std::filesystem::path> Workbench::home() const {
  if (source_.kind != Source::Kind::file || lies_within(source_.file, places_.shipped_levels()))
    return std::nullopt;
  return source_.file;
}

std::string Workbench::name() const {
  if (!source_.file.empty()) return utf8_of(source_.file.stem());
  const Level& level = document_.level();
  return level.seed.empty() ? "new level"
                            : as_file_name(fmt::format("seed {} depth {}", level.seed, level.depth));
}

Result<> Workbench::save_level_as(const std::filesystem::path& file) {
  return save_level(file, document_.level()).map([&] {
    document_.mark_saved();
    source_ = {Source::Kind::file, file};
    level_file_ = FileWatch{{file}, ""};
    level_file_error_.clear();
  });
}

Result<> Workbench::save_preset_as(const std::filesystem::path& file) {
  const std::string name = plain_name(utf8_of(file.stem()));
  const bool is_own = lies_directly_in(file, places_.own_presets());
  if (is_own && std::ranges::count(materials_.shipped.presets, name, &generator::Preset::name) > 0)
    return failure("'{}' is the name of a shipped preset. Choose another.", name);
  return generator::check_preset(mould_.preset)
      .and_then([&] { return write_file(file, generator::preset_json(mould_.preset).page()); })
      .map([&] {
        recipe_ = {recipe_.seed, recipe_.depth, is_own ? name : utf8_of(file)};
        follow_files();
        follow_recipe();
      });
}

}  // namespace delvewick::designer
