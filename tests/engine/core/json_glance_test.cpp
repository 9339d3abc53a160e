#include "engine/core/json_glance.h"

#include <gmock/gmock.h>

#include "engine/core/json_syntax.h"

namespace delvewick {
namespace {

TEST(JsonGlance, AnOutlineKeepsOnlyTheTopLevel) {
  EXPECT_EQ(outline_of_json(R"({"a": [1, {"b": "]\"}"}], /* [ */"c": "{", "d": {"e": [/* ] */]}})"),
            R"({"a": [],  "c": "{", "d": {}})");
}

TEST(JsonGlance, FindsTheFormatHoweverItIsTyped) {
  EXPECT_EQ(declared_format("// mine\r\n{\"plan\": {\"format\": \"inner\"}, \" Format\": \"OUTER \",}"),
            "outer");
}

TEST(JsonGlance, FindsNoFormatInWhatIsNoObject) {
  for (const char* text : {"", "{}", R"([{"format": "a"}])", R"({"format": "a")", R"({"format": ["a"]})",
                           R"({"format": "a\)", "}}]/*"})
    EXPECT_EQ(declared_format(text), "") << text;
}

}  // namespace
}  // namespace delvewick
