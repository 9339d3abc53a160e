#include <gmock/gmock.h>

#include "engine/core/json_reader.h"
#include "engine/core/json_syntax.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

std::string complaint_about_x(std::string text) {
  Warnings warnings;
  return error_of(
      read_json(std::move(text), "f.json", warnings, [](JsonNode root) { return root["x"].as_int(0, 9); }));
}

TEST(JsonParser, AFieldGivenTwiceIsRefusedHoweverItIsSpelled) {
  for (const char* text :
       {R"({"x": 1, "x": 2})", R"({"x": 1, "\u0078": {"x": 2}})", R"({"x": 1, "x": 2, "x": 3})"})
    EXPECT_EQ(complaint_about_x(text), "f.json: the field 'x' is given twice") << text;
  Warnings warnings;
  EXPECT_THAT(error_of(read_json(R"({"a": 1, "a": 2})", "f.json", warnings,
                                 [](JsonNode root) { return root.entries().size(); })),
              testing::HasSubstr("'a' is given twice"));
}

TEST(JsonParser, RemarksUnderOneUnknownNameAreHarmless) {
  EXPECT_EQ(complaint_about_x(R"({"//": "one", "x": 1, "//": "two", "in": {"x": 2}})"), "");
}

TEST(JsonParser, WhatIsNotUtf8IsToldHowToMend) {
  EXPECT_THAT(complaint_about_x("{\"x\": 1, \"name\": \"caf\xe9\"}"),
              testing::HasSubstr("save the file as UTF-8"));
  EXPECT_THAT(complaint_about_x(std::string{"{\"x\": 1}\n"} + '\0' + "rest"),
              testing::HasSubstr("line 2: a zero byte"));
}

TEST(JsonParser, TooManyValuesAreRefusedBeforeAnyIsBuilt) {
  EXPECT_THAT(complaint_about_x('[' + std::string(most_json_values, ',')),
              testing::HasSubstr("limit of 3000000 values"));
}

TEST(JsonParser, TooManyFieldsAreRefused) {
  std::string text = "{";
  for (int field = 0; field <= 10'000; ++field) text += fmt::format(R"("{}": 0,)", field);
  EXPECT_THAT(complaint_about_x(text + '}'), testing::HasSubstr("limit of 10000 fields"));
}

TEST(JsonParser, AWarningDoesNotRepeatAHugeName) {
  Warnings warnings;
  read_json(R"({"x": 1, ")" + std::string(100'000, 'y') + R"(": 2})", "f.json", warnings,
            [](JsonNode root) { return root["x"].as_int(0, 9); });
  EXPECT_THAT(warnings, testing::ElementsAre(testing::SizeIs(testing::Lt(200))));
}

}  // namespace
}  // namespace delvewick
