#include "engine/core/json_peek.h"

#include <gmock/gmock.h>

#include "engine/core/json_parser.h"

namespace delvewick {
namespace {

TEST(JsonPeek, AnOutlineKeepsOnlyTheTopLevel) {
  EXPECT_EQ(
      or_throw(outline_of_json(R"({"a": [1, {"b": "]\"}"}], /* [ */"c": "{", "d": {"e": [/* ] */]}})")).text,
      R"({"a":[],"c":"{","d":{}})");
}

TEST(JsonPeek, AFaultInALaterListHidesNeitherTheFormatNorTheVersion) {
  const std::string text = R"({"format": "a", "version": 7, "list": [1 2], "width": 3})";
  EXPECT_EQ(declared_format(text), "a");
  EXPECT_EQ(declared_version(text, "a"), 7);
  EXPECT_EQ(declared_version(text, "b"), 0);
  peek_at_json(text, "", [](JsonNode) { ADD_FAILURE() << "'width' would seem to be missing"; });
}

TEST(JsonPeek, FindsTheFormatHoweverItIsTyped) {
  EXPECT_EQ(declared_format("// mine\r\n{\"plan\": {\"format\": \"inner\"}, \" Format\": \"OUTER \",}"),
            "outer");
}

TEST(JsonPeek, FindsNoFormatUnlessTheRootIsAnObject) {
  for (const char* text : {"", "{}", R"([{"format": "a"}])", R"({"format": "a")", R"({"format": ["a"]})",
                           R"({"format": "a\)", R"({"format": "a", "list": [1,)", "}}]/*"})
    EXPECT_EQ(declared_format(text), "") << text;
}

}  // namespace
}  // namespace delvewick
