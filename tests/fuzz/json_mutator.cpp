#include "tests/fuzz/json_mutator.h"

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

namespace delvewick::fuzz {
namespace {

using Json = nlohmann::ordered_json;

struct JsonSlot {
  Json* value;
  /// The name of its field, with "[]" added for each enclosing list.
  std::string role;
};

void list_slots(Json& value, const std::string& role, std::vector<JsonSlot>& slots) {
  slots.push_back({&value, role});
  if (value.is_array()) {
    for (Json& item : value) list_slots(item, role + "[]", slots);
  } else if (value.is_object()) {
    for (auto& [name, field] : value.get_ref<Json::object_t&>()) list_slots(field, name, slots);
  }
}

Json parsed(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

// Prefers round numbers, because limits are mostly round and bugs occur at limits.
std::int64_t changed_number(std::int64_t number, Random& dice) {
  constexpr auto edges =
      std::to_array<std::int64_t>({0, 1, 9, 18, 30, 99, 100, 255, 256, 1000, 9999, 10'000, 100'000, 1'000'000,
                                   100'000'000, 1'000'000'000, 0x7fffffff, 0x100000000});
  if (dice.chance(35)) return number % edges.back() + dice.between(-2, 2);
  if (dice.chance(25)) return dice.below(12);
  if (dice.chance(10)) return number ^ (std::int64_t{1} << dice.below(24));
  const std::int64_t edge = dice.pick(edges);
  return dice.chance(12) ? -edge : edge;
}

std::string changed_text(std::string text, Random& dice) {
  constexpr std::string_view letters = "#.x0159 +-|'\"/d,>BMC$!FT^~sS*p{}";
  constexpr std::array oddities{"",    " ",      "../x", "100d1000+100000", "1d1-100000", "0",
                                "1e9", "\u7f60", "null"};
  if (text.empty() || dice.chance(25)) return dice.pick(oddities);
  if (dice.chance(10)) return text + text;
  const char letter = dice.chance(50) ? dice.pick(text) : dice.pick(letters);
  dice.pick(text) = letter;
  return text;
}

void change_in_place(Json& value, Random& dice) {
  if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_number_integer()) {
    value = changed_number(value.get<std::int64_t>(), dice);
  } else if (value.is_string()) {
    value = changed_text(value.get<std::string>(), dice);
  } else if (value.is_structured() && !value.empty()) {
    const auto child = std::next(value.begin(), dice.below(static_cast<int>(value.size())));
    if (value.is_array() && dice.chance(50)) {
      value.insert(child, dice.chance(85) ? 1 : 8, *child);
    } else if (dice.chance(85)) {
      value.erase(child);
    } else {
      value.clear();
    }
  }
}

}  // namespace

struct JsonMutator::Dictionary {
  std::map<std::string, std::vector<Json>> values_by_role;

  std::optional<Json> any(const std::string& role, Random& dice) const {
    const auto values = values_by_role.find(role);
    if (values == values_by_role.end()) return std::nullopt;
    return std::make_optional<Json>(dice.pick(values->second));
  }

  void change(const JsonSlot& slot, Random& dice) const {
    Json& value = *slot.value;
    if (dice.chance(3)) {
      const auto other =
          std::next(values_by_role.begin(), dice.below(static_cast<int>(values_by_role.size())));
      value = dice.pick(other->second);
      return;
    }
    const bool borrows = dice.chance(value.is_number() ? 15 : 55);
    const std::optional<Json> other =
        borrows ? any(slot.role + (value.is_array() ? "[]" : ""), dice) : std::nullopt;
    if (!other) {
      change_in_place(value, dice);
    } else if (value.is_array()) {
      value.push_back(*other);
    } else if (value.is_object() && other->is_object() && !other->empty() && dice.chance(70)) {
      const auto field = std::next(other->begin(), dice.below(static_cast<int>(other->size())));
      value[field.key()] = field.value();
    } else {
      value = *other;
    }
  }
};

JsonMutator::JsonMutator(std::span<const std::string> seeds) : dictionary_{std::make_unique<Dictionary>()} {
  for (const std::string& seed : seeds) {
    Json root = parsed(seed);
    std::vector<JsonSlot> slots;
    list_slots(root, "", slots);
    for (const JsonSlot& slot : slots) {
      std::vector<Json>& known = dictionary_->values_by_role[slot.role];
      if (std::ranges::find(known, *slot.value) == known.end()) known.push_back(*slot.value);
    }
  }
}

JsonMutator::~JsonMutator() = default;

std::optional<std::string> JsonMutator::mutated(std::string_view text, Random& dice) const {
  Json root = parsed(text);
  if (root.is_discarded()) return std::nullopt;
  std::vector<JsonSlot> slots;
  list_slots(root, "", slots);
  // Half the time, pick by role first, or the entries of a long list would get nearly all the mutations.
  const JsonSlot* slot = &dice.pick(slots);
  if (dice.chance(50)) {
    std::map<std::string_view, std::vector<const JsonSlot*>> by_role;
    for (const JsonSlot& each : slots) by_role[each.role].push_back(&each);
    const auto role = std::next(by_role.begin(), dice.below(static_cast<int>(by_role.size())));
    slot = dice.pick(role->second);
  }
  dictionary_->change(*slot, dice);
  return root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<std::string> split_list(std::string_view text, const std::string& field, std::size_t count) {
  Json document = parsed(text);
  const Json entries = document[field];
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < entries.size(); first += count) {
    document[field].clear();
    for (std::size_t index = first; index < std::min(first + count, entries.size()); ++index)
      document[field].push_back(entries[index]);
    parts.push_back(document.dump());
  }
  return parts;
}

}  // namespace delvewick::fuzz
