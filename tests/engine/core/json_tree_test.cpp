#include "engine/core/json_tree.h"

#include <gmock/gmock.h>

namespace delvewick {
namespace {

JsonTree typed_tree() {
  return JsonTree::parse(R"({" Level ": "3", "note": [1, null], "boss": "TRUE", /* why */ })").value();
}

TEST(JsonTree, ReadsWhatPeopleType) {
  EXPECT_EQ(typed_tree()["level"].int_or(1), 3);
  EXPECT_TRUE(typed_tree()["boss"].bool_or(false));
  EXPECT_EQ(typed_tree()["missing"]["deeper"].int_or(7), 7);
}

TEST(JsonTree, AnEditKeepsTheOrderTheOtherFieldsAndTheOriginal) {
  const JsonTree before = typed_tree();
  const JsonTree after = before.with("level", 4).without("boss").with("name", "Newt");
  EXPECT_EQ(after.to_value().compact_text(), R"({" Level ": 4, "note": [1, null], "name": "Newt"})");
  EXPECT_EQ(before, typed_tree());
  EXPECT_NE(before, after);
}

TEST(JsonTree, AListSurvivesBeingTakenApart) {
  const JsonTree note = typed_tree()["note"];
  EXPECT_THAT(note.items(), testing::ElementsAre(JsonTree{1}, JsonTree{}));
  EXPECT_EQ(JsonTree::of(note.items()), note);
}

}  // namespace
}  // namespace delvewick
