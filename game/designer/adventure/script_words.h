#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json_tree.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/editing/condition_rows.h"

// The plain words for every action and every kind of name in a condition, and what each may name. The forms
// and the trial's log are driven by these two tables.
namespace delvewick::designer {

struct VerbWords {
  TriggerVerb verb;
  std::string_view text;
  std::string_view help;
  /// The label of its amount, if it has one, and what a new action gets.
  std::string_view amount;
  int first_amount = 1;
};

/// In the order in which a list offers them.
std::span<const VerbWords> verb_table();
const VerbWords& words_of(TriggerVerb verb);

bool is_offered(TriggerVerb verb, const KnownNames& known, NameScope scope);
bool names_flag(TriggerVerb verb);
/// Whether one of `subjects_of` follows the verb, and not a flag, words or a number.
bool picks_subject(TriggerVerb verb);
std::vector<KnownName> subjects_of(TriggerVerb verb, const KnownNames& known);
/// Their ids lack the quest's.
std::vector<KnownName> steps_of(std::string_view quest, const KnownNames& known);

/// One that the readers accept, or null if there is nothing yet for it to name.
JsonTree new_action(TriggerVerb verb, const KnownNames& known);
std::string action_in_words(const TriggerAction& action, const KnownNames& known);

struct NameWords {
  story::NameKind kind;
  /// In the list that adds a row.
  std::string_view text;
  /// What follows the subject if it is not 0, and if it is. Empty for a name that is only compared.
  std::string_view on;
  std::string_view off;
  /// The subject, if the name has none of its own.
  std::string_view noun;
  /// The most that it is compared with, or 0 if it is only true or false.
  int most = 0;
};

std::span<const NameWords> name_table();
/// A level's conditions have only flags and keys, whatever their names.
const NameWords& words_of(const std::string& name, const KnownNames& known, NameScope scope);

/// The whole names of that kind, such as "item.rope".
std::vector<KnownName> names_of_kind(story::NameKind kind, const KnownNames& known, NameScope scope);
/// Nothing if there is nothing yet for it to name.
std::optional<ConditionRow> new_row(const NameWords& words, const KnownNames& known, NameScope scope);

/// Such as "is on" or "is at least".
std::string_view test_in_words(RowTest test, const NameWords& words);
std::string subject_in_words(const std::string& name, const KnownNames& known, NameScope scope);
/// Such as "sluice is on and the party has Rope".
std::string condition_in_words(std::string_view condition, const KnownNames& known,
                               NameScope scope = NameScope::story);

/// Why the condition will not do there, or nothing.
std::optional<std::string> condition_fault(std::string_view condition, const KnownNames& known,
                                           NameScope scope);

}  // namespace delvewick::designer
