#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>

#include "engine/core/result.h"
#include "game/scenes/settings/bindings.h"

namespace delvewick::scenes {

/// What is kept between runs, other than games.
struct Settings {
  bool full_screen = false;
  bool reduced_motion = false;
  bool flicker = true;
  bool hints = true;
  /// The view may be drawn below `render_scale` while the machine cannot keep up.
  bool adaptive_scale = true;
  // In percent.
  int render_scale = 100;
  int text_size = 100;
  int brightness = 100;
  int animation_speed = 100;
  int effects_volume = 80;
  int music_volume = 60;
  int ambience_volume = 80;

  /// The name of a translation's file, without ".json".
  std::string language = "en";

  Scheme scheme = Scheme::modern;
  Bindings bindings = Bindings::standard(Scheme::modern);

  std::set<std::string> hints_seen;
  /// The bestiary, which grows over all games.
  std::set<std::string> monsters_met;
  /// The events, quests and endings of all games, such as "event/canary". No rule reads it.
  std::set<std::string> story_seen;

  bool operator==(const Settings&) const = default;
};

// The file and the options screen are both made from these two tables.

struct Toggle {
  std::string_view name;
  bool Settings::* value;
};
std::span<const Toggle> toggles();

struct NumberSetting {
  std::string_view name;
  int Settings::* value;
  int least;
  int most;
  int step;
};
std::span<const NumberSetting> number_settings();

/// A missing file gives the defaults. A damaged value keeps its default, and an unreadable file is
/// replaced by its backup, each with a warning.
Result<Settings> load_settings(const std::filesystem::path& path, Warnings& warnings);

/// Writes what differs from `before` into the file, and so keeps what another window has changed there.
Result<> save_settings(const std::filesystem::path& path, const Settings& settings,
                       const Settings& before = {});

}  // namespace delvewick::scenes
