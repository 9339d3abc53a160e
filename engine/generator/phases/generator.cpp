#include "engine/generator/generator.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/generator/around.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/puzzle_rooms.h"
#include "engine/generator/set_piece_deal.h"
#include "engine/generator/setting_at_fault.h"

namespace delvewick::generator {
namespace {

// Limits on the search for the setting at fault: tries for each suspect, and work for all of them. The
// tries are those without halls, since a preset may work without them.
constexpr IntRange tries_for_a_suspect{tries_with_halls, tries_with_halls + 19};
constexpr std::int64_t work_for_suspects = most_work / 4;

// In the order of GeneratorPhase.
constexpr std::array phase_work{place_rooms,    dig_corridors, build_walls, place_doors,
                                place_features, mark_zones,    validate,    polish};

Draft blank_draft(const LevelSpec& spec, std::string_view seed) {
  const Preset& preset = spec.preset;
  Draft draft{
      .level = {std::string{seed}, spec.depth, spec.theme, preset.name, Maze{preset.width, preset.height}},
      .cell_infos = {preset.width, preset.height}};
  draft.level.district = spec.district->id;
  draft.room_cells.reserve(spec.most_floor());
  draft.passage_cells.reserve(spec.most_floor());
  for (const Area& area : spec.reserved) {
    draft.kept_clear.push_back(area);
    for (const Cell cell : area) {
      if (draft.cell_infos.contains(cell)) draft[cell].reserve = Reserve::basin;
    }
  }
  return draft;
}

Verdict run_phases(Draft& draft, const LevelSpec& spec, const Observer& observer) {
  for (const GeneratorPhase phase : every<GeneratorPhase>()) {
    Random random = Random::stream(draft.level.seed, name_of(phase), spec.depth, draft.attempt);
    draft.work += draft.cell_infos.area().size() + 4 * draft.floor;
    if (Verdict rejection = phase_work[index_of(phase)](draft, spec, random)) {
      if (observer.rejected) observer.rejected(phase, draft.level, *rejection);
      return rejection;
    }
    if (observer.after_phase) observer.after_phase(phase, draft.level);
  }
  return std::nullopt;
}

struct Tries {
  std::optional<Level> level;
  std::vector<Rejection> rejections;
  std::int64_t work = 0;
};

Tries try_for_a_level(const LevelSpec& spec, std::string_view seed, IntRange attempts, std::int64_t work,
                      const Observer& observer = {}) {
  Tries tries;
  for (int attempt = attempts.low; attempt <= attempts.high && tries.work < work && !tries.level; ++attempt) {
    Draft draft = blank_draft(spec, seed);
    draft.attempt = attempt;
    if (Verdict rejection = run_phases(draft, spec, observer)) {
      tries.rejections.push_back(std::move(*rejection));
    } else {
      tries.level = std::move(draft.level);
    }
    tries.work += draft.work;
  }
  return tries;
}

/// The rejection whose setting was blamed most often.
const Rejection& commonest(const std::vector<Rejection>& rejections) {
  return *std::ranges::max_element(rejections, {}, [&](const Rejection& rejection) {
    return std::ranges::count(rejections, rejection.setting, &Rejection::setting);
  });
}

std::string blame_for(const LevelSpec& spec, const Library& library, const Tries& failed) {
  const Rejection& worst = commonest(failed.rejections);
  std::int64_t work_left = work_for_suspects;
  const std::int64_t work_of_a_try = failed.work / std::ssize(failed.rejections);
  const auto works = [&](const Preset& changed) {
    if (!is_consistent(changed)) return false;
    LevelSpec trial{changed,    spec.tables, spec.vaults, spec.furnishing,
                    spec.theme, spec.depth,  spec.boss,   spec.district};
    trial.reserved = spec.reserved;
    trial.puzzles = spec.puzzles;
    trial.puzzles.resize(std::min<std::size_t>(spec.puzzles.size(), changed.puzzles.high));
    const std::int64_t likely_work =
        work_of_a_try * changed.width * changed.height / (spec.preset.width * spec.preset.height);
    // Try three seeds, because one success may be luck.
    return std::ranges::all_of(std::array{"1", "2", "3"}, [&](std::string_view seed) {
      if (work_left < likely_work) return false;
      const Tries tries = try_for_a_level(trial, seed, tries_for_a_suspect, work_left / 4);
      work_left -= tries.work;
      return tries.level.has_value();
    });
  };
  const auto cause = setting_at_fault(spec.preset, library.presets, worst.setting, works);
  return fmt::format("{}: {}", cause.value_or(fmt::format("'{}'", worst.setting)), worst.reason);
}

template <class Entry>
const Entry* own_or_borrowed(const std::vector<Entry>& entries, std::string Entry::* name,
                             const Tables& tables, int depth) {
  auto found = std::ranges::find(entries, theme_at(tables, depth), name);
  if (found == entries.end())
    found = std::ranges::find(entries, theme_entry_at(tables.lending_themes, depth).name, name);
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace

std::string usual_preset(const Library& library, const Tables& tables, int depth) {
  const std::string theme = theme_at(tables, depth);
  const Preset* preset = own_or_borrowed(library.presets, &Preset::name, tables, depth);
  return preset ? preset->name : theme;
}

Result<Level> generate(const Library& library, const Tables& tables, std::string_view seed, int depth,
                       const Preset& preset, const Observer& observer) {
  return generate_around(library, tables, seed, depth, preset, {}, observer);
}

Result<Level> generate_around(const Library& library, const Tables& tables, std::string_view seed, int depth,
                              const Preset& preset, std::span<const Area> reserved,
                              const Observer& observer) {
  if (depth < 1 || depth > greatest_depth) return failure("the depth must be from 1 to {}", greatest_depth);
  if (const auto sound = check_preset(preset, library.presets); !sound) {
    return failure("preset '{}': {}", preset.name, sound.error().message);
  }
  const std::string theme = theme_at(tables, depth);
  const Furnishing* of_theme = own_or_borrowed(library.furnishings, &Furnishing::theme, tables, depth);
  if (!of_theme) return failure("there is no furnishings/{}.json", theme);
  if (!preset.district.empty() && std::ranges::count(tables.districts, preset.district, &District::id) == 0)
    return failure("preset '{}': there is no districts/{}.json", preset.name, preset.district);
  const District& district = district_at(tables, seed, depth, preset.district);
  const Furnishing furnishing = district_furnishing(*of_theme, *district.layout);
  LevelSpec spec{preset,   tables, library.vaults, furnishing, theme, depth, boss_at(tables, seed, depth),
                 &district};
  spec.reserved = reserved;
  if (preset.set_pieces.high > 0) spec.set_pieces = set_pieces_dealt_to(library.vaults, tables, seed, depth);
  if (tables.placements) spec.placements = tables.placements(seed, depth);
  Result<std::vector<Puzzle>> puzzles = make_dealt_puzzles(preset, seed, depth);
  if (!puzzles) return failure("preset '{}': {}", preset.name, puzzles.error().message);
  spec.puzzles = *std::move(puzzles);

  Tries tries = try_for_a_level(spec, seed, {0, most_tries - 1}, most_work, observer);
  if (tries.level) return *std::move(tries.level);
  return failure("preset '{}' gave no level in {} tries, mostly because of {}", preset.name,
                 tries.rejections.size(), blame_for(spec, library, tries));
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
