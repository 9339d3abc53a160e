#include "engine/core/json_parser.h"

#include <gmock/gmock.h>

#include "engine/core/json_reader.h"
#include "engine/core/text.h"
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

TEST(JsonParser, ARepeatedUnknownFieldIsAccepted) {
  EXPECT_EQ(complaint_about_x(R"({"//": "one", "x": 1, "//": "two", "in": {"x": 2}})"), "");
}

TEST(JsonParser, InvalidUtf8GetsAnErrorThatSaysHowToFixIt) {
  EXPECT_THAT(complaint_about_x("{\"x\": 1, \"name\": \"caf\xe9\"}"),
              testing::HasSubstr("save the file as UTF-8"));
  EXPECT_THAT(complaint_about_x(std::string{"{\"x\": 1}\n"} + '\0' + "rest"),
              testing::HasSubstr("line 2, column 1: a zero byte"));
}

TEST(JsonParser, CommentsAndTrailingCommasMayStandAnywhere) {
  for (const char* text :
       {"/***/{/**/\"x\"/**/:/* * / */1/**/,/**/}// end", "{\"y\": [[],/**/],// \xe9\n\"x\": 1,}",
        "{\r// lines end in CR\r\"x\": 1\r}\r", "\xef\xbb\xbf{\"x\": 1}"})
    EXPECT_EQ(complaint_about_x(text), "") << text;
}

TEST(JsonParser, ASyntaxErrorGivesItsPlaceAndWhatWasExpected) {
  EXPECT_EQ(complaint_about_x("{\r\n \"x\": 1\r\n \"y\": 2}"),
            "f.json: line 3, column 2: expected ',' or '}'");
  EXPECT_EQ(complaint_about_x("{'x': 1}"),
            "f.json: line 1, column 2: expected a field's name in double quotes");
  EXPECT_EQ(complaint_about_x("{\"x\": [1"),
            "f.json: line 1, column 9: the file is cut short; expected ',' or ']'");
}

TEST(JsonParser, HalfASurrogatePairIsRefused) {
  for (const char* text : {R"({"x": "\ud83d"})", R"({"x": "\ude00"})", R"({"x": 1, "\ude00": 2})"})
    EXPECT_THAT(complaint_about_x(text), testing::HasSubstr("half of a surrogate pair")) << text;
  EXPECT_EQ(complaint_about_x(R"({"x": 1, "y": "\ud83d\ude00 한 \u0000"})"), "");
}

TEST(JsonParser, NumbersKeepEveryDigitThatFits) {
  JsonDocument document{
      "[18446744073709551615, -9223372036854775808, 0.9868011474609375, 5e-324, 1e-99999999999]", ""};
  std::vector<std::string> numbers;
  for (const JsonNode item : document.root().items()) numbers.push_back(item.as_text());
  EXPECT_THAT(numbers, testing::ElementsAre("18446744073709551615", "-9223372036854775808",
                                            "0.9868011474609375", "5e-324", "0"));
  for (const char* text : {R"({"x": 9e308})", R"({"x": 1e999})"})
    EXPECT_EQ(complaint_about_x(text), "f.json: line 1, column 7: the number is too large");
}

TEST(JsonParser, Utf16NeedsNoMarkButMustBeWhole) {
  using namespace std::string_literals;
  EXPECT_EQ(or_throw(decode_text("[\0\xe9\0]\0"s)), "[é]");
  EXPECT_EQ(error_of(decode_text("\xff\xfe[\0]"s)), "its UTF-16 text is cut short");
  EXPECT_EQ(error_of(decode_text("\xff\xfe[\0\x3d\xd8"s)), "its UTF-16 text is damaged");
  for (const char* only_a_mark : {"", "\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"})
    EXPECT_EQ(or_throw(decode_text(only_a_mark)), "");
}

TEST(JsonParser, TooManyValuesAreRefused) {
  std::string text = "[";
  for (int value = 0; value < most_json_values; ++value) text += "0,";
  EXPECT_THAT(complaint_about_x(text + ']'), testing::HasSubstr("limit of 3000000 values"));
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
