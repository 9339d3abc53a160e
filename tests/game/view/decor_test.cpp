#include <gmock/gmock.h>

#include <glm/geometric.hpp>
#include <set>

#include "game/view/props/form_pictures.h"
#include "tests/game/view/allocations.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

using raycaster::Sprite;
using raycaster::Vec2;

constexpr std::string_view clutter = R"({"pieces": [{"picture": "key", "height": 0.8}]})";
constexpr std::string_view fill_lamp = R"({"lamps": [{"color": [0, 0, 1], "power": 3, "reach": 3}]})";

std::string rule_on(std::string_view spots, std::string_view form, std::string_view more = R"("chance": 1)") {
  return fmt::format(R"({{"on": "{}", "form": {}, {}}})", spots, form, more);
}

/// An open rectangle of floor in a district that has only these rules, and the prop "thing".
struct DecorFixture : ViewFixture {
  DecorFixture(int width, int height, std::string_view rules, std::string_view thing = "{}")
      : ViewFixture{{"---", "|@|", "---"}} {
    level.maze = Maze{width, height};
    for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
    for (const Cell cell : level.maze.area()) {
      for (const Direction way : directions) level.maze.set_edge({cell, way}, Opening{});
    }
    knowledge = no_knowledge_of(level);
    party = pose_at({0, height / 2}, Direction::east);
    level.district = "trial";
    Warnings warnings;
    const std::string file = fmt::format(
        R"({{"format": "delvewick-district", "version": 1, "theme": "caves", "name": "Trial",
             "props": [{{"id": "thing", "form": {}}}], "decor": {{"scatter": [{}]}}}})",
        thing, rules);
    or_throw(read_json(file, "trial.json", warnings, [&](JsonNode root) {
      read_district(root, "trial", looks);
      return true;
    }));
    EXPECT_THAT(warnings, testing::IsEmpty());
  }

  /// With their places in the level.
  std::vector<Sprite> sprites() {
    const raycaster::RenderScene& built = scene();
    std::vector<Sprite> found = built.sprites;
    for (Sprite& sprite : found) sprite.place += Vec2{party.x, party.y} - built.camera.party;
    return found;
  }
  std::vector<raycaster::Lamp> lamps() {
    const raycaster::RenderScene& built = scene();
    std::vector<raycaster::Lamp> found = built.grid.lamps;
    for (raycaster::Lamp& lamp : found)
      lamp.place += raycaster::Vec3{Vec2{party.x, party.y} - built.camera.party, 0};
    return found;
  }
  float ceiling_over(Vec2 place) {
    const raycaster::RenderScene& built = scene();
    return raycaster::ceiling_at(built.grid, place - Vec2{party.x, party.y} + built.camera.party);
  }
};

TEST(Decor, StaysPutAsThePartyWalks) {
  DecorFixture fixture{
      40, 3,
      rule_on("wall_foot", clutter, R"("spacing": 3)") + "," + rule_on("air", fill_lamp, R"("spacing": 5)")};
  const auto things_ahead = [&](int from) {
    fixture.party = pose_at({from, 1}, Direction::east);
    std::multiset<std::pair<long, long>> places;
    const auto add = [&](Vec2 place) {
      if (place.x > 17 && place.x < 25) places.emplace(std::lround(place.x * 8), std::lround(place.y * 8));
    };
    for (const Sprite& sprite : fixture.sprites()) add(sprite.place);
    for (const raycaster::Lamp& lamp : fixture.lamps()) add(lamp.place);
    return places;
  };
  const auto first = things_ahead(14);
  EXPECT_GE(first.size(), 2U);
  EXPECT_EQ(things_ahead(15), first);
  EXPECT_EQ(things_ahead(16), first);
}

TEST(Decor, KeepsItsSpacing) {
  DecorFixture fixture{21, 21, rule_on("air", fill_lamp, R"("spacing": 4)")};
  fixture.party = pose_at({10, 10}, Direction::east);
  const std::vector<raycaster::Lamp> lamps = fixture.lamps();
  EXPECT_GE(lamps.size(), 4U);
  for (std::size_t first = 0; first < lamps.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second)
      EXPECT_GT(glm::distance(lamps[first].place, lamps[second].place), 3.9F);
  }
}

TEST(Decor, RevealsNoTrapAndNoSecretDoor) {
  const std::string rules =
      rule_on("wall_foot", clutter) + "," + rule_on("frame", clutter) + "," + rule_on("exit", fill_lamp);
  const auto frame_with = [&](const Edge& edge, bool has_trap) {
    DecorFixture fixture{7, 5, rules};
    for (int y = 0; y < 5; ++y)
      fixture.level.maze.set_edge({{3, y}, Direction::east}, y == 2 ? edge : Wall{});
    if (has_trap) fixture.level.features.add({3, 1}, Trap{});
    return fixture.frame();
  };
  EXPECT_TRUE(frame_with(Door{Secret{}}, true) == frame_with(Wall{}, false));
  EXPECT_FALSE(frame_with(Door{Closed{}}, false) == frame_with(Wall{}, false));
}

TEST(Decor, LeavesThePassageAndItsDoorClear) {
  const std::string hanging = R"({"pieces": [{"picture": "key", "height": 3, "mount": "hang"}]})";
  DecorFixture fixture{9, 1, rule_on("wall_foot", clutter) + "," + rule_on("ceiling", hanging)};
  fixture.level.maze.set_edge({{5, 0}, Direction::east}, Door{Closed{}});
  int standing = 0;
  int hung = 0;
  for (const Sprite& sprite : fixture.sprites()) {
    if (sprite.lift > 0.1F) {
      ++hung;
      EXPECT_GT(sprite.lift, 0.85F);
      EXPECT_GE(sprite.lift + sprite.height, fixture.ceiling_over(sprite.place));
    } else if (sprite.place.x > 1 && sprite.place.x < 8) {
      ++standing;
      EXPECT_GT(std::abs(sprite.place.y - 0.5F) - sprite.width / 2, 0.15F);
      EXPECT_LT(sprite.height, raycaster::cell_at(sprite.place).x == 5 ? 0.35F : 1);
    }
  }
  EXPECT_GE(standing, 8);
  EXPECT_GE(hung, 3);
}

TEST(Decor, TallThingsStandInOpenRoomsOnlyWhereNobodyWalks) {
  DecorFixture fixture{9, 7, rule_on("crossing", clutter)};
  fixture.level.features.add({4, 3}, Fountain{});
  int tall = 0;
  for (const Sprite& sprite : fixture.sprites()) {
    if (sprite.is_sharp || sprite.is_additive) continue;
    ++tall;
    EXPECT_GT(sprite.height, 0.45F);
    EXPECT_LT(glm::distance(sprite.place, glm::round(sprite.place)), 0.05F);
    EXPECT_LT(sprite.width, 0.8F);
    EXPECT_GT(glm::distance(sprite.place, Vec2{4.5F, 3.5F}), 1);
  }
  EXPECT_GE(tall, 12);
  EXPECT_THAT((DecorFixture{9, 1, rule_on("crossing", clutter)}.sprites()), testing::IsEmpty());
}

TEST(Decor, ItsLampsFadeWithThePartysLightButTheLevelsDoNot) {
  DecorFixture fixture{9, 1, rule_on("air", fill_lamp, R"("every": 4)")};
  fixture.level.lights.push_back({{2, 0}, rgb(0xff0000), 2});
  const auto light_with = [&](float radius) {
    fixture.light_radius = radius;
    raycaster::Rgb sum{};
    for (const raycaster::Lamp& lamp : fixture.lamps()) sum += lamp.color;
    return sum;
  };
  EXPECT_LT(light_with(1).b, 0.2F * light_with(4).b);
  EXPECT_GT(light_with(1).r, 0);
  EXPECT_EQ(light_with(1).r, light_with(4).r);
}

TEST(Decor, LavaLightsItsBanksUnasked) {
  DecorFixture fixture{7, 3, ""};
  EXPECT_THAT(fixture.lamps(), testing::IsEmpty());
  fixture.level.maze.set_floor({3, 1}, false);
  set_dressing(fixture.level, {3, 1}, Dressing::lava);
  ASSERT_EQ(fixture.lamps().size(), 1U);
  EXPECT_EQ(raycaster::cell_at(fixture.lamps()[0].place), (Cell{3, 1}));
}

TEST(Decor, ALargeRoomGetsAFocusOnlyIfItHasNone) {
  DecorFixture fixture{8, 5, rule_on("focus", fill_lamp),
                       R"({"pieces": [{"picture": "key", "height": 1.5}]})"};
  EXPECT_EQ(fixture.lamps().size(), 1U);
  fixture.level.props.push_back({{7, 1}, "thing", Direction::east});
  EXPECT_THAT(fixture.lamps(), testing::IsEmpty());
}

TEST(Decor, MotesMoveOnlyIfAllowedAndAllocateNothing) {
  DecorFixture fixture{9, 3, rule_on("air", R"({"motes": [{"kind": "ember", "count": 5}]})")};
  const auto heights_at = [&](double seconds) {
    fixture.seconds = seconds;
    float sum = 0;
    for (const raycaster::Glare& glare : fixture.scene().glares) sum += glare.place.z;
    return sum;
  };
  const float first = heights_at(1);
  const std::size_t allocations = allocations_so_far();
  const float second = heights_at(2);
  EXPECT_EQ(allocations_so_far(), allocations);
  EXPECT_NE(second, first);
  EXPECT_EQ(heights_at(1), first);
  fixture.options.flicker = false;
  EXPECT_GT(heights_at(1), 0);
  EXPECT_EQ(heights_at(1), heights_at(2));
}

TEST(Forms, AGiantShrinksToFitUnderALevelsOwnCeiling) {
  DecorFixture fixture{8, 5, "", R"({"pieces": [{"picture": "key", "height": 3, "mount": "flat"}]})"};
  fixture.level.props.push_back({{7, 2}, "thing", Direction::east});
  for (const int tenths : {45, 15}) {
    for (const Cell cell : fixture.level.maze.area()) set_ceiling(fixture.level, cell, tenths);
    const std::vector<Sprite> sprites = fixture.sprites();
    ASSERT_EQ(sprites.size(), 1U);
    // The picture has a clear margin of a twentieth at each end.
    EXPECT_NEAR(sprites[0].height / 1.1F, std::min(3.0F, fixture.ceiling_over(sprites[0].place)), 0.15F);
    EXPECT_NEAR(sprites[0].place.x, 8, 0.05F);
  }
}

TEST(Forms, TheirLampsTakeThePlaceOfTheLevelsLight) {
  DecorFixture fixture{6, 1, "", fill_lamp};
  fixture.level.lights.push_back({{3, 0}, rgb(0xff0000), 3, std::nullopt, 8, 200});
  ASSERT_EQ(fixture.lamps().size(), 1U);
  EXPECT_FLOAT_EQ(fixture.lamps()[0].place.z, 0.8F);
  fixture.level.props.push_back({{3, 0}, "thing"});
  ASSERT_EQ(fixture.lamps().size(), 1U);
  EXPECT_EQ(fixture.lamps()[0].color.r, 0);
}

TEST(Forms, WhatIsAtThePartysBackHidesNothing) {
  const std::string_view shelf = R"({"boxes": [{"at": [0, 0.15], "size": [0.9, 0.3], "height": 0.9}],
      "pieces": [{"picture": "key", "height": 0.9, "mount": "flat"}, {"picture": "key", "height": 0.9, "at": [0, 0.3]}]})";
  DecorFixture fixture{6, 1, "", shelf};
  fixture.options.horizon = 0.5F;
  const Image bare = fixture.frame();
  fixture.level.props.push_back({{0, 0}, "thing", Direction::west});
  EXPECT_LT(Difference(fixture.frame(), bare).striking, 0.02);
  fixture.party = pose_at({0, 0}, Direction::west);
  EXPECT_EQ(fixture.sprites().size(), 2U);
}

TEST(Things, AnItemShowsOnlyWhereTheRulesLetThePartySee) {
  DecorFixture fixture{10, 1, ""};
  fixture.level.items.push_back({{7, 0}, "gold"});
  EXPECT_THAT(fixture.sprites(), testing::IsEmpty());
  fixture.light_radius = 7;
  ASSERT_EQ(fixture.sprites().size(), 1U);
  EXPECT_TRUE(fixture.sprites()[0].is_sharp);
  fixture.light_radius = 4;
  fixture.level.lights.push_back({{8, 0}, rgb(0xffffff), 2});
  EXPECT_EQ(fixture.sprites().size(), 1U);
}

TEST(Things, SceneryFadesOutBeforeAMonsterButNotOneBehindADoor) {
  DecorFixture fixture{8, 1, "", clutter};
  fixture.level.props.push_back({{2, 0}, "thing"});
  EXPECT_EQ(fixture.sprites().at(0).opacity, 1);
  fixture.add_figure({3, 0});
  EXPECT_LT(fixture.sprites().at(0).opacity, 0.4F);
  fixture.level.maze.set_edge({{2, 0}, Direction::east}, Door{Closed{}});
  EXPECT_EQ(fixture.sprites().at(0).opacity, 1);
}

TEST(FormPictures, LetsGoOfOldDistrictsButNotOfTheOneInUse) {
  const DecorFixture fixture{2, 1, rule_on("wall_foot", clutter)};
  District district = *fixture.looks.find_district("trial");
  FormPictures pictures{test_assets()};
  pictures.prepare(fixture.looks, district);
  pictures.use(district);
  EXPECT_EQ(pictures.pictures_held(), 1U);
  const TrimmedSprite* in_use = pictures.find({"art/props/key.png"});
  for (int other = 0; other < 6; ++other) {
    district.id += '+';
    pictures.prepare(fixture.looks, district);
  }
  EXPECT_EQ(pictures.find({"art/props/key.png"}), in_use);
  for (int other = 0; other < 6; ++other) {
    district.id += '+';
    pictures.prepare(fixture.looks, district);
    pictures.use(district);
  }
  EXPECT_EQ(pictures.pictures_held(), FormPictures::most_districts);
  EXPECT_EQ(pictures.find({"art/props/none.png"}), nullptr);
  EXPECT_THAT(pictures.take_warnings(), testing::ElementsAre(testing::HasSubstr("none.png")));
}

}  // namespace
}  // namespace delvewick::view
