#include <gmock/gmock.h>

#include "engine/core/geometry.h"
#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using ExampleRecord = std::pair<int, Direction>;

ExampleRecord read_sample(JsonNode root) {
  return {root["width"].as_int(1, 99), root["side"].as<Direction>()};
}

Result<ExampleRecord> parse_sample(std::string text) {
  Warnings warnings;
  return read_json(std::move(text), "a.json", warnings, read_sample);
}

TEST(JsonReader, AcceptsWhatPeopleType) {
  for (const char* text : {
           R"({"width": 24, "side": "east"})",
           R"({"width": 24.0, "side": "east",})",
           R"({"width": " 24 ", "side": " East "})",
           R"({" Width": 24, "SIDE": "EAST"})",
           "{\r\n// a \"comment\r\n\"width\": 24, /* ] */ \"side\": \"east\", // last\r\n}",
       }) {
    EXPECT_EQ(or_throw(parse_sample(text)), ExampleRecord(24, Direction::east)) << text;
  }
}

TEST(JsonReader, LeavesCommasAndSlashesInsideTextAlone) {
  Warnings warnings;
  const auto text = read_json(R"(["a,] // \" ,}",])", "a.json", warnings,
                              [](JsonNode root) { return root.items()[0].as_text(); });
  EXPECT_EQ(or_throw(text), R"(a,] // " ,})");
}

TEST(JsonReader, ReadsFilesWithAByteOrderMarkOrInUtf16) {
  const std::u16string_view wide = u"[\"é迷😀\"]";
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char16_t unit : wide) {
    little += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xff)};
  }
  const ScratchFolder folder;
  for (const std::string& bytes : {little, big, std::string{"\xef\xbb\xbf[\"é迷😀\"]"}}) {
    Warnings warnings;
    const auto text = read_json_file(folder.write("a.json", bytes), warnings,
                                     [](JsonNode root) { return root.items()[0].as_text(); });
    EXPECT_EQ(or_throw(text), "é迷😀");
  }
}

TEST(JsonReader, AnErrorGivesTheFileThePlaceAndWhatWasExpected) {
  EXPECT_EQ(error_of(parse_sample(R"({"width": 2.5, "side": "east"})")),
            "a.json: width: expected a whole number from 1 to 99, found 2.5");
  EXPECT_EQ(error_of(parse_sample(R"({"width": 2, "side": "up"})")),
            R"(a.json: side: expected north, east, south or west, found "up")");
  EXPECT_EQ(error_of(parse_sample(R"({"width": 2})")), "a.json: the field 'side' is missing");
  EXPECT_EQ(error_of(parse_sample("[]")), "a.json: expected an object, found a list");
  EXPECT_EQ(error_of(parse_sample(" \n")), "a.json: the file is empty");
  EXPECT_THAT(error_of(parse_sample("{\n\"width\": 2\n\"side\": 1}")), StartsWith("a.json: line 3"));
}

TEST(JsonReader, AnUnknownFieldGetsAWarningWithTheNearestKnownName) {
  Warnings warnings;
  const auto read = read_json(R"({"rooms": [{"widht": 3}]})", "a.json", warnings, [](JsonNode root) {
    const JsonNode room = root["rooms"].items()[0];
    return room.int_or("height", 1, 1, 9) + room.int_or("width", 1, 1, 9);
  });
  EXPECT_EQ(or_throw(read), 2);
  EXPECT_THAT(warnings, ElementsAre("a.json: rooms[0]: unknown field 'widht'; the nearest known is 'width'"));
}

TEST(JsonReader, RefusesDeepNestingByName) {
  EXPECT_THAT(error_of(parse_sample(std::string(100000, '['))), HasSubstr("limit of 64 levels"));
}

TEST(JsonReader, RefusesAnotherFormatOrANewerVersion) {
  const auto error_for = [](std::string text) {
    Warnings warnings;
    return error_of(read_json(std::move(text), "a.json", warnings,
                              [](JsonNode root) { return root.expect_format("delvewick-level", 2); }));
  };
  EXPECT_EQ(error_for(R"({"format": "delvewick-level", "version": 1})"), "");
  EXPECT_THAT(error_for(R"({"format": "delvewick-save", "version": 1})"),
              HasSubstr("expected delvewick-level"));
  EXPECT_THAT(error_for(R"({"format": "delvewick-level", "version": 3})"), HasSubstr("newer"));
}

TEST(JsonWriter, PrettyTextHasOneEntryPerLine) {
  const JsonValue document =
      JsonValue::document("sample", 1)
          .set("to", JsonValue::list().push(1).push(2))
          .set("edges",
               JsonValue::list().push(JsonValue::object().set("side", Direction::east).set("open", true)))
          .set_if(false, "hidden", 1);
  EXPECT_EQ(document.pretty_text(), R"({
  "format": "sample",
  "version": 1,
  "to": [1, 2],
  "edges": [
    {"side": "east", "open": true}
  ]
}
)");
  EXPECT_THAT(document.compact_text(), testing::Not(HasSubstr("\n")));
}

}  // namespace
}  // namespace delvewick
