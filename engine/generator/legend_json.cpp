#include "engine/generator/legend_json.h"

#include <algorithm>

#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/generator/vault.h"
#include "engine/level_file/action_json.h"
#include "engine/level_file/trigger_json.h"

namespace delvewick::generator {
namespace {

constexpr std::size_t most_legend_entries = 200;
constexpr int most_variants = 16;
constexpr int largest_legend_pile = 9999;

enum class EntryKind : std::uint8_t { use, enter, gate, sign, prop, light, item, place, guard, dressing };
constexpr auto names_of(EntryKind) {
  return names("use", "enter", "gate", "sign", "prop", "light", "item", "place", "guard", "dressing");
}

std::string read_marks(JsonNode node) {
  std::string marks = node.as_text();
  const auto is_usable = [](char mark) {
    return mark > ' ' && mark <= '~' && edge_marks.find(mark) == std::string_view::npos;
  };
  if (marks.empty() || !std::ranges::all_of(marks, is_usable))
    node.fail(
        fmt::format("expected marks of the plan: ASCII characters other than a space and {}", edge_marks));
  return marks;
}

EntryKind kind_of_entry(JsonNode node) {
  std::optional<EntryKind> found;
  for (const EntryKind kind : every<EntryKind>()) {
    if (!node.find(name_of(kind))) continue;
    if (found) {
      node.fail(fmt::format("expected one thing, found both {} and {}; give each an entry of its own",
                            name_of(*found), name_of(kind)));
    }
    found = kind;
  }
  if (!found) node.fail("expected a thing: " + list_of_choices(names_of(EntryKind{})));
  return *found;
}

void read_side_rule(JsonNode node, SideRule usual, LegendEntry& entry) {
  constexpr auto choices = names("north", "east", "south", "west", "wall", "gate");
  entry.side_rule = usual;
  const auto side = node.find("side");
  if (!side) return;
  const std::string_view word = choices[side->as_choice(choices)];
  if (word == "wall" || word == "gate") {
    entry.side_rule = word == "wall" ? SideRule::wall : SideRule::gate;
  } else {
    entry.side_rule = SideRule::fixed;
    entry.fixed_side = side->as<Direction>();
  }
}

Trigger read_legend_trigger(JsonNode node, JsonNode look) {
  Trigger trigger{.actions = read_actions(node["do"]), .condition = read_condition(node, "if")};
  for (const TriggerAction& action : trigger.actions) {
    if (changes_flag(action.verb) && action.text.size() > longest_private_flag)
      node["do"].fail(fmt::format("a flag's name is past the limit of {} bytes", longest_private_flag));
  }
  if (!look.as_text().empty()) trigger.look = read_plain_name(look);
  return trigger;
}

GuardPost read_guard(JsonNode node) {
  constexpr auto choices = names("sleeping", "guarding", "patrolling");
  node["guard"].as_choice(choices);
  return {.activity = node["guard"].as<Activity>(),
          .type = node.name_or("type", ""),
          .is_strong = node.bool_or("strong", false),
          .facing = node.find_as<Direction>("facing")};
}

/// The generator replaces the placeholder in `free_way` with the way out.
Gate read_legend_gate(JsonNode node) {
  Gate gate{.open_if = read_condition(node, "gate")};
  if (node.bool_or("exit", true)) gate.free_way = Direction::north;
  return gate;
}

/// Returns whether the thing may have a `while`.
bool read_legend_thing(JsonNode node, LegendEntry& entry) {
  const EntryKind kind = kind_of_entry(node);
  const JsonNode subject = node[name_of(kind)];
  switch (kind) {
    case EntryKind::use:
      read_side_rule(node, SideRule::wall, entry);
      [[fallthrough]];
    case EntryKind::enter:
      entry.thing = read_legend_trigger(node, subject);
      return false;
    case EntryKind::gate:
      entry.thing = read_legend_gate(node);
      return false;
    case EntryKind::guard:
      entry.thing = read_guard(node);
      return false;
    case EntryKind::sign:
      read_side_rule(node, SideRule::wall, entry);
      entry.thing = Inscription{.text = subject.as_text()};
      break;
    case EntryKind::prop:
      read_side_rule(node, SideRule::none, entry);
      entry.thing = Prop{.type = read_plain_name(subject)};
      break;
    case EntryKind::light:
      read_side_rule(node, SideRule::none, entry);
      entry.thing = Light{.color = subject.as_color(),
                          .radius = node.int_or("radius", Light{}.radius, 1, largest_light_radius)};
      break;
    case EntryKind::item:
      entry.thing = FloorItem{.type = read_plain_name(subject),
                              .count = node.int_or("count", 1, 1, largest_legend_pile)};
      break;
    case EntryKind::place:
      entry.thing = subject.as<Supply>();
      if (subject.as<Supply>() != Supply::event) break;
      read_side_rule(node, SideRule::wall, entry);
      return false;
    case EntryKind::dressing:
      entry.thing = subject.as<Dressing>();
      if (subject.as<Dressing>() == Dressing::rock)
        subject.fail("expected water, lava, chasm, pillar or dais");
      break;
  }
  return true;
}

LegendEntry read_legend_entry(JsonNode node, int variants) {
  LegendEntry entry{.marks = read_marks(node["at"])};
  const bool may_come_and_go = read_legend_thing(node, entry);
  entry.condition = read_condition(node, "while");
  if (!may_come_and_go && !entry.condition.empty())
    node["while"].fail("a trigger, a gate, a guard or an event cannot come and go");
  if (const auto in = node.find("in")) {
    for (const JsonNode variant : in->is_list() ? in->items() : std::vector{*in})
      entry.variants.push_back(variant.as_int(1, variants));
    if (is<Dressing>(entry.thing) && entry.condition.empty())
      in->fail("dressing is the same in every variant");
  }
  return entry;
}

MarkShuffle read_shuffle(JsonNode node, std::string& shuffled) {
  MarkShuffle sets;
  if (node.is_list()) {
    for (const JsonNode set : node.items()) sets.push_back(read_marks(set));
  } else {
    for (const char mark : read_marks(node)) sets.emplace_back(1, mark);
  }
  for (const std::string& set : sets) {
    if (set.size() != sets.front().size()) node.fail("expected sets of marks that are all of one length");
    for (const char mark : set) {
      if (is_built_in_mark(mark)) node.fail(fmt::format("'{}' is a built-in mark, which cannot move", mark));
      if (shuffled.find(mark) != std::string::npos) node.fail(fmt::format("'{}' is shuffled twice", mark));
      shuffled += mark;
    }
  }
  return sets;
}

}  // namespace

Legend read_legend(JsonNode root) {
  Legend legend{.variants = root.int_or("variants", 1, 1, most_variants)};
  for (const JsonNode entry : root.items_of("legend")) {
    if (legend.entries.size() == most_legend_entries)
      entry.fail(fmt::format("past the limit of {} entries", most_legend_entries));
    legend.entries.push_back(read_legend_entry(entry, legend.variants));
  }
  std::string shuffled;
  for (const JsonNode shuffle : root.items_of("shuffle"))
    legend.shuffles.push_back(read_shuffle(shuffle, shuffled));
  for (const JsonNode name : root.items_of("shared")) legend.shared.push_back(name.as_name());
  for (const char* field : {"role", "plan", "variants", "shuffle", "shared", "legend"}) {
    if (const auto node = root.find(field)) legend.fields.emplace_back(field, node->as_json());
  }
  return legend;
}

}  // namespace delvewick::generator
