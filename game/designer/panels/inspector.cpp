#include "game/designer/panels/inspector.h"

#include <imgui.h>

#include <algorithm>
#include <set>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/scenery_limits.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/things.h"
#include "game/designer/editing/words.h"
#include "game/designer/panels/link_panel.h"
#include "game/designer/panels/mechanism_settings.h"
#include "game/designer/panels/occupant_settings.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

// Each `adjust` shows a thing's settings, and returns whether one has changed. The same code edits a brush's
// template and a thing on the map.
namespace delvewick::designer {
namespace {

using designer::adjust;

bool adjust(Prop& prop, const LoadedAssets& assets) {
  std::set<std::string> types;
  for (const generator::Furnishing& furnishing : assets.shipped.furnishings) {
    for (const auto& kind : furnishing.props) types.insert(kind.type);
    types.insert({furnishing.monument.type, furnishing.lamp.type});
  }
  for (const Look& look : assets.content.looks.all(LookKind::prop)) types.insert(look.id);
  for (const PackFile& file : assets.content.files.files_in("art/props", ".png")) {
    if (!file.is_shipped) types.insert(utf8_of(path_from_utf8(file.name).stem()));
  }
  return choose("Prop", prop.type, std::vector<std::string>{types.begin(), types.end()});
}

/// A number that the view chooses unless its box is ticked.
bool adjust_optional(const char* name, std::optional<int>& value, int usual, int least, int most) {
  bool is_set = value.has_value();
  const bool is_toggled = ImGui::Checkbox(fmt::format("Set its {}", plain_name(name)).c_str(), &is_set);
  if (is_toggled) value = is_set ? std::optional{usual} : std::nullopt;
  return (value && number_field(name, *value, least, most)) || is_toggled;
}

void adjust_ceiling(CeilingBrush& brush) {
  std::optional<int> tenths = brush.tenths == 0 ? std::nullopt : std::optional{brush.tenths};
  adjust_optional("Height", tenths, CeilingBrush{}.tenths, lowest_ceiling, highest_ceiling);
  brush.tenths = tenths.value_or(0);
}

bool adjust(Light& light, const LoadedAssets&) {
  ImVec4 color = ImGui::ColorConvertU32ToFloat4(packed(light.color));
  const bool recoloured = ImGui::ColorEdit3("Light", &color.x, ImGuiColorEditFlags_DisplayHex);
  const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
  if (recoloured) light.color = {byte(color.x), byte(color.y), byte(color.z)};
  bool changed = number_field("Radius", light.radius, 1, largest_light_radius) || recoloured;
  changed |= adjust_optional("Height", light.height, lowest_ceiling / 2, 0, highest_light);
  return adjust_optional("Power", light.power, 100, least_light_power, greatest_light_power) || changed;
}

bool adjust_inscription(Inscription& inscription) {
  const bool changed = lines_field("Words", inscription.text);
  if (!inscription.hint || !ImGui::SmallButton("Take out its hint")) return changed;
  inscription.hint.reset();
  return true;
}

bool adjust(FeatureKind& kind, const LoadedAssets& assets) {
  return match(
      kind, [&](Chest& chest) { return adjust(chest, assets); },
      [](Trap& trap) { return !trap.link && choose("Trap", trap.type); },
      [](Teleporter& teleporter) { return choose("Colour", teleporter.color); },
      [](Fountain& fountain) { return ImGui::Checkbox("Dry", &fountain.dry); },
      [](Inscription& inscription) { return adjust_inscription(inscription); }, [](auto&) { return false; });
}

bool adjust_verb(TriggerAction& action) {
  std::vector<std::string> verbs;
  for (const TriggerVerb verb : every<TriggerVerb>()) {
    if (changes_flag(verb)) verbs.emplace_back(name_of(verb));
  }
  std::string verb{name_of(action.verb)};
  if (!choose("Does", verb, verbs)) return false;
  action = {from_name<TriggerVerb>(verb).value(), action.text};
  return true;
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

bool adjust_edge(Workspace& workspace, Level& level, EdgeId id) {
  Edge edge = level.maze.edge(id);
  const bool changed = match(
      edge, [](Opening) { return false; },
      [&](Wall& wall) { return adjust_way("One-way", wall.one_way, id.side); },
      [&](Door& door) { return adjust_door(door, id.side, full_progress(level)); },
      [&](Gate& gate) {
        const bool is_rewired = adjust_gate_condition(workspace, gate);
        return adjust_way("Opens freely", gate.free_way, id.side) || is_rewired;
      });
  level.maze.set_edge(id, std::move(edge));
  return changed;
}

// Each keystroke renames the key in the last committed level, so a half-typed name never merges it with
// another key.
void show_key_name(Workspace& workspace, Cell cell) {
  Workbench& workbench = workspace.workbench;
  const Key* key = workbench.committed_level().features.find<Key>(cell);
  if (key == nullptr || workbench.level().features.find<Key>(cell) == nullptr) return;
  std::string name = workspace.toolbox.key_name.value_or(key->id.name);
  const bool changed = text_field("Name", name);
  tip("Its doors follow the new name.");
  workspace.toolbox.key_name = ImGui::IsItemActive() ? std::optional{name} : std::nullopt;
  if (!changed) return;
  Level level = workbench.committed_level();
  const Result<> renamed = catching([&] {
    if (!plain_name(name).empty()) rename_key(level, KeyId{key->id}, {plain_name(name)});
  });
  if (!renamed) {
    report_error(workspace, renamed.error().message);
    return;
  }
  workbench.draft(std::move(level), "renaming a key");
}

bool adjust_cell(Level& level, Cell cell, const LoadedAssets& assets) {
  bool changed = false;
  const std::span<const Feature> here = level.features.at(cell);
  for (Feature& feature : std::vector<Feature>{here.begin(), here.end()}) {
    if (!adjust(feature.kind, assets)) continue;
    // Both teleporters of a pair must keep the same colour.
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
        teleporter != nullptr && !teleporter->link) {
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
      changed |= adjust(thing, assets);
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

void show_brush_settings(Brush& brush, const LoadedAssets& assets) {
  const Overloaded show_settings{[](DangerBrush& zone) {
                                   ImGui::SliderInt("Danger", &zone.danger, 0, greatest_danger, "%d",
                                                    ImGuiSliderFlags_AlwaysClamp);
                                 },
                                 [](CeilingBrush& ceiling) { adjust_ceiling(ceiling); },
                                 [&](FeatureKind& sample) { adjust(sample, assets); },
                                 [](Trigger& sample) {
                                   if (!sample.actions.empty()) adjust_verb(sample.actions.front());
                                 },
                                 [&](MonsterGroup& sample) { adjust(sample, assets); },
                                 [&](FloorItem& sample) { adjust(sample, assets); },
                                 [&](Prop& sample) { adjust(sample, assets); },
                                 [&](Light& sample) { adjust(sample, assets); },
                                 [](auto&) {}};
  brush = brush.visit([&](auto settings) {
    show_settings(settings);
    return Brush{std::move(settings)};
  });
}

void show_inspector(Workspace& workspace, Spot spot) {
  Workbench& workbench = workspace.workbench;
  const bool is_edge = is_on_built_edge(workbench.level(), spot);
  const std::vector<std::string> lines =
      is_edge ? describe_edge(workbench.level(), spot.edge())
              : describe_cell(workbench.level(), workbench.assets().content, spot.cell);
  heading(lines.front());
  // The forms of gates and triggers say it all, and must not jump as they are filled in.
  const bool is_gate = is_edge && is<Gate>(workbench.level().maze.edge(spot.edge()));
  for (const std::string& line : std::span{lines}.subspan(1)) {
    const auto is_described = [&](const Trigger& trigger) {
      return trigger.cell == spot.cell && line.ends_with(trigger_words(trigger));
    };
    if (!is_gate && std::ranges::none_of(workbench.level().triggers, is_described)) paragraph(line);
  }
  if (!is_edge && show_link_settings(workspace, spot.cell)) return;
  ImGui::PushID(fmt::format("{},{}", spot.cell.x, spot.cell.y).c_str());
  if (!is_edge) show_key_name(workspace, spot.cell);
  Level level = workbench.level();
  bool changed = is_edge ? adjust_edge(workspace, level, spot.edge())
                         : adjust_cell(level, spot.cell, workbench.assets());
  if (!is_edge) changed |= adjust_mechanisms(workspace, level, spot.cell);
  if (changed) workbench.draft(std::move(level), "settings");
  ImGui::PopID();
}

}  // namespace delvewick::designer
