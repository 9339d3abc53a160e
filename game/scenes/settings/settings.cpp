#include "game/scenes/settings/settings.h"

#include "engine/core/backups.h"
#include "engine/core/json_writer.h"

namespace delvewick::scenes {
namespace {

constexpr std::string_view settings_format = "delvewick-settings";
constexpr int settings_version = 1;

constexpr std::array<Toggle, 5> all_toggles{{{"full_screen", &Settings::full_screen},
                                             {"reduced_motion", &Settings::reduced_motion},
                                             {"flicker", &Settings::flicker},
                                             {"hints", &Settings::hints},
                                             {"adaptive_scale", &Settings::adaptive_scale}}};

constexpr std::array<NumberSetting, 7> all_dials{
    {{"render_scale", &Settings::render_scale, 25, 100, 25},
     {"text_size", &Settings::text_size, 90, 130, 10},
     {"brightness", &Settings::brightness, 50, 200, 10},
     {"animation_speed", &Settings::animation_speed, 50, 300, 25},
     {"effects_volume", &Settings::effects_volume, 0, 100, 10},
     {"music_volume", &Settings::music_volume, 0, 100, 10},
     {"ambience_volume", &Settings::ambience_volume, 0, 100, 10}}};

// `unbound` gathers the actions that have lost their only button to another.
void read_binding(JsonNode entry, Bindings& bindings, std::map<Action, JsonNode>& unbound, Warnings& damage) {
  const JsonNode list = entry["buttons"];
  const auto action = entry["action"].as<Action>();
  const std::vector<JsonNode> names = list.items();
  std::vector<platform::Button> buttons;
  for (const JsonNode name : names) {
    read_or_skip(damage, [&] {
      const auto button = platform::button_named(name.as_text());
      if (!button) name.fail(R"(expected a button such as "W", "Shift+Left" or "Pad A")");
      buttons.push_back(*button);
    });
  }
  if (buttons.empty() && !names.empty()) return;
  unbound.erase(action);
  for (const Action other : bindings.assign(action, std::move(buttons))) unbound.emplace(other, entry);
}

Settings read_settings(JsonNode root, Warnings& damage) {
  Settings settings;
  const auto read_value = [&](std::string_view name, const std::function<void(JsonNode)>& read) {
    read_or_skip(damage, [&] {
      if (const auto node = root.find(name)) read(*node);
    });
  };
  const auto read_list = [&](std::string_view name, const std::function<void(JsonNode)>& read) {
    read_value(name, [&](JsonNode list) {
      for (const JsonNode item : list.items()) read_or_skip(damage, [&] { read(item); });
    });
  };
  for (const Toggle& toggle : toggles())
    read_value(toggle.name, [&](JsonNode node) { settings.*toggle.value = node.as_bool(); });
  for (const NumberSetting& number_setting : number_settings())
    read_value(number_setting.name, [&](JsonNode node) {
      settings.*number_setting.value = node.as_int(number_setting.least, number_setting.most);
    });
  // A player who chose a scale, in a file that says nothing of adapting, gets just that scale.
  if (!root.find("adaptive_scale"))
    settings.adaptive_scale = settings.render_scale == Settings{}.render_scale;
  read_value("language", [&](JsonNode node) { settings.language = node.as_name(); });
  read_value("scheme", [&](JsonNode node) { settings.scheme = node.as<Scheme>(); });
  settings.bindings = Bindings::standard(settings.scheme);
  std::map<Action, JsonNode> unbound;
  read_list("bindings", [&](JsonNode entry) { read_binding(entry, settings.bindings, unbound, damage); });
  // These are lines of the order menu or the action list too, so the player's own use of their buttons is no
  // fault.
  for (const Action action :
       {Action::rout, Action::inspect, Action::level_up, Action::recommended, Action::relics,
        Action::puzzle_hint, Action::puzzle_reset, Action::puzzle_bypass})
    unbound.erase(action);
  for (const auto& loss : unbound) {
    read_or_skip(damage, [&] {
      loss.second.fail(fmt::format("this takes the only button of '{}'", name_of(loss.first)));
    });
  }
  read_list("hints_seen", [&](JsonNode name) { settings.hints_seen.insert(name.as_name()); });
  read_list("monsters_met", [&](JsonNode name) { settings.monsters_met.insert(name.as_name()); });
  read_list("story_seen", [&](JsonNode name) { settings.story_seen.insert(name.as_text()); });
  return settings;
}

// Nothing if there is no file to be read.
Result<std::optional<Settings>> settings_in(BackedUpFile& file, Warnings& warnings) {
  std::optional<Settings> settings;
  return file.read(warnings, [&](JsonNode root, Warnings& damage) { settings = read_settings(root, damage); })
      .map([&](bool) { return settings; });
}

Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
  const auto carry = [&](auto Settings::* value) {
    if (before.*value != after.*value) stored.*value = after.*value;
  };
  for (const Toggle& toggle : toggles()) carry(toggle.value);
  for (const NumberSetting& number_setting : number_settings()) carry(number_setting.value);
  carry(&Settings::language);
  if (before.scheme != after.scheme) {
    stored.scheme = after.scheme;
    stored.bindings = after.bindings;
  }
  for (const auto& [action, buttons] : after.bindings.buttons) {
    if (buttons != before.bindings.buttons.at(action)) stored.bindings.assign(action, buttons);
  }
  for (const auto names : {&Settings::hints_seen, &Settings::monsters_met, &Settings::story_seen}) {
    std::erase_if(stored.*names, [&](const std::string& name) { return (before.*names).contains(name); });
    (stored.*names).insert((after.*names).begin(), (after.*names).end());
  }
  return stored;
}

// Save only what differs from the scheme, so that a later version's new defaults still apply.
JsonValue changed_bindings(const Settings& settings) {
  const Bindings standard = Bindings::standard(settings.scheme);
  JsonValue list = JsonValue::list();
  for (const auto& [action, buttons] : settings.bindings.buttons) {
    if (buttons == standard.buttons.at(action)) continue;
    list.push(JsonValue::object()
                  .set("action", action)
                  .set("buttons", JsonValue::list(buttons, platform::name_of)));
  }
  return list;
}

std::string settings_text(const Settings& settings) {
  JsonValue file = JsonValue::document(settings_format, settings_version);
  for (const Toggle& toggle : toggles()) file.set(toggle.name, settings.*toggle.value);
  for (const NumberSetting& number_setting : number_settings())
    file.set(number_setting.name, settings.*number_setting.value);
  file.set("language", settings.language)
      .set("scheme", settings.scheme)
      .set("bindings", changed_bindings(settings))
      .set("hints_seen", JsonValue::list(settings.hints_seen, std::identity{}))
      .set("monsters_met", JsonValue::list(settings.monsters_met, std::identity{}))
      .set("story_seen", JsonValue::list(settings.story_seen, std::identity{}));
  return file.pretty_text();
}

}  // namespace

std::span<const Toggle> toggles() { return all_toggles; }
std::span<const NumberSetting> number_settings() { return all_dials; }

Result<Settings> load_settings(const std::filesystem::path& path, Warnings& warnings) {
  BackedUpFile file{path, settings_format, settings_version};
  return settings_in(file, warnings).map([](const auto& stored) { return stored.value_or(Settings{}); });
}

Result<> save_settings(const std::filesystem::path& path, const Settings& settings, const Settings& before) {
  BackedUpFile file{path, settings_format, settings_version};
  Warnings told_at_start;
  return settings_in(file, told_at_start).and_then([&](const std::optional<Settings>& stored) {
    return file.write(settings_text(stored ? with_changes(*stored, before, settings) : settings));
  });
}

}  // namespace delvewick::scenes
