#include <cctype>
#include "engine/core/exit_status.h"
#include "engine/core/output.h"
#include "engine/core/ranges.h"
#include "engine/level_file/level_file.h"
#include "engine/platform/image_file.h"
#include "game/campaign/campaign.h"
#include "game/content/auras.h"
#include "game/rules/explore/formations.h"
#include "game/rules/queries/odds.h"
#include "game/view/snapshot.h"
#include "game/view/viewpoints.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

Cell two_numbers(std::string_view flag, std::string_view form, std::string_view text) {
  const auto [x, y] = or_throw(parse_two_numbers(flag, form, text));
  return {x, y};
}

// Returns the place that `--at` names, if it is not a cell.
std::optional<view::Vantage> vantage_in(const std::string& at) {
  if (at.empty() || std::isalpha(static_cast<unsigned char>(at.front())) == 0) return std::nullopt;
  return parse_choice<view::Vantage>("--at", at);
}

// The ranks that the game would draw up for the group.
std::vector<view::CastRank> cast_for(const game::World& world, const Level& level,
                                     const MonsterGroup& group) {
  // This also checks that the content has the level's monsters.
  const game::Campaign campaign =
      or_throw(game::Campaign::on_level(world, {.seed = "render " + level.seed}, level));
  game::State state = campaign.state();
  game::Play play{campaign.world(), state};
  const std::vector<GroupMembers> members =
      group.members.empty() ? game::roll_members(play, play.content.monsters[{group.type}]) : group.members;
  const int room = group.members.empty() ? game::most_ranks(level.depth) : game::most_ranks_ever;
  std::vector<view::CastRank> cast;
  for (const auto& [type, count] : members) {
    const game::MonsterKind& kind = play.content.monsters[{type}];
    for (int left = count; left > 0 && std::ssize(cast) < room; left -= play.tuning.largest_rank) {
      cast.push_back({.monster = type,
                      .count = std::min(left, play.tuning.largest_rank),
                      .flies = kind.traits.has(game::Trait::flying),
                      .is_boss = kind.is_boss(),
                      .aura = game::aura_of(kind, 0)});
    }
  }
  return cast;
}

void stand_at(const view::Viewpoint& viewpoint, view::SnapshotOptions& shot) {
  shot.at = viewpoint.cell;
  shot.facing = shot.facing.value_or(viewpoint.facing);
}

// Without a place of its own, the party walks up to the group.
void add_fight(const game::World& world, const Level& level, bool with_boss, view::SnapshotOptions& shot) {
  const Cell start = shot.at.value_or(arrival(level));
  const MonsterGroup* group = with_boss ? &*std::ranges::find_if(level.monsters, &MonsterGroup::boss)
                                        : view::nearest_group(level, start);
  if (group == nullptr) throw Failure{"--fight needs a level with monsters"};
  if (!shot.at) stand_at(view::approach_to(level, start, group->cell), shot);
  shot.fight = cast_for(world, level, *group);
}

}  // namespace

int run_render(const RenderOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    if (options.file.empty() != options.seed.has_value())
      throw Failure{"render needs either a FILE or --seed"};
    std::vector<std::filesystem::path> inputs = inputs_of(options.generator_flags);
    inputs.push_back(path_from_utf8(options.file));
    or_throw(check_output(path_from_utf8(options.output), png_kind, inputs));
    const Cell size = two_numbers("--size", "WxH", options.size);
    view::SnapshotOptions shot{.width = size.x, .height = size.y};
    const std::optional<view::Vantage> vantage = vantage_in(options.at);
    if (!options.at.empty() && !vantage) shot.at = two_numbers("--at", "X,Y", options.at);
    if (!options.facing.empty()) shot.facing = parse_choice<Direction>("--facing", options.facing);

    Warnings warnings;
    const LevelFactory factory{options.generator_flags, console};
    const Level level = options.seed ? factory.make(*options.seed, options.depth)
                                     : or_throw(load_level(path_from_utf8(options.file), warnings));
    if (vantage) {
      const std::optional<view::Viewpoint> viewpoint = view::viewpoint_of(level, *vantage);
      if (!viewpoint) throw Failure{fmt::format("--at {0}: the level has no {0}", options.at)};
      stand_at(*viewpoint, shot);
    }
    if (options.fight) add_fight(factory.world(), level, vantage == view::Vantage::boss, shot);
    const game::Content& content = factory.world().content;
    const Result<Image> frame = view::snapshot(content.files, content.looks, level, shot, warnings);
    print_warnings(console, warnings);
    write_output(console, options.output, or_throw(frame.and_then(platform::encode_png)));
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
