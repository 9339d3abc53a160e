#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/search_path.h"

namespace delvewick::platform {

/// In percent.
struct Volumes {
  int effects = 100;
  int music = 100;
  int ambience = 100;

  bool operator==(const Volumes&) const = default;
};

/// Plays the .ogg files in `sound/effects`, `sound/music` and `sound/ambience`, loading each on first use.
/// With no audio device every call does nothing. SDL_mixer is global, so have one of these at a time.
class Audio {
 public:
  /// Called once if there is no audio device, and once for each file that cannot be played.
  using Warn = std::function<void(const std::string& message)>;

  Audio(SearchPath files, Warn warn);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  bool has_device() const { return device_ != nullptr; }

  /// Any sound that resolves to a different file on the new path is stopped, and reloaded on next use.
  void set_files(SearchPath files);

  void play(std::string_view effect);

  /// Fades to the named loop, or to silence if the name is empty. Naming the current loop changes nothing.
  void set_music(std::string_view name);
  void set_ambience(std::string_view name);

  void set_volumes(const Volumes& volumes);

  /// Call once a frame: it starts the next music when the last has faded out.
  void update();

 private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace delvewick::platform
