#include "engine/generator/generator.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/generator/phases/phases.h"

namespace delvewick::generator {
namespace {

// In the order of Phase.
constexpr std::array phase_work{lay_rooms,      dig_corridors, raise_walls, hang_doors,
                                place_features, mark_zones,    validate,    polish};

Draft blank_draft(const Brief& brief, std::string_view seed) {
  const Preset& preset = brief.preset;
  Draft draft{
      .level = {std::string{seed}, brief.depth, brief.theme, preset.name, Maze{preset.width, preset.height}},
      .plots = {preset.width, preset.height}};
  draft.room_cells.reserve(brief.most_floor());
  draft.passage_cells.reserve(brief.most_floor());
  return draft;
}

Verdict run_phases(Draft& draft, const Brief& brief, int attempt, const Observer& observer) {
  for (const Phase phase : every<Phase>()) {
    Random random = Random::stream(draft.level.seed, name_of(phase), brief.depth, attempt);
    if (Verdict rejection = phase_work[index_of(phase)](draft, brief, random)) {
      if (observer.rejected) observer.rejected(phase, draft.level, *rejection);
      return rejection;
    }
    if (observer.after_phase) observer.after_phase(phase, draft.level);
  }
  return std::nullopt;
}

/// The rejection whose setting was blamed most often.
const Rejection& commonest(const std::vector<Rejection>& rejections) {
  return *std::ranges::max_element(rejections, {}, [&](const Rejection& rejection) {
    return std::ranges::count(rejections, rejection.setting, &Rejection::setting);
  });
}

std::string standard_theme_at(int depth) { return theme_at(Tables{}, depth); }

template <class Entry>
const Entry* own_or_borrowed(const std::vector<Entry>& entries, std::string Entry::* name,
                             const std::string& theme, int depth) {
  auto found = std::ranges::find(entries, theme, name);
  if (found == entries.end()) found = std::ranges::find(entries, standard_theme_at(depth), name);
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace

std::string usual_preset(const Library& library, const Tables& tables, int depth) {
  const std::string theme = theme_at(tables, depth);
  const Preset* preset = own_or_borrowed(library.presets, &Preset::name, theme, depth);
  return preset ? preset->name : theme;
}

Result<Level> generate(const Library& library, const Tables& tables, std::string_view seed, int depth,
                       const Preset& preset, const Observer& observer) {
  if (depth < 1 || depth > greatest_depth) return failure("the depth must be from 1 to {}", greatest_depth);
  if (const auto sound = check_preset(preset); !sound) {
    return failure("preset '{}': {}", preset.name, sound.error().message);
  }
  const std::string theme = theme_at(tables, depth);
  const Furnishing* furnishing = own_or_borrowed(library.furnishings, &Furnishing::theme, theme, depth);
  if (!furnishing) return failure("levels/furnishings has no {}.json", theme);
  const auto boss = std::ranges::find(tables.monsters, depth, &SpawnEntry::boss_depth);
  const Brief brief{preset,
                    tables,
                    library.vaults,
                    *furnishing,
                    theme,
                    depth,
                    boss == tables.monsters.end() ? nullptr : &*boss};

  std::vector<Rejection> rejections;
  for (int attempt = 0; attempt < most_tries; ++attempt) {
    Draft draft = blank_draft(brief, seed);
    Verdict rejection = run_phases(draft, brief, attempt, observer);
    if (!rejection) return std::move(draft.level);
    rejections.push_back(std::move(*rejection));
  }
  const Rejection& worst = commonest(rejections);
  return failure("preset '{}' gave no level in {} tries, mostly because of '{}': {}", preset.name, most_tries,
                 worst.setting, worst.reason);
}

Result<Level> generate(const Library& library, const Tables& tables, std::string_view seed, int depth,
                       std::string_view preset) {
  Warnings unheard;
  const std::string wanted = preset.empty() ? usual_preset(library, tables, depth) : std::string{preset};
  return find_preset(library, wanted, unheard).and_then([&](const Preset& found) {
    if (found.name == plain_name(wanted)) return generate(library, tables, seed, depth, found);
    return vaults_beside(path_from_utf8(wanted), unheard).and_then([&](const std::vector<Vault>& vaults) {
      Library extended = library;
      add_vaults(extended, vaults);
      return generate(extended, tables, seed, depth, found);
    });
  });
}

}  // namespace delvewick::generator
