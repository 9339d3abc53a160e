#include "engine/dungeon/floor_links.h"
#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

using testing::HasSubstr;

std::string words(std::initializer_list<int> numbers) {
  std::string bytes;
  for (const int number : numbers) bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
  return bytes;
}

std::string with_length(const std::string& text) { return words({static_cast<int>(text.size())}) + text; }

std::string chunk(const std::string& id, const std::string& body) {
  return id + words({static_cast<int>(body.size()), 0}) + body + std::string(body.size() % 2, '\0');
}

/// One row of cells, with the codes of their floors and west walls.
struct GmmRow {
  std::vector<int> floors;
  std::vector<int> west_walls;
  int orientation = 1;
  std::string notes = words({0});

  std::string bytes() const {
    const int columns = static_cast<int>(floors.size());
    const auto raw = [&](const std::vector<int>& codes) {
      std::string layer(1 + 2 * (columns + 1), '\0');
      std::ranges::transform(codes, layer.begin() + 1, [](int code) { return static_cast<char>(code); });
      return layer;
    };
    const std::string run{static_cast<char>(127 + 2 * (columns + 1)), static_cast<char>(orientation)};
    const std::string cells = raw(floors) + '\1' + words({2, 0}) + run + "\2\2" + raw(west_walls) + '\2';
    return chunk("LIST", "lvl " +
                             chunk("prop", with_length("Keep") + with_length("") + words({0, 1, columns})) +
                             chunk("cell", cells) + chunk("anno", notes));
  }
};

std::string gmm(const std::vector<GmmRow>& levels, const std::string& links = words({0}), int version = 4) {
  std::string list = "lvls";
  for (const GmmRow& level : levels) list += level.bytes();
  return chunk("RIFF", "GRMM" +
                           chunk("LIST", "map " + chunk("prop", words({version}) + with_length("The Keep"))) +
                           chunk("LIST", list) + chunk("lnks", links));
}

std::string gmm_refusal(const std::string& bytes, const ImportOptions& options = {}) {
  const auto result = import_map(bytes, "keep.gmm", options);
  return result ? "" : result.error().message;
}

TEST(Gridmonger, WallsAndDoorsGoOnTheirEdges) {
  const Import map = imported(gmm({{{51, 1, 1, 1, 1, 50}, {10, 20, 21, 11, 25, 10, 10}}}));
  EXPECT_EQ(map.format, "Gridmonger");
  EXPECT_EQ(east_of(map.level, {0, 0}), EdgeType::closed_door);
  EXPECT_EQ(east_of(map.level, {1, 0}), EdgeType::locked_door);
  EXPECT_EQ(east_of(map.level, {2, 0}), EdgeType::secret_door);
  EXPECT_EQ(one_way_of(map.level.maze.edge({{3, 0}, Direction::east})), Direction::west);
  EXPECT_EQ(east_of(map.level, {4, 0}), EdgeType::wall);
  EXPECT_EQ(arrival(map.level), (Cell{0, 0}));
  EXPECT_EQ(goal_of(map.level), (Cell{5, 0}));
}

TEST(Gridmonger, AOneWayDoorInACellKeepsItsWayInEveryVersion) {
  const auto way = [](int code, int orientation, int version) {
    const Level level = imported(gmm({{{51, code, 50}, {}, orientation}}, words({0}), version)).level;
    const auto first = one_way_of(level.maze.edge({{0, 0}, Direction::east}));
    return first ? first : one_way_of(level.maze.edge({{1, 0}, Direction::east}));
  };
  EXPECT_EQ(way(25, 1, 1), Direction::east);
  EXPECT_EQ(way(26, 1, 3), Direction::west);
  EXPECT_EQ(way(25, 3, 4), Direction::west);
}

TEST(Gridmonger, ASecretBlockBetweenWallsIsOneSecretDoor) {
  const Level level = imported(gmm({{{51, 23, 50}, {0, 10, 10}}})).level;
  EXPECT_EQ(east_of(level, {0, 0}), EdgeType::opening);
  EXPECT_EQ(east_of(level, {1, 0}), EdgeType::secret_door);
}

TEST(Gridmonger, ALeverDrawnInRockIsWorkedFromTheFloor) {
  EXPECT_NE(imported(gmm({{{1, 51, 50}, {31}}})).level.features.find<Switch>({0, 0}), nullptr);
}

TEST(Gridmonger, WritingTakesTheNoteOfTheCellThatFacesIt) {
  const std::string notes = words({2, 0, 1}) + '\2' + '\1' + 'A' + with_length("Speak, {friend}") +
                            words({0, 0}) + '\0' + with_length("A remark");
  const Import map = imported(gmm({{{51, 1, 50}, {0, 0, 71}, 1, notes}}));
  const auto* writing = map.level.features.find<Inscription>({1, 0});
  ASSERT_NE(writing, nullptr);
  EXPECT_EQ(writing->side, Direction::east);
  EXPECT_EQ(writing->text, "Speak, {friend}");
  EXPECT_THAT(map.report, mentions("the text of notes (1), at 0,0"));
}

TEST(Gridmonger, LinksWithinAFloorAreTeleportersAndTheRestAreReported) {
  const std::string links = words({3, 1, 0, 1, 1, 0, 3, 1, 0, 4, 1, 0, 6, 0, 0, 1, 1, 0, 0});
  const Import map = imported(gmm({{{52, 50}}, {{51, 70, 0, 71, 50, 0, 51, 50}}}, links), {.floor = 2});
  EXPECT_THAT(map.floors, testing::ElementsAre(1, 2));
  const auto target = [&](int x) {
    const auto* teleporter = map.level.features.find<Teleporter>({x, 0});
    return teleporter != nullptr ? teleporter->to.x : -1;
  };
  EXPECT_THAT((std::array{target(1), target(3), target(4), target(6)}), testing::ElementsAre(3, -1, 6, 4));
  EXPECT_THAT(map.report, mentions("other floors lead (1), at 0,0"));
}

TEST(Gridmonger, EveryFloorBecomesADepthWithItsLinks) {
  // Stairs to the second level, a pit to the fourth, and a teleporter back. The third is empty.
  const std::string links = words({3, 0, 0, 1, 1, 0, 2, 0, 0, 2, 3, 0, 1, 3, 0, 3, 0, 0, 0});
  const CampaignImport map =
      or_throw(import_all(gmm({{{52, 50, 41}}, {{0, 1, 51}}, {{0}}, {{0, 43, 1, 70}}}, links), "keep.gmm"));
  EXPECT_EQ(map.title, "The Keep");
  ASSERT_EQ(map.levels.size(), 3U);
  const auto leads = [&](int depth, int x) {
    const FloorLink* link = link_of(map.levels[depth - 1].features.at({x, 0}).front().kind);
    return link != nullptr ? link_name(*link) : "";
  };
  EXPECT_EQ(leads(1, 1), "1,0 on depth 2");
  EXPECT_EQ(leads(2, 1), "1,0 on depth 1");
  EXPECT_EQ(leads(1, 2), "0,0 on depth 3");
  EXPECT_TRUE(map.levels[0].features.find<Trap>({2, 0})->is_open);
  EXPECT_EQ(leads(3, 2), "0,0 on depth 1");
  EXPECT_TRUE(map.levels[2].features.locate<GoalItem>());
  EXPECT_THAT(map.report, mentions("floor 3, which is empty"));
}

TEST(Gridmonger, RefusesWhatItCannotReadAndSaysWhy) {
  const std::string good = gmm({{{51, 50}}});
  EXPECT_EQ(gmm_refusal(good), "");
  for (std::size_t size = 12; size < good.size(); ++size)
    EXPECT_THAT(gmm_refusal(good.substr(0, size)), HasSubstr("keep.gmm: the file is cut short")) << size;
  EXPECT_THAT(gmm_refusal(good, {.floor = 0}), HasSubstr("numbered 1 to 1"));
  EXPECT_THAT(gmm_refusal(gmm({{{1}}}, words({0}), 5)), HasSubstr("has version 5"));
  EXPECT_THAT(gmm_refusal(gmm({{{0, 0}}})), HasSubstr("no floor cells"));
  EXPECT_THAT(gmm_refusal(gmm({{std::vector<int>(2000, 1)}})), HasSubstr("the limit is 1024x1024"));
}

}  // namespace
}  // namespace delvewick::importers
