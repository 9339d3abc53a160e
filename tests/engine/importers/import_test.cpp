#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

bool refused_with(const std::string& text, std::string_view words, const ImportOptions& options = {}) {
  const auto result = import_map(text, "map.json", options);
  return !result && result.error().message.find(words) != std::string::npos;
}

TEST(Importing, RefusalsNameTheCause) {
  EXPECT_TRUE(refused_with("[]", "One Page Dungeon"));
  EXPECT_TRUE(refused_with("<map/>", "donjon"));
  EXPECT_TRUE(refused_with(R"({"rects": [{"x": 0, "y": 0, "w": 99999, "h": 99999}]})", "256x256"));
  EXPECT_TRUE(refused_with(
      cartographer("tl", R"({"y": 0, "tdata": [{"m": 12}]}, {"y": 300, "tdata": [{"d": 1}]})"), "256x256"));
  EXPECT_TRUE(refused_with(cartographer("tl", R"({"y": 0, "tdata": [{"t": 31}]})"), "the map has -1", {3}));
}

TEST(Importing, OtherKindsOfFileAreAnUnknownFormat) {
  using namespace std::string_literals;
  for (const std::string& text :
       {""s, " \n"s, R"(<?xml version="1.0"?><map><layer name="cells"/></map>)"s, "#####\n#<.>#\n#####\n"s,
        "{..#\n"s, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s, "RIFF\4\0\0\0WAVE"s, "1,1,0\n0,1,1\n"s, "42"s, "{}"s,
        R"({"format": 3, "layers": []})"s, R"({"regions": ["north", "south"]})"s, R"({"rects": 4})"s,
        R"({"cells": [{"source": ""}], "settings": {}})"s}) {
    EXPECT_TRUE(refused_with(text, "map.json: Unknown format. The known formats are Grid Cartographer"))
        << text;
  }
}

TEST(Importing, ADamagedMapsErrorGivesTheLine) {
  for (const char* text : {"{\n\"rects\": [{\"x\": 0, \"y", "{\"cell_bit\": {}\n\"cells\": []}",
                           "{\"export\" : {\n\"from\": \"20", "{\n'rects': []}"}) {
    EXPECT_TRUE(refused_with(text, "line 2")) << text;
    EXPECT_FALSE(refused_with(text, "Unknown format")) << text;
  }
}

TEST(Importing, FieldsThatNobodyReadsAreReported) {
  EXPECT_THAT(imported(R"({"rects": [{"x": 0, "y": 0, "w": 2, "h": 1, "tilt": 3}], "moat": 1})").report,
              testing::AllOf(mentions("'tilt' of rooms"), mentions("'moat' of the map")));
  EXPECT_THAT(imported(R"({"settings": {}, "cells": [[2, 2]], "wandering_monsters": {}})").report,
              mentions("'wandering_monsters'"));
  EXPECT_THAT(
      imported(cartographer("tl", R"({"y": 0, "tdata": [{"t": 31}, {"t": 31, "snip": "tl"}]})")).report,
      mentions("'snip' of tiles (1), at 1,0"));
}

}  // namespace
}  // namespace delvewick::importers
