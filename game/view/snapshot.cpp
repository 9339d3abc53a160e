#include "game/view/snapshot.h"

#include "engine/dungeon/sight.h"
#include "game/view/dungeon_view.h"
#include "game/view/stage/staged_fight.h"

namespace delvewick::view {

std::vector<MonsterSprite> monster_sprites_of(const Level& level) {
  std::vector<MonsterSprite> figures;
  for (const MonsterGroup& group : level.monsters) {
    const Pose pose = pose_at(group.cell, group.facing);
    figures.push_back({.monster = group.type, .x = pose.x, .y = pose.y});
  }
  return figures;
}

Result<Image> snapshot(const SearchPath& files, const Looks& looks, const Level& level,
                       const SnapshotOptions& shot, Warnings& warnings) {
  constexpr int largest_side = 8192;
  if (std::min(shot.width, shot.height) < 1 || std::max(shot.width, shot.height) > largest_side) {
    return failure("cannot draw at {}x{}: each side must be from 1 to {} pixels", shot.width, shot.height,
                   largest_side);
  }
  const Cell cell = shot.at.value_or(arrival(level));
  if (!level.maze.is_floor(cell))
    return failure("cannot stand at {},{}: it is not a floor cell", cell.x, cell.y);

  const Direction facing = shot.facing.value_or(longest_view(level, cell));
  const Progress progress;
  const Knowledge knowledge = no_knowledge_of(level);
  const std::vector<MonsterSprite> figures = monster_sprites_of(level);
  const ViewInput input{.looks = looks,
                        .level = level,
                        .progress = progress,
                        .knowledge = knowledge,
                        .party = pose_at(cell, facing),
                        .figures = figures,
                        .options = {.flicker = false}};
  DungeonView view{files};
  Image frame{shot.width, shot.height};
  std::optional<StagedFight> fight;
  if (!shot.fight.empty()) {
    std::vector<CastRank> cast = shot.fight;
    for (CastRank& rank : cast) rank.size = view.size_of(rank.monster);
    fight.emplace(input, Meeting{cell, facing}, std::move(cast), whole_frame(shot.width, shot.height));
  }
  const Result<> drawn = view.draw(fight ? fight->shown_in(input) : input, frame);
  for (std::string& warning : view.take_warnings()) warnings.push_back(std::move(warning));
  return drawn.map([&] { return std::move(frame); });
}

}  // namespace delvewick::view
