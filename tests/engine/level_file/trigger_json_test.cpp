#include <gmock/gmock.h>

#include "engine/level_file/level_file.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

Result<Level> scripted_corridor(int version, std::string_view fields, Warnings& warnings) {
  return parse_level(
      fmt::format(
          R"({{"format": "delvewick-level", "version": {}, "width": 3, "height": 1, "cells": ["#.."], {}}})",
          version, fields),
      "a.json", warnings);
}

TEST(TriggerFile, AMistakeIsRefusedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"("x": 0, "on": "enter", "do": [])", "is rock"},
      {R"("x": 1, "on": "use", "do": [])", "side"},
      {R"("x": 1, "on": "enter", "side": "north", "do": [])", "only a trigger on 'use' has a side"},
      {R"("x": 1, "on": "enter", "if": "a and", "do": [])", "triggers[0].if: expected a flag or a number"},
      {R"("x": 1, "on": "enter", "do": [{"togle": "a"}])",
       "expected an action: set, clear, toggle, add, say, event"},
      {R"("x": 1, "on": "enter", "do": [{"set": "a", "clear": "b"}])", "found both set and clear"},
      {R"("x": 1, "on": "enter", "do": [{"set": "a", "to": 16}])", "triggers[0].do[0].to"},
      {R"("x": 1, "on": "enter", "look": "../lever", "do": [])", "not a path"}};
  for (const auto& [fields, message] : mistakes) {
    Warnings warnings;
    EXPECT_THAT(error_of(scripted_corridor(2, R"("triggers": [{"y": 0, )" + fields + "}]", warnings)),
                testing::HasSubstr(message));
  }
}

TEST(TriggerFile, VersionOneHasNoScriptsAndIsWrittenUnlessTheyAreNeeded) {
  constexpr std::string_view fields =
      R"("edges": [{"x": 1, "y": 0, "side": "east", "kind": "gate", "open_if": "not a"}],
                                         "triggers": [{"x": 1, "y": 0, "on": "enter", "do": []}])";
  Warnings warnings;
  const Level old = or_throw(scripted_corridor(1, fields, warnings));
  EXPECT_EQ(warnings.size(), 2);
  EXPECT_TRUE(old.triggers.empty());
  EXPECT_TRUE(old.maze.edge({{1, 0}, Direction::east}) == Edge{Gate{}});

  Level level = or_throw(scripted_corridor(2, fields, warnings));
  level.triggers = {};
  EXPECT_THAT(level_json(level).pretty_text(), testing::HasSubstr(R"("version": 2)"));
  level.maze.set_edge({{1, 0}, Direction::east}, Opening{});
  EXPECT_THAT(level_json(level).pretty_text(), testing::HasSubstr(R"("version": 1)"));
}

}  // namespace
}  // namespace delvewick
