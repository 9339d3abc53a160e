#include <gmock/gmock.h>

#include "engine/level_file/action_json.h"
#include "game/content/story_ids.h"
#include "game/designer/adventure/script_words.h"
#include "tests/game/designer/wiring_fixture.h"

namespace delvewick::designer {
namespace {

KnownNames names_of_standard_game() { return {players_world().content, nullptr, {}, Level{}, 0}; }

story::KnownIds ids_of_standard_game() {
  story::KnownIds ids = game::game_ids(players_world().content);
  ids.add_all_of(*players_world().content.story);
  return ids;
}

TEST(ScriptForms, OfferEveryActionThatTheReadersAcceptAndOnlyIdsThatTheyKnow) {
  const KnownNames known = names_of_standard_game();
  const story::KnownIds ids = ids_of_standard_game();
  EXPECT_EQ(verb_table().size(), count_of<TriggerVerb>);
  for (const TriggerVerb verb : every<TriggerVerb>()) {
    SCOPED_TRACE(name_of(verb));
    ASSERT_EQ(std::ranges::count(verb_table(), verb, &VerbWords::verb), 1);
    EXPECT_TRUE(is_offered(verb, known, NameScope::level));
    const AmountField* amount = amount_field_of(verb);
    EXPECT_EQ(!words_of(verb).amount.empty(), amount != nullptr && amount->low < amount->high);

    const auto expect_accepted = [&](const JsonTree& action) {
      Warnings warnings;
      const auto read =
          or_throw(read_json(JsonTree::of({action}).pretty_text(), "test", warnings, read_actions));
      EXPECT_EQ(read.at(0).verb, verb);
      EXPECT_EQ(ids.fault_of(read.at(0)), std::nullopt);
      EXPECT_THAT(warnings, testing::IsEmpty());
    };
    const JsonTree fresh = new_action(verb, known);
    expect_accepted(fresh);
    if (verb == TriggerVerb::quest) continue;
    for (const KnownName& subject : subjects_of(verb, known))
      expect_accepted(fresh.with(name_of(verb), subject.id));
  }
}

TEST(ScriptForms, OfferEveryKindOfNameInACondition) {
  const KnownNames known = names_of_standard_game();
  const story::KnownIds ids = ids_of_standard_game();
  for (const story::NameKind kind : every<story::NameKind>()) {
    SCOPED_TRACE(name_of(kind));
    ASSERT_EQ(std::ranges::count(name_table(), kind, &NameWords::kind), 1);
    if (kind == story::NameKind::flag) continue;
    const auto row =
        new_row(*std::ranges::find(name_table(), kind, &NameWords::kind), known, NameScope::story);
    ASSERT_TRUE(row);
    EXPECT_EQ(story::parse_name(row->name).kind, kind);
    EXPECT_EQ(ids.fault_of(or_throw(Expression::parse(condition_of_rows({{*row}}), "name"))), std::nullopt);
  }
  EXPECT_EQ(condition_in_words("class.thief and gold>9", known, NameScope::story),
            "Thief is in the party and Gold is at least 10");
  EXPECT_THAT(condition_fault("item.moon", known, NameScope::story),
              testing::Optional(testing::HasSubstr("no item")));
  EXPECT_THAT(condition_fault("a and", known, NameScope::level),
              testing::Optional(testing::HasSubstr("found the end")));
  EXPECT_TRUE(condition_fault("gold > 1", known, NameScope::quest_end));
}

TEST(ScriptForms, RowsMeanWhatTheirConditionMeans) {
  for (const char* text : {"a", "!a && B", "a or not b", "a>1 and b<2", "a>=2 || b<=0", "a==1 and b!=2"}) {
    const Expression written = or_throw(Expression::parse(text, "flag"));
    const Expression again =
        or_throw(Expression::parse(condition_of_rows(rows_of_condition(text).value()), "flag"));
    for (int values = 0; values < 16; ++values) {
      Progress progress;
      progress.set({"a"}, values % 4);
      progress.set({"b"}, values / 4);
      EXPECT_EQ(progress.satisfies(again), progress.satisfies(written)) << text << ' ' << values;
    }
  }
  for (const char* text :
       {"a and b or c", "not (a or b)", "a > b", "2 < a", "not a > 1", "not not a", "a > 0.5", "1", "a and"})
    EXPECT_EQ(rows_of_condition(text), std::nullopt) << text;
}

}  // namespace
}  // namespace delvewick::designer
