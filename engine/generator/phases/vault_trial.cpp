#include "engine/generator/vault_trial.h"

#include <algorithm>

#include "engine/dungeon/progress.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/vault_things.h"
#include "engine/generator/spawning.h"

namespace delvewick::generator {
namespace {

/// The corridor, and rock between it and the vault.
constexpr int trial_margin = 2;

int first_suitable_depth(const Tables& tables, const Vault& vault) {
  int depth = vault.first_depth;
  for (const ThemeEntry& theme : tables.themes) {
    if (!may_appear(vault, theme_at(tables, depth), depth)) depth = std::max(depth, theme.first_depth);
  }
  return depth;
}

void join_to_dug_neighbours(Draft& draft, Cell cell) {
  for (const Direction side : directions) {
    if (draft.is_floor(cell + side) && draft[cell + side].site == draft[cell].site) link(draft, {cell, side});
  }
}

void dig_trial(Draft& draft, const Site& site) {
  const Vault& vault = *site.vault;
  const Cell corner{site.box.x, site.box.y};
  const Area whole = draft.cell_infos.area();
  for (const Cell cell : whole) {
    const bool is_inside = site.box.contains(cell);
    if (is_inside) draft[cell].site = 0;
    if (is_inside ? !vault.maze.is_floor(cell - corner) : whole.grown(-1).contains(cell)) continue;
    dig(draft, cell, is_inside ? Ground::room : Ground::corridor);
    join_to_dug_neighbours(draft, cell);
  }
  for (const EdgeId doorway : vault.doorways) {
    const EdgeId door{doorway.cell + corner, doorway.side};
    dig(draft, door.cell + door.side, Ground::corridor);
    link(draft, door);
    draft.level.maze.set_edge(door, Door{Closed{}});
  }
  const SwitchId lever{"switch"};
  for (const EdgeId id : vault.maze.built_edges()) {
    const Edge& edge = vault.maze.edge(id);
    draft.level.maze.set_edge({id.cell + corner, id.side}, is<Gate>(edge) ? Gate{{lever}} : edge);
    if (is<Wall>(edge)) unlink(draft, {id.cell + corner, id.side});
  }
  for (const Cell cell : site.box) {
    const char mark = vault.marks[cell - corner];
    if (mark == 's') place(draft, cell, Switch{lever});
    if (!is_dressing_mark(mark)) continue;
    set_dressing(draft.level, cell, mark == basin_mark ? Dressing::water : dressing_marked(mark));
    keep_walls_bare(draft, cell);
  }
}

}  // namespace

std::vector<Variation> variations_of(const Vault& vault, std::size_t most) {
  if (vault.legend == nullptr) return {Variation{}};
  std::vector<Variation> variations;
  variations.reserve(vault.legend->variants);
  for (int variant = 1; variant <= vault.legend->variants; ++variant) variations.push_back({variant});
  for (MarkShuffle sets : vault.legend->shuffles) {
    std::ranges::sort(sets);
    const std::vector<Variation> unshuffled = std::exchange(variations, {});
    MarkShuffle moved = sets;
    for (bool has_more = true; has_more && variations.size() < most;
         has_more = std::ranges::next_permutation(moved).found) {
      for (Variation variation : unshuffled) {
        for (const std::string& set : sets) variation.from += set;
        for (const std::string& set : moved) variation.to += set;
        variations.push_back(std::move(variation));
      }
    }
  }
  variations.resize(std::min(variations.size(), most));
  return variations;
}

Result<Level> trial_level(const Library& library, const Tables& tables, const Vault& vault,
                          const Variation& variation) {
  const int depth = first_suitable_depth(tables, vault);
  const std::string theme = theme_at(tables, depth);
  const auto own = std::ranges::find(library.furnishings, theme, &Furnishing::theme);
  if (library.furnishings.empty()) return failure("there are no furnishings");
  const Preset preset;
  const LevelSpec spec{preset,         tables,
                       library.vaults, own == library.furnishings.end() ? library.furnishings.front() : *own,
                       theme,          depth};

  const Area box{trial_margin, trial_margin, vault.maze.width(), vault.maze.height()};
  const Area whole = box.grown(trial_margin);
  Draft draft{.level = {.depth = depth, .theme = theme, .maze = {whole.width, whole.height}, .rooms = {box}},
              .cell_infos = {whole.width, whole.height}};
  const Site& site = draft.sites.emplace_back(Site{.box = box, .vault = vault});
  dig_trial(draft, site);
  place(draft, {0, 0}, depth == 1 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}});
  place(draft, {whole.width - 1, whole.height - 1}, StairsDown{});

  Random random;
  fill_vault(draft, spec, site, variation, LootPlacer{spec}, random);
  update_conditionals(draft.level, {});
  const Spawner spawner{tables, depth, theme, Roster{draft.level.seed}};
  for (const GuardPost& guard : draft.guards) {
    const SpawnEntry* kind = spawner.draw(random);
    if (kind == nullptr) break;
    draft.level.monsters.push_back({guard.cell, guard.type.empty() ? kind->type : guard.type, kind->level,
                                    kind->rarity, false, guard.activity});
  }
  return std::move(draft.level);
}

}  // namespace delvewick::generator
