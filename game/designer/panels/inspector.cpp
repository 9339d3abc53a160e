#include "game/designer/panels/inspector.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <set>

#include "engine/core/text.h"
#include "engine/dungeon/holdings.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/things.h"
#include "game/designer/model/words.h"
#include "game/designer/panels/widgets.h"

// Each `adjust` shows a thing's settings, and returns whether one has changed. A brush's sample and a thing
// on the map are adjusted alike.
namespace delvewick::designer {
namespace {

template <class Table>
std::vector<std::string> ids_in(const Table& table) {
  std::vector<std::string> ids;
  for (const auto& kind : table) ids.push_back(kind.id.name);
  std::ranges::sort(ids);
  return ids;
}

bool adjust_number(const char* name, int& value, int least, int most) {
  const bool changed = ImGui::InputInt(name, &value);
  value = std::clamp(value, least, most);
  return changed;
}

bool adjust(MonsterGroup& group, const Materials& materials) {
  bool changed = choose("Kind", group.type, ids_in(materials.content.monsters));
  if (const game::MonsterKind* kind = materials.content.monsters.find({group.type});
      changed && kind != nullptr)
    group = {group.cell,      group.type,     kind->level, kind->rarity,
             kind->is_boss(), kind->activity, group.facing};
  changed |= choose("Doing", group.activity);
  return choose("Facing", group.facing) || changed;
}

bool adjust(FloorItem& item, const Materials& materials) {
  if (item.type == gold_item) return adjust_number("Coins", item.count, 1, 1'000'000);
  if (!choose("Item", item.type, ids_in(materials.content.items))) return false;
  item = {item.cell, item.type};
  return true;
}

bool adjust(Prop& prop, const Materials& materials) {
  std::set<std::string> types;
  for (const generator::Furnishing& furnishing : materials.shipped.furnishings) {
    for (const generator::PropKind& kind : furnishing.props) types.insert(kind.type);
    types.insert({furnishing.monument.type, furnishing.lamp.type});
  }
  return choose("Prop", prop.type, std::vector<std::string>{types.begin(), types.end()});
}

bool adjust(Light& light, const Materials&) {
  ImVec4 color = ImGui::ColorConvertU32ToFloat4(packed(light.color));
  const bool recoloured = ImGui::ColorEdit3("Light", &color.x, ImGuiColorEditFlags_DisplayHex);
  const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
  if (recoloured) light.color = {byte(color.x), byte(color.y), byte(color.z)};
  return adjust_number("Radius", light.radius, 1, largest_light_radius) || recoloured;
}

bool adjust(Chest& chest, const Materials& materials) {
  bool changed = adjust_number("Gold", chest.gold, 0, 100'000'000);
  changed |= ImGui::Checkbox("Trapped", &chest.trapped);
  for (std::size_t index = 0; index < chest.items.size(); ++index) {
    if (!ImGui::SmallButton(fmt::format("Take out {}##{}", spaced(chest.items[index]), index).c_str()))
      continue;
    chest.items.erase(chest.items.begin() + static_cast<std::ptrdiff_t>(index));
    return true;
  }
  std::string added = "...";
  if (!choose("Put in", added, ids_in(materials.content.items))) return changed;
  chest.items.push_back(added);
  return true;
}

bool adjust(FeatureKind& kind, const Materials& materials) {
  return match(
      kind, [&](Chest& chest) { return adjust(chest, materials); },
      [](Trap& trap) { return choose("Trap", trap.type); },
      [](Teleporter& teleporter) { return choose("Colour", teleporter.color); },
      [](Fountain& fountain) { return ImGui::Checkbox("Dry", &fountain.dry); },
      [](Inscription& inscription) { return ImGui::InputText("Words", &inscription.text); },
      [](auto&) { return false; });
}

bool adjust_way(const char* name, std::optional<Direction>& way, Direction side) {
  const auto going = [](Direction direction) { return fmt::format("going {}", name_of(direction)); };
  std::string text = way ? going(*way) : "no";
  if (!choose(name, text, std::array<std::string, 3>{"no", going(side), going(opposite(side))})) return false;
  way = text == going(side) ? side : opposite(side);
  if (text == "no") way.reset();
  return true;
}

bool adjust_door(Door& door, Direction side, const Progress& openers) {
  auto* lock = std::get_if<Locked>(&door.state);
  if (!lock) return is<Open, Closed, Secret>(door.state) && adjust_way("One-way", door.one_way, side);
  std::vector<std::string> keys;
  keys.reserve(openers.keys.size());
  for (const KeyId& key : openers.keys) keys.push_back(key.name);
  bool changed = choose("Key", lock->key.name, keys);
  changed |= adjust_way("Opens freely", lock->free_way, side);
  return ImGui::Checkbox("Can be forced", &lock->breakable) || changed;
}

bool adjust_gate(Gate& gate, Direction side, const Progress& openers) {
  bool changed = adjust_way("Opens freely", gate.free_way, side);
  std::set<SwitchId> switches = openers.switches;
  switches.insert(gate.switches.begin(), gate.switches.end());
  for (const SwitchId& id : switches) {
    bool is_needed = std::ranges::count(gate.switches, id) > 0;
    if (!ImGui::Checkbox(fmt::format("Needs switch '{}'", id.name).c_str(), &is_needed)) continue;
    if (std::erase(gate.switches, id) == 0) gate.switches.push_back(id);
    changed = true;
  }
  return changed;
}

bool adjust_edge(Level& level, EdgeId id) {
  Edge edge = level.maze.edge(id);
  const bool changed = match(
      edge, [](Opening) { return false; },
      [&](Wall& wall) { return adjust_way("One-way", wall.one_way, id.side); },
      [&](Door& door) { return adjust_door(door, id.side, full_progress(level)); },
      [&](Gate& gate) { return adjust_gate(gate, id.side, full_progress(level)); });
  level.maze.set_edge(id, std::move(edge));
  return changed;
}

bool adjust_key(Level& level, const KeyId& id) {
  std::string name = id.name;
  const bool entered = ImGui::InputText("Name", &name, ImGuiInputTextFlags_EnterReturnsTrue);
  tip("Enter renames the key, in its doors too.");
  if (!entered || plain_name(name).empty()) return false;
  rename_key(level, id, {plain_name(name)});
  return true;
}

bool adjust_cell(Level& level, Cell cell, const Materials& materials) {
  bool changed = false;
  const std::span<const Feature> here = level.features.at(cell);
  for (Feature& feature : std::vector<Feature>{here.begin(), here.end()}) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) changed |= adjust_key(level, key->id);
    if (!adjust(feature.kind, materials)) continue;
    // A pair of teleporters is known by its colour.
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind)) {
      if (auto* partner = level.features.find<Teleporter>(teleporter->to)) partner->color = teleporter->color;
    }
    level.features.add(cell, feature.kind);
    changed = true;
  }
  int number = 0;
  const auto adjust_each = [&](auto& things) {
    for (auto& thing : things) {
      if (thing.cell != cell) continue;
      ImGui::PushID(++number);
      changed |= adjust(thing, materials);
      ImGui::PopID();
    }
  };
  adjust_each(level.monsters);
  adjust_each(level.items);
  adjust_each(level.props);
  adjust_each(level.lights);
  return changed;
}

}  // namespace

void show_brush_settings(Brush& brush, const Materials& materials) {
  match(
      brush,
      [](DangerBrush& zone) {
        ImGui::SliderInt("Danger", &zone.danger, 0, greatest_danger, "%d", ImGuiSliderFlags_AlwaysClamp);
      },
      [&](FeatureKind& sample) { adjust(sample, materials); },
      [&](MonsterGroup& sample) { adjust(sample, materials); },
      [&](FloorItem& sample) { adjust(sample, materials); }, [&](Prop& sample) { adjust(sample, materials); },
      [&](Light& sample) { adjust(sample, materials); }, [](auto&) {});
}

void show_inspector(Workbench& bench, Spot spot) {
  Level level = bench.document().level();
  const bool is_edge = is_on_built_edge(level, spot);
  const std::vector<std::string> lines = is_edge ? describe_edge(level, spot.edge())
                                                 : describe_cell(level, bench.materials().content, spot.cell);
  heading(lines.front());
  for (const std::string& line : std::span{lines}.subspan(1)) paragraph(line);
  ImGui::PushID(fmt::format("{},{}", spot.cell.x, spot.cell.y).c_str());
  if (is_edge ? adjust_edge(level, spot.edge()) : adjust_cell(level, spot.cell, bench.materials()))
    bench.draft(std::move(level));
  ImGui::PopID();
}

}  // namespace delvewick::designer
