#include "game/content/item_kinds.h"
#include "game/designer/forms/thing_forms.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

using game::Category;

constexpr int largest_item_number = 100'000;
constexpr int deepest_item_depth = 9999;

Category category_of_item(const JsonTree& item) {
  return from_name<Category>(item["category"].name_or()).value_or(Category::goal);
}

bool is_only_used(Category category) {
  return category == Category::potion || category == Category::scroll || category == Category::wand ||
         category == Category::oil;
}

bool needs_charges(const JsonTree& item) {
  const Category category = category_of_item(item);
  return !item["use"].is_null() && (category == Category::wand || slot_for(category).has_value());
}

JsonTree with_item_use(JsonTree item, bool is_usable) {
  static const JsonTree healing =
      entry_from_text(R"({"aim": "ally", "effects": [{"effect": "heal", "dice": "2d8"}]})");
  if (!is_usable || item["use"].is_null()) item = item.with("use", is_usable ? healing : JsonTree{});
  return needs_charges(item) ? item.with("charges", item["charges"].text_or("3")) : item.without("charges");
}

bool category_row(JsonTree& item) {
  NameOptions categories = options_of<Category>();
  categories[index_of(Category::goal)] = {"goal", "quest item", "It is only carried."};
  categories.erase(categories.begin() + index_of(Category::gold));
  JsonTree chosen = item;
  if (category_of_item(item) == Category::goal) chosen = item.with("category", "goal");
  if (!name_row(chosen, required({"category", "Kind"}), categories)) return false;
  item = with_item_category(item, chosen["category"].name_or());
  return true;
}

bool weapon_rows(JsonTree& item, const ContentOptions& options) {
  bool changed = dice_row(item, required({"damage", "Damage"}));
  changed |= name_row(item, {"element", "Element"}, options_of<game::Element>(), "physical");
  changed |= tick_row(item, {"reach", "Reach", "It strikes from the back row, and any rank."});
  changed |= name_row(item, {"bane", "Bane of", "Double damage."}, options_of<game::Family>());
  changed |= effect_rows(item, {"on_hit", "On a hit"}, options);
  return changed;
}

bool wearing_rows(JsonTree& item, const ContentOptions& options) {
  heading("While it is worn");
  bool changed = name_row(item, {"needs", "Needs training in"}, options_of<game::Training>(), "Nothing");
  changed |= object_rows(item, "stats", [](JsonTree& stats) {
    bool raised = number_row(stats, {"armour", "Armour"}, {-20, 20});
    raised |= number_row(stats, {"attack", "Bonus to hit"}, {-20, 20});
    raised |= number_row(stats, {"damage", "Bonus damage"}, {-20, 20});
    raised |= number_row(stats, {"speed", "Speed"}, {-20, 20});
    return raised;
  });
  changed |= defence_rows(item, options);
  changed |= names_row(item, {"blessings", "Gives the party"}, options_of<game::Blessing>());
  return changed;
}

bool lamp_rows(JsonTree& item) {
  bool changed = number_row(item, required({"radius", "Lights cells"}), {1, 9, 4});
  changed |=
      number_row(item, {"fuel", "Burns for turns", "With 0 it never goes out."}, {0, largest_item_number});
  changed |= tick_row(item, {"refillable", "Takes oil"});
  return changed;
}

bool item_use_rows(JsonTree& item, const ContentOptions& options) {
  heading("When it is used");
  bool changed = false;
  if (bool is_usable = !item["use"].is_null(); !is_only_used(category_of_item(item))) {
    row_label("Can be used");
    changed = ImGui::Checkbox("##usable", &is_usable);
    if (changed) item = with_item_use(item, is_usable);
    if (!is_usable) return changed;
  }
  if (needs_charges(item)) changed |= dice_row(item, required({"charges", "Charges"}));
  changed |= object_rows(item, "use", [&](JsonTree& use) {
    bool altered = power_rows(use, options);
    altered |= folded_rows("Side effects", [&] { return rare_power_rows(use, options); });
    return altered;
  });
  return changed;
}

bool whereabouts_rows(JsonTree& item, const ContentOptions& options) {
  heading("Where else it turns up");
  bool changed =
      number_row(item, {"weight", "As random loot", "0 is never, 5 is rare and 30 is common."}, {0, 1000});
  if (item["weight"].int_or(0) > 0) {
    changed |= number_row(item, {"first_depth", "From floor"},
                          {1, item["last_depth"].int_or(deepest_item_depth), 1});
    const int first = item["first_depth"].int_or(1);
    changed |= optional_number_row(item, {"last_depth", "To floor"}, {first, deepest_item_depth, first});
    changed |= name_row(item, {"theme", "Only in"}, options.themes, "Any theme");
  }
  changed |= optional_number_row(item, {"sold_from", "In the shop", "Once the party has been this deep."},
                                 {0, deepest_item_depth});
  return changed;
}

bool rare_item_rows(JsonTree& item, const ContentOptions& options) {
  const Category category = category_of_item(item);
  bool changed = false;
  // Only these have an icon for what is not yet identified.
  if (category == Category::ring || (is_only_used(category) && category != Category::oil))
    changed |= text_row(item, {"guise", "Until identified"}, "Cloudy potion");
  changed |= text_row(item, {"glyph", "Letter", "One letter, for text maps."});
  if (!slot_for(category)) return changed;
  changed |= number_row(item, {"regeneration", "Heals each round"}, {});
  changed |= tick_row(item, {"rusts", "Rusts"});
  changed |= tick_row(item, {"cursed", "Cursed"});
  changed |= passive_rows(item, options);
  return changed;
}

}  // namespace

JsonTree with_item_category(const JsonTree& item, const std::string& category) {
  JsonTree changed = item.with("category", category).without("guise");
  const Category kind = category_of_item(changed);
  const auto drop = [&](std::initializer_list<const char*> fields) {
    for (const char* field : fields) changed = changed.without(field);
  };
  drop({"damage", "element", "reach", "bane", "on_hit", "radius", "fuel", "refillable"});
  if (!slot_for(kind)) {
    drop({"needs", "stats", "blessings", "regeneration", "rusts", "cursed", "rules", "resists", "weak_to",
          "immune_to", "skills", "modifiers", "reactions"});
  }
  if (kind == Category::weapon) changed = changed.with("damage", "1d8");
  if (kind == Category::light) changed = changed.with("radius", 4);
  const bool keeps_use = kind != Category::light && kind != Category::goal && !item["use"].is_null();
  return with_item_use(changed, is_only_used(kind) || keeps_use);
}

bool item_rows(JsonTree& item, const ContentOptions& options) {
  bool changed = long_text_row(item, required({"description", "Description"}));
  changed |= category_row(item);
  changed |=
      number_row(item, required({"price", "Price", "With 0 it cannot be sold."}), {0, largest_item_number});
  const Category category = category_of_item(item);
  if (category == Category::weapon) changed |= weapon_rows(item, options);
  if (slot_for(category)) changed |= wearing_rows(item, options);
  changed |= category == Category::light ? lamp_rows(item) : item_use_rows(item, options);
  changed |= whereabouts_rows(item, options);
  changed |= more_rows([&] { return rare_item_rows(item, options); });
  return changed;
}

}  // namespace delvewick::designer
