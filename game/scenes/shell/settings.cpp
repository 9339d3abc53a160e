#include "game/scenes/shell/settings.h"

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"

namespace delvewick::scenes {
namespace {

constexpr std::string_view settings_format = "delvewick-settings";
constexpr int settings_version = 1;

constexpr std::array<Toggle, 4> all_toggles{{{"full_screen", &Settings::full_screen},
                                             {"reduced_motion", &Settings::reduced_motion},
                                             {"flicker", &Settings::flicker},
                                             {"hints", &Settings::hints}}};

constexpr std::array<Dial, 7> all_dials{{{"render_scale", &Settings::render_scale, 25, 100, 25},
                                         {"text_size", &Settings::text_size, 90, 130, 10},
                                         {"brightness", &Settings::brightness, 50, 200, 10},
                                         {"animation_speed", &Settings::animation_speed, 50, 300, 25},
                                         {"effects_volume", &Settings::effects_volume, 0, 100, 10},
                                         {"music_volume", &Settings::music_volume, 0, 100, 10},
                                         {"ambience_volume", &Settings::ambience_volume, 0, 100, 10}}};

std::vector<platform::Button> read_buttons(JsonNode list) {
  std::vector<platform::Button> buttons;
  for (const JsonNode name : list.items()) {
    const auto button = platform::button_named(name.as_text());
    if (!button) name.fail(R"(expected a button such as "W", "Shift+Left" or "Pad A")");
    buttons.push_back(*button);
  }
  return buttons;
}

Settings read_settings(JsonNode root) {
  root.expect_format(settings_format, settings_version);
  Settings settings;
  for (const Toggle& toggle : toggles())
    settings.*toggle.value = root.bool_or(toggle.name, settings.*toggle.value);
  for (const Dial& dial : dials()) {
    settings.*dial.value = root.int_or(dial.name, settings.*dial.value, dial.least, dial.most);
  }
  settings.language = root.name_or("language", settings.language);
  settings.scheme = root.find_as<Scheme>("scheme").value_or(settings.scheme);
  settings.bindings = Bindings::standard(settings.scheme);
  for (const JsonNode entry : root.items_of("bindings")) {
    const auto action = entry["action"].as<Action>();
    settings.bindings.assign(action, read_buttons(entry["buttons"]));
  }
  for (const JsonNode name : root.items_of("hints_seen")) settings.hints_seen.insert(name.as_name());
  for (const JsonNode name : root.items_of("monsters_met")) settings.monsters_met.insert(name.as_name());
  return settings;
}

// Only what differs from the scheme, so that a later version's new buttons still arrive.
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

}  // namespace

std::span<const Toggle> toggles() { return all_toggles; }
std::span<const Dial> dials() { return all_dials; }

Result<Settings> load_settings(const std::filesystem::path& path, Warnings& warnings) {
  if (std::error_code unreadable; !std::filesystem::exists(path, unreadable)) return Settings{};
  return read_json_file(path, warnings, read_settings);
}

Result<> save_settings(const std::filesystem::path& path, const Settings& settings) {
  JsonValue file = JsonValue::document(settings_format, settings_version);
  for (const Toggle& toggle : toggles()) file.set(toggle.name, settings.*toggle.value);
  for (const Dial& dial : dials()) file.set(dial.name, settings.*dial.value);
  file.set("language", settings.language)
      .set("scheme", settings.scheme)
      .set("bindings", changed_bindings(settings))
      .set("hints_seen", JsonValue::list(settings.hints_seen, std::identity{}))
      .set("monsters_met", JsonValue::list(settings.monsters_met, std::identity{}));
  return write_file(path, file.page());
}

}  // namespace delvewick::scenes
