#pragma once

#include "game/designer/forms/form.h"

namespace delvewick::game {
struct Content;
}

// Forms for the parts that monsters and items share: effects, powers and passives. docs/content.md has their
// fields.
namespace delvewick::designer {

/// The ids that those forms offer.
struct ContentOptions {
  ContentOptions() = default;
  explicit ContentOptions(const game::Content& content);

  NameOptions monsters;
  NameOptions items;
  NameOptions statuses;
  NameOptions skills;
  NameOptions themes;
  NameOptions heroes;
};

/// For the text of a new entry, which must be valid JSON.
JsonTree entry_from_text(std::string_view json);

/// One of each effect, as it is added to a list.
const std::vector<NewEntry>& new_effects();

bool effect_rows(JsonTree& entry, const FormField& field, const ContentOptions& options);
/// Its `aim` and `effects`.
bool power_rows(JsonTree& entry, const ContentOptions& options);
/// Its `only` and `also`.
bool rare_power_rows(JsonTree& entry, const ContentOptions& options);
/// Its `if`, folded away.
bool fight_condition_rows(JsonTree& entry, const ContentOptions& options);
bool cooldown_rows(JsonTree& entry);
/// What it resists, is weak to and is immune to.
bool defence_rows(JsonTree& entry, const ContentOptions& options);
/// Its modifiers, reactions, rules and skills.
bool passive_rows(JsonTree& entry, const ContentOptions& options);

}  // namespace delvewick::designer
