#include "game/designer/adventure/script_words.h"

#include <algorithm>

#include "engine/level_file/action_json.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

using story::IdSort;
using story::NameKind;

constexpr auto all_verb_words = std::to_array<VerbWords>({
    {TriggerVerb::set, "Turn on", "a flag, or set a counter", "to"},
    {TriggerVerb::clear, "Turn off", "a flag"},
    {TriggerVerb::toggle, "Toggle", "a flag, as a lever does"},
    {TriggerVerb::add, "Count up", "a flag, or down", "by"},
    {TriggerVerb::say, "Say", "a line in the log"},
    {TriggerVerb::event, "Start the event", "talk, or pages with choices"},
    {TriggerVerb::journal, "Write in the journal", "a clue or a note"},
    {TriggerVerb::quest, "Give the quest", "or move it on a step"},
    {TriggerVerb::finish, "Finish the quest", "as a success"},
    {TriggerVerb::close, "Close the quest", "as a failure"},
    {TriggerVerb::ending, "End the game with", "one of its endings"},
    {TriggerVerb::give, "Give", "an item", "count"},
    {TriggerVerb::take, "Take", "an item", "count"},
    {TriggerVerb::gold, "Give gold", "or take it, with a minus", "coins", 50},
    {TriggerVerb::experience, "Give experience", "to each hero", "points", 100},
    {TriggerVerb::loot, "Give loot", "random items of the depth", "items"},
    {TriggerVerb::relics, "Offer relics", "to choose one from"},
    {TriggerVerb::fight, "Fight", "several make the ranks of one fight", "count"},
    {TriggerVerb::wake, "Wake monsters", "nearby or everywhere"},
    {TriggerVerb::dismiss, "Remove monsters", "from the room"},
    {TriggerVerb::hurt, "Hurt", "but never kill", "percent", 20},
    {TriggerVerb::heal, "Heal", "hit points", "percent", 50},
    {TriggerVerb::restore, "Restore spell points", "", "percent", 50},
    {TriggerVerb::status, "Give the status", "such as poison"},
    {TriggerVerb::cure, "Cure", "an ailment"},
    {TriggerVerb::raise, "Raise", "an attribute, for good"},
    {TriggerVerb::enchant, "Enchant", "what is worn or held"},
    {TriggerVerb::bless, "Bless with", "light or the like, for a time", "turns", 200},
    {TriggerVerb::cast, "Cast", "a spell on the party"},
    {TriggerVerb::spring, "Spring the trap", "which can kill"},
    {TriggerVerb::reveal, "Reveal the map", "around the party", "cells", 8},
    {TriggerVerb::mark, "Mark on the map", "the nearest stairs, key or the like"},
    {TriggerVerb::service, "Open the service", "in town"},
    {TriggerVerb::may_set, "Its event may set", "a flag: this only tells the proof"},
});

constexpr int most_gold_compared = 1'000'000;

constexpr auto all_name_words = std::to_array<NameWords>({
    {NameKind::flag, "A flag", "is on", "is off", "", largest_count},
    {NameKind::quest, "A quest is open", "is open", "is not open"},
    {NameKind::step, "A quest is at a step", "is the step", "is not the step"},
    {NameKind::finished, "A quest is finished", "is finished", "is not finished"},
    {NameKind::closed, "A quest has failed", "has failed", "has not failed"},
    {NameKind::knows, "The journal has an entry", "is in the journal", "is not in the journal"},
    {NameKind::seen, "An event has been seen", "has been seen", "has not been seen"},
    {NameKind::beaten, "A boss is beaten", "is beaten", "is not beaten"},
    {NameKind::goal, "The goal is carried", "is carried", "is not carried", "The goal"},
    {NameKind::item, "An item is carried", "is carried", "is not carried", "", 999},
    {NameKind::gold, "The party's gold", "", "", "Gold", most_gold_compared},
    {NameKind::hero_class, "A class is in the party", "is in the party", "is not in the party", "", 6},
    {NameKind::race, "A race is in the party", "is in the party", "is not in the party", "", 6},
    {NameKind::hero, "A hero is in the party", "is in the party", "is not in the party"},
    {NameKind::best, "The best hero's attribute", "", "", "", 99},
    {NameKind::relic, "A relic is held", "is held", "is not held"},
    {NameKind::health, "The party's health", "", "", "Health in percent", 100},
    {NameKind::fallen, "Fallen heroes", "", "", "Fallen heroes", 6},
    {NameKind::wipes, "Times wiped out", "", "", "Times wiped out", 999},
    {NameKind::depth, "This floor's number", "", "", "This floor", 9999},
    {NameKind::deepest, "The deepest floor reached", "", "", "The deepest floor", 9999},
    {NameKind::theme, "This floor's theme", "is the theme", "is not the theme"},
    {NameKind::district, "This floor's district", "is the district", "is not the district"},
    {NameKind::service, "A town service is open", "is open", "is not open"},
    {NameKind::ending, "An ending is chosen", "is the ending", "is not the ending"},
});

constexpr NameWords key_name_words{NameKind::flag, "A key", "is held", "is not held"};

std::vector<KnownName> known_words(std::span<const std::string_view> ids) {
  std::vector<KnownName> known;
  known.reserve(ids.size());
  for (const std::string_view id : ids) known.push_back({std::string{id}, spaced(id)});
  return known;
}

/// The story's own entries come last, and the newest is the likeliest to be meant.
const KnownName& likeliest_name(const std::vector<KnownName>& names, std::optional<IdSort> sort) {
  constexpr std::array of_story{IdSort::event, IdSort::quest, IdSort::entry, IdSort::service, IdSort::ending};
  return std::ranges::count(of_story, sort) > 0 ? names.back() : names.front();
}

std::string text_among(std::span<const KnownName> names, std::string_view id) {
  const auto found = std::ranges::find(names, id, &KnownName::id);
  return found == names.end() ? spaced(id) : found->text;
}

std::string subject_of_action(const TriggerAction& action, const KnownNames& known) {
  if (action.verb == TriggerVerb::say) return fmt::format(R"("{}")", action.text);
  return picks_subject(action.verb) ? text_among(subjects_of(action.verb, known), action.text)
                                    : spaced(action.text);
}

}  // namespace

std::span<const VerbWords> verb_table() { return all_verb_words; }

const VerbWords& words_of(TriggerVerb verb) {
  return *std::ranges::find(all_verb_words, verb, &VerbWords::verb);
}

bool is_offered(TriggerVerb verb, const KnownNames& known, NameScope scope) {
  // An adventure keeps these up to date by itself.
  return verb != TriggerVerb::may_set || (scope == NameScope::level && !known.has_adventure());
}

bool names_flag(TriggerVerb verb) { return changes_flag(verb) || verb == TriggerVerb::may_set; }

bool picks_subject(TriggerVerb verb) {
  return story::sort_named_by(verb) || verb == TriggerVerb::mark || verb == TriggerVerb::wake ||
         verb == TriggerVerb::dismiss;
}

std::vector<KnownName> subjects_of(TriggerVerb verb, const KnownNames& known) {
  if (verb == TriggerVerb::mark) return known_words(mark_subjects);
  if (verb == TriggerVerb::wake) return {{"room", "in this room"}, {"level", "on the whole floor"}};
  if (verb == TriggerVerb::dismiss) return {{"room", "in this room"}};
  std::vector<KnownName> subjects;
  if (verb == TriggerVerb::fight)
    subjects.push_back({std::string{story::any_wanderers}, "wandering monsters"});
  if (verb == TriggerVerb::cure) subjects.push_back({std::string{story::every_ailment}, "every ailment"});
  if (const auto sort = story::sort_named_by(verb))
    std::ranges::copy(known.of(*sort), std::back_inserter(subjects));
  return subjects;
}

std::vector<KnownName> steps_of(std::string_view quest, const KnownNames& known) {
  const std::string start = std::string{quest} + '.';
  std::vector<KnownName> steps;
  for (const KnownName& step : known.of(IdSort::step)) {
    if (step.id.starts_with(start)) steps.push_back({step.id.substr(start.size()), step.text});
  }
  return steps;
}

JsonTree new_action(TriggerVerb verb, const KnownNames& known) {
  TriggerAction action{
      .verb = verb, .amount = words_of(verb).first_amount, .is_for_hero = is_for_one_by_default(verb)};
  if (names_flag(verb)) action.text = known.unused_flag();
  if (verb == TriggerVerb::say) action.text = "Something stirs.";
  if (picks_subject(verb)) {
    const std::vector<KnownName> subjects = subjects_of(verb, known);
    if (subjects.empty()) return {};
    action.text = likeliest_name(subjects, story::sort_named_by(verb)).id;
  }
  if (verb == TriggerVerb::quest) {
    const std::vector<KnownName> steps = steps_of(action.text, known);
    if (steps.empty()) return {};
    action.step = steps.front().id;
  }
  return JsonTree{action_list({&action, 1})}.items().front();
}

std::string action_in_words(const TriggerAction& action, const KnownNames& known) {
  const VerbWords& words = words_of(action.verb);
  const AmountField* amount = amount_field_of(action.verb);
  std::string text{words.text};
  if (amount != nullptr && amount->name.empty()) {
    if (!words.amount.empty()) text += fmt::format(": {} {}", action.amount, words.amount);
  } else {
    text += ' ' + subject_of_action(action, known);
    if (amount != nullptr && action.amount != 1) text += fmt::format(" ({} {})", words.amount, action.amount);
  }
  if (action.verb == TriggerVerb::quest) text += ": " + text_among(steps_of(action.text, known), action.step);
  return action.is_for_hero ? text + ", for one hero" : text;
}

std::span<const NameWords> name_table() { return all_name_words; }

const NameWords& words_of(const std::string& name, const KnownNames& known, NameScope scope) {
  if (scope == NameScope::level) return known.has_key(name) ? key_name_words : all_name_words.front();
  return *std::ranges::find(all_name_words, story::parse_name(name).kind, &NameWords::kind);
}

std::vector<KnownName> names_of_kind(NameKind kind, const KnownNames& known, NameScope scope) {
  std::vector<KnownName> names;
  if (kind == NameKind::flag) {
    std::ranges::copy(known.flags(scope), std::back_inserter(names));
    if (scope == NameScope::level) std::ranges::copy(known.keys(), std::back_inserter(names));
    std::erase_if(names, [](const KnownName& name) { return !can_be_in_condition(name.id); });
  } else if (const auto sort = story::sort_named_by(kind)) {
    for (const KnownName& name : known.of(*sort))
      names.push_back({fmt::format("{}.{}", name_of(kind), name.id), name.text, name.note});
  }
  return names;
}

std::optional<ConditionRow> new_row(const NameWords& words, const KnownNames& known, NameScope scope) {
  ConditionRow row{std::string{name_of(words.kind)}, words.on.empty() ? RowTest::at_least : RowTest::on};
  if (!words.noun.empty()) return row;
  const std::vector<KnownName> names = names_of_kind(words.kind, known, scope);
  if (names.empty()) return std::nullopt;
  row.name = likeliest_name(names, story::sort_named_by(words.kind)).id;
  return row;
}

std::string_view test_in_words(RowTest test, const NameWords& words) {
  if (test == RowTest::on) return words.on.empty() ? "is above 0" : words.on;
  if (test == RowTest::off) return words.off.empty() ? "is 0" : words.off;
  constexpr auto comparisons = names("", "", "at least", "at most", "exactly", "other than");
  return comparisons[static_cast<std::size_t>(test)];
}

std::string subject_in_words(const std::string& name, const KnownNames& known, NameScope scope) {
  const NameWords& words = words_of(name, known, scope);
  if (!words.noun.empty()) return std::string{words.noun};
  if (const auto sort = story::sort_named_by(words.kind))
    return known.text_of(*sort, story::parse_name(name).subject);
  return &words == &key_name_words ? text_among(known.keys(), name) : spaced(name);
}

std::string condition_in_words(std::string_view condition, const KnownNames& known, NameScope scope) {
  const std::optional<ConditionRows> rows = rows_of_condition(condition);
  if (!rows) return std::string{condition};
  std::string text;
  for (const ConditionRow& row : rows->rows) {
    if (!text.empty()) text += rows->needs_all ? " and " : " or ";
    const std::string subject = subject_in_words(row.name, known, scope);
    const std::string_view test = test_in_words(row.test, words_of(row.name, known, scope));
    text += row.compares() ? fmt::format("{} is {} {}", subject, test, row.number)
                           : fmt::format("{} {}", subject, test);
  }
  return text;
}

std::optional<std::string> condition_fault(std::string_view condition, const KnownNames& known,
                                           NameScope scope) {
  const Result<Expression> parsed = Expression::parse(condition, "name");
  if (!parsed) return parsed.error().message;
  for (const std::string& name : parsed->names()) {
    if (name.size() > longest_flag_name)
      return fmt::format("a name is past the limit of {} bytes", longest_flag_name);
    const NameKind kind = words_of(name, known, scope).kind;
    if (scope == NameScope::quest_end && !story::is_followed_by_proof(kind))
      return fmt::format("a quest cannot close by '{}', since the proof cannot follow it", name);
    const auto sort = story::sort_named_by(kind);
    const std::string_view subject = story::parse_name(name).subject;
    if (sort && std::ranges::count(known.of(*sort), subject, &KnownName::id) == 0)
      return fmt::format("there is no {} '{}'", name_of(*sort), subject);
  }
  return std::nullopt;
}

}  // namespace delvewick::designer
