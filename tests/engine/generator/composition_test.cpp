#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "tests/engine/generator/pattern_audit.h"
#include "tests/engine/generator/scenery_audit.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"

namespace delvewick::generator {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Result<DistrictLayout> layout_of(const std::string& text) {
  Warnings warnings;
  Result<DistrictLayout> layout = read_json(text, "layout", warnings, read_district_layout);
  EXPECT_THAT(warnings, IsEmpty());
  return layout;
}

/// The shipped tables, with one district in each theme.
Tables tables_with(const DistrictLayout& layout) {
  Tables tables = shipped().tables;
  tables.districts.clear();
  for (const char* theme : {"catacombs", "caves", "forge"}) {
    tables.districts.push_back(with_default_blocks(
        {.id = theme, .theme = theme, .layout = std::make_shared<const DistrictLayout>(layout)}));
  }
  return tables;
}

/// Its props are named after what they are, so that a test can tell them apart.
DistrictLayout named_layout(std::string_view more) {
  return or_throw(layout_of(fmt::format(R"({{
    "focal_points": [
      {{"type": "giant", "glow": "#00ffff", "radius": 6, "height": 12, "power": 200,
        "behind": {{"type": "window"}}, "flanks": {{"type": "flank"}}}},
      {{"type": "giant_flat", "stands": "wall", "flanks": {{"type": "falls", "stands": "wall"}}}}],
    "lesser_focal_points": [{{"type": "lesser", "base": "dais"}}, {{"type": "lesser_flat", "stands": "wall"}}],
    "accents": [{{"type": "accent"}}], "far_glow": "#0000ff", "props": [{{"type": "clutter"}}],
    "monument": {{"type": "monument"}}, "lamp": {{"type": "lamp", "glow": "#ff8000"}},
    "sconce": {{"type": "torch", "glow": "#ff8000"}}, {}}})",
                                        more)));
}

Furnishing furnishing_with(const DistrictLayout& layout) {
  return district_furnishing(shipped().library.furnishings.front(), layout);
}

bool is_focal(const Prop& prop) { return prop.type.starts_with("giant") || prop.type.starts_with("lesser"); }

class Composition : public testing::TestWithParam<const char*> {};

TEST_P(Composition, EveryFocalPointIsAheadOfAnEntranceAndNothingLeaks) {
  const DistrictLayout layout = named_layout(GetParam());
  const Tables tables = tables_with(layout);
  std::set<std::string> types;
  int seed = 0;
  for (const Preset& preset : shipped().library.presets) {
    for (const int depth : {1, 3, 4, 6, 9, 10}) {
      SCOPED_TRACE(fmt::format("{}, seed {}, depth {}", preset.name, ++seed, depth));
      const Level level = or_throw(generate(shipped().library, tables, std::to_string(seed), depth, preset));
      EXPECT_THAT(dressing_faults(level), IsEmpty());
      EXPECT_THAT(composition_faults(level, furnishing_with(layout)), IsEmpty());
      std::vector<RoomAxis> views = views_from_doors(level);
      views.push_back(view_on_arrival(level));
      for (const Prop& prop : level.props) {
        types.insert(prop.type);
        const auto shows_it = [&](const RoomAxis& view) { return is_ahead(level, view, prop); };
        EXPECT_TRUE(!is_focal(prop) || std::ranges::any_of(views, shows_it)) << prop.type;
      }
      EXPECT_LE(std::ranges::count_if(level.props, is_focal), std::ssize(level.rooms));
    }
  }
  EXPECT_THAT(types, testing::IsSupersetOf(props_named(layout)));
}

INSTANTIATE_TEST_SUITE_P(Layouts, Composition,
                         testing::Values(R"("halls": 2)", R"("shape": "ragged", "halls": 3, "piers": 100)",
                                         R"("shape": "built", "basin": "dais", "pillars": 100)",
                                         R"("shape": "built", "basin": "lava", "pools": ["water", "chasm"],
                                            "halls": 4, "openings": 100, "piers": 100)"),
                         [](const auto& info) { return std::to_string(info.index); });

TEST(Places, MostRoomsShowAFocalPointToAPartyThatTakesTheShortestWay) {
  const Tables tables = tables_with(named_layout(R"("halls": 3)"));
  int rooms = 0;
  int composed = 0;
  int giants = 0;
  constexpr int levels = 60;
  for (int seed = 0; seed < levels; ++seed) {
    const int depth = 1 + seed % 10;
    // A puzzle or a set piece is its room's own focal point.
    Preset preset = shipped().preset(usual_preset(shipped().library, tables, depth));
    preset.puzzles = preset.set_pieces = {0, 0};
    const Level level = or_throw(generate(shipped().library, tables, std::to_string(seed), depth, preset));
    const Progress everything = all_but_shortcut(level);
    const Paths paths{level.maze, arrival(level), [&](EdgeId step) {
                        const bool is_secret = door_in_state<Secret>(level.maze.edge(step)) != nullptr;
                        return is_secret ? std::nullopt : step_leads_to(level, step, everything);
                      }};
    for (const Area& room : level.rooms) {
      ++rooms;
      const auto first =
          std::ranges::find_if(paths.reached(), [&](Cell cell) { return room.contains(cell); });
      if (first == paths.reached().end()) continue;
      const RoomAxis view = *first == arrival(level) ? view_on_arrival(level)
                                                     : RoomAxis{*first, paths.steps_to(*first).back().side};
      const auto seen = std::ranges::find_if(
          level.props, [&](const Prop& prop) { return is_focal(prop) && is_ahead(level, view, prop); });
      if (seen == level.props.end()) continue;
      ++composed;
      giants += seen->type.starts_with("giant") ? 1 : 0;
    }
  }
  fmt::print("{} of {} rooms show a focal point; {} giants on {} levels\n", composed, rooms, giants, levels);
  EXPECT_GE(100 * composed / rooms, 60);
  EXPECT_GE(giants, 2 * levels);
}

/// What the party sees on arrival, read from the level.
std::string plan_of_arrival(const Level& level) {
  const RoomAxis view = view_on_arrival(level);
  const Prop& giant = *std::ranges::find_if(level.props, [&](const Prop& prop) {
    return prop.type.starts_with("giant") && is_ahead(level, view, prop);
  });
  const auto is_pier = [&](int right) {
    return std::ranges::any_of(std::array{3, 4, 5}, [&](int row) {
      const Cell cell = view.at(row, right);
      return level.maze.is_floor(cell) && !in_a_room(level, cell) &&
             is_dressed(level, view.at(row, right < 0 ? right + 1 : right - 1));
    });
  };
  if (is_pier(0)) return "causeway";
  if (is_pier(-3) || is_pier(-2) || is_pier(2) || is_pier(3)) return "side shore";
  if (dressing_at(level, giant.cell + left_of(view.ahead)) == Dressing::dais) return "island";
  return view.distance_aside(giant.cell) > 0 ? "off centre" : "mirrored";
}

TEST(Places, OneDistrictsArrivalsHaveFivePlans) {
  const Tables tables = tables_with(named_layout(R"("shape": "built", "piers": 30)"));
  std::multiset<std::string> plans;
  constexpr int levels = 100;
  for (int seed = 0; seed < levels; ++seed)
    plans.insert(plan_of_arrival(or_throw(generate(shipped().library, tables, std::to_string(seed), 5))));
  for (const char* plan : {"causeway", "side shore", "island", "off centre", "mirrored"}) {
    EXPECT_GE(plans.count(plan), 3U) << plan;
    EXPECT_LE(plans.count(plan), levels / 2U) << plan;
  }
}

TEST(Places, PropsAndLightsChangeNothingThatIsPlayed) {
  const Tables plain = tables_with({});
  const Tables named = tables_with(named_layout(R"("openings": 100, "sconces": 100)"));
  for (const int depth : {2, 4, 7, 10}) {
    const Level one = or_throw(generate(shipped().library, plain, "same", depth));
    const Level other = or_throw(generate(shipped().library, named, "same", depth));
    EXPECT_TRUE(one.maze == other.maze && one.features == other.features && one.monsters == other.monsters &&
                one.items == other.items);
    EXPECT_FALSE(one.props == other.props);
  }
}

TEST(Places, AFocalPointStoresItsLight) {
  DistrictLayout layout = named_layout(R"("halls": 1)");
  layout.focal_points.pop_back();
  const Level level = or_throw(generate(shipped().library, tables_with(layout), "x", 5));
  const auto giant = std::ranges::find(level.props, "giant", &Prop::type);
  ASSERT_NE(giant, level.props.end());
  EXPECT_EQ(std::ranges::count(level.lights, Light{giant->cell, rgb(0x00ffff), 6, std::nullopt, 12, 200}), 1);
}

TEST(Places, AThemeWithNoDistrictGetsHallsRoundItsMonument) {
  Tables tables = shipped().tables;
  tables.districts.clear();
  for (const int depth : {1, 4, 5, 9, 10}) {
    const Level level = or_throw(generate(shipped().library, tables, "bare", depth));
    const auto furnishing = std::ranges::find(shipped().library.furnishings, level.theme, &Furnishing::theme);
    EXPECT_THAT(composition_faults(level, district_furnishing(*furnishing, {})), IsEmpty()) << depth;
    EXPECT_THAT(dressing_faults(level), IsEmpty()) << depth;
  }
}

TEST(Places, APresetWithNoSpaceForBasinsStillGivesLevels) {
  const Tables tables = tables_with(named_layout(R"("halls": 4, "openings": 100)"));
  Preset crowded = shipped().preset("catacombs");
  crowded.width = crowded.height = 16;
  crowded.floor_share = {60, 70};
  crowded.rooms = {5, 7};
  for (int seed = 0; seed < 10; ++seed) {
    const Level level = or_throw(generate(shipped().library, tables, std::to_string(seed), 5, crowded));
    EXPECT_THAT(dressing_faults(level), IsEmpty()) << seed;
  }
}

TEST(Places, AHugeGridGetsMoreHalls) {
  Preset preset = shipped().preset("catacombs");
  preset.width = preset.height = 100;
  preset.rooms = {110, 140};
  const Level level =
      or_throw(generate(shipped().library, tables_with(named_layout(R"("halls": 2)")), "x", 5, preset));
  EXPECT_GE(
      std::ranges::count_if(level.props, [](const Prop& prop) { return prop.type.starts_with("giant"); }),
      10);
  EXPECT_THAT(dressing_faults(level), IsEmpty());
}

TEST(Places, AVaultDrawsDressingButNeverOpensItsSecret) {
  Warnings warnings;
  Library library = shipped().library;
  library.vaults = {or_throw(read_json(R"({"format": "delvewick-vault", "version": 1, "plan": [
    "-----+---------",
    "|. . . . . . .|",
    "|             |",
    "+. . . . . . .|",
    "|             |",
    "+. . l c o . .|",
    "|            #|",
    "|. . = _ . w C|",
    "|             |",
    "|. . . . . w ,|",
    "---------------"]})",
                                       "vault", warnings, read_vault))};
  DistrictLayout layout{.basin = Dressing::dais, .pools = {Dressing::dais}};
  Preset preset = shipped().preset("caves");
  preset.vaults = {1, 1};
  preset.puzzles = {0, 0};
  const Level level = or_throw(generate(library, tables_with(layout), "x", 2, preset));
  std::multiset<Dressing> found;
  for (const Cell cell : level.maze.area()) found.insert(dressing_at(level, cell));
  EXPECT_EQ(found.count(Dressing::lava), 1U);
  EXPECT_EQ(found.count(Dressing::chasm), 1U);
  EXPECT_EQ(found.count(Dressing::water), 0U);
  EXPECT_THAT(dressing_faults(level), IsEmpty());
}

TEST(Places, TheAuditNoticesDressingBesideASecret) {
  Level level = DrawnLevel{"", "|< . .  |", "", "|.      |", ""}.level;
  level.maze.set_edge({{1, 0}, Direction::east}, Door{Secret{}});
  EXPECT_THAT(dressing_faults(level), IsEmpty());
  set_dressing(level, {1, 1}, Dressing::water);
  level.props.push_back({{0, 1}, "sconce", Direction::east});
  EXPECT_THAT(dressing_faults(level),
              testing::IsSupersetOf({HasSubstr("secret place"), HasSubstr("in the open"),
                                     HasSubstr("round a secret door"), HasSubstr("no wall")}));
}

TEST(DistrictLayout, RefusesWhatCannotBeBuilt) {
  EXPECT_THAT(error_of(layout_of(R"({"basin": "pillar"})")), HasSubstr("basin"));
  EXPECT_THAT(error_of(layout_of(R"({"halls": 0})")), HasSubstr("halls"));
  EXPECT_THAT(error_of(layout_of(R"({"lamp": {"type": "a", "power": 0}})")), HasSubstr("power"));
  EXPECT_THAT(
      error_of(layout_of(R"({"focal_points": [{"type": "a", "stands": "wall", "behind": {"type": "b"}}]})")),
      HasSubstr("nothing fits behind"));
}

}  // namespace
}  // namespace delvewick::generator
