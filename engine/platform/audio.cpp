#include "engine/platform/audio.h"

#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <span>
#include <utility>

#include "engine/core/files.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {
namespace {

// Matches the baked files, because resampling a loop would put a click at its seam.
constexpr int mixer_rate = 44100;
constexpr int mixer_buffer_frames = 1024;
// Two, so that one ambience can fade out while the next fades in.
constexpr int ambience_channels = 2;
constexpr int effect_channels = 16;
constexpr int effect_group = 1;
constexpr int music_fade_ms = 350;
constexpr int ambience_fade_ms = 1200;

/// Hearing is roughly logarithmic, so the square makes a slider's steps sound even.
int mixer_volume(int percent) {
  const int share = std::clamp(percent, 0, 100);
  return (MIX_MAX_VOLUME * share * share + 9999) / 10000;
}

/// Turns the whole mix down for a moment whenever many sounds at once would clip it.
void limit_mix(void* state, Uint8* bytes, int size) {
  constexpr float ceiling = 0.9F;
  constexpr float recovery_per_sample = 1.0F / mixer_rate;
  float& gain = *static_cast<float*>(state);
  for (float& sample : std::span{reinterpret_cast<float*>(bytes), size / sizeof(float)}) {
    gain = std::min(1.0F, gain + recovery_per_sample);
    if (std::abs(sample) * gain > ceiling) gain = ceiling / std::abs(sample);
    sample *= gain;
  }
}

/// Keeps the mixer open. Every sound depends on it, so it is created first and destroyed last.
class MixerSession {
 public:
  MixerSession() : started_{SDL_InitSubSystem(SDL_INIT_AUDIO) == 0} {
    // Mix in floats, so that a sum above full scale reaches the limiter unclipped.
    open_ =
        started_ && Mix_OpenAudioDevice(mixer_rate, AUDIO_F32SYS, 2, mixer_buffer_frames, nullptr, 0) == 0;
    if (!open_) return;
    Mix_AllocateChannels(ambience_channels + effect_channels);
    Mix_GroupChannels(ambience_channels, ambience_channels + effect_channels - 1, effect_group);
    Mix_SetPostMix(limit_mix, &limiter_gain_);
  }

  ~MixerSession() {
    if (open_) {
      Mix_SetPostMix(nullptr, nullptr);
      Mix_CloseAudio();
      Mix_Quit();
    }
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  MixerSession(const MixerSession&) = delete;
  MixerSession& operator=(const MixerSession&) = delete;

  bool is_open() const { return open_; }

 private:
  bool started_;
  bool open_ = false;
  float limiter_gain_ = 1;
};

/// Mix_FreeMusic would wait for a fade to end.
void stop_and_free_music(Mix_Music* music) {
  Mix_HaltMusic();
  Mix_FreeMusic(music);
}

template <class T, auto Release>
struct CachedSound {
  std::filesystem::path file;
  /// Music is decoded from these as it plays.
  std::string bytes;
  /// Null if it failed to load, so that it is reported only once.
  Handle<T, Release> sound;
};

template <class T, auto Release>
using SoundCache = std::map<std::string, CachedSound<T, Release>, std::less<>>;

std::string sound_file(std::string_view kind, std::string_view name) {
  return fmt::format("sound/{}/{}.ogg", kind, name);
}

}  // namespace

class Audio::Device {
 public:
  Device(SearchPath files, Warn warn) : files_{std::move(files)}, warn_{std::move(warn)} {
    if (is_open()) {
      set_volumes({});
    } else {
      warn_(fmt::format("playing without sound: {}", SDL_GetError()));
    }
  }

  bool is_open() const { return session_.is_open(); }

  void set_files(SearchPath files) {
    files_ = std::move(files);
    forget_replaced(effects_, "effects");
    // Freeing any music halts what is playing.
    if (forget_replaced(music_, "music")) {
      next_music_ = nullptr;
      Mix_HaltMusic();
      music_name_.clear();
    }
    if (forget_replaced(ambiences_, "ambience")) set_ambience("");
  }

  void play(std::string_view name) {
    Mix_Chunk* effect = fetch(effects_, "effects", name, Mix_LoadWAV_RW);
    if (!effect) return;
    const int idle = Mix_GroupAvailable(effect_group);
    Mix_PlayChannel(idle >= 0 ? idle : Mix_GroupOldest(effect_group), effect, 0);
  }

  void set_music(std::string_view name) {
    if (name == music_name_) return;
    music_name_ = name;
    next_music_ = name.empty() ? nullptr : fetch(music_, "music", name, Mix_LoadMUS_RW);
    if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(music_fade_ms);
    update();
  }

  void update() {
    if (next_music_ && Mix_PlayingMusic() == 0)
      Mix_FadeInMusic(std::exchange(next_music_, nullptr), -1, music_fade_ms);
  }

  void set_ambience(std::string_view name) {
    if (name == ambience_name_) return;
    ambience_name_ = name;
    // SDL_mixer cannot fade out a channel whose fade-in is still at zero volume.
    if (Mix_FadeOutChannel(ambience_channel_, ambience_fade_ms) == 0) Mix_HaltChannel(ambience_channel_);
    Mix_Chunk* loop = name.empty() ? nullptr : fetch(ambiences_, "ambience", name, Mix_LoadWAV_RW);
    if (!loop) return;
    ambience_channel_ = (ambience_channel_ + 1) % ambience_channels;
    Mix_HaltChannel(ambience_channel_);
    Mix_Volume(ambience_channel_, MIX_MAX_VOLUME);
    Mix_VolumeChunk(loop, ambience_volume_);
    Mix_FadeInChannel(ambience_channel_, loop, -1, ambience_fade_ms);
  }

  void set_volumes(const Volumes& volumes) {
    Mix_VolumeMusic(mixer_volume(volumes.music));
    for (int channel = 0; channel < effect_channels; ++channel)
      Mix_Volume(ambience_channels + channel, mixer_volume(volumes.effects));
    // Fades use the channel's volume, so the player's volume setting is applied to the sound itself.
    ambience_volume_ = mixer_volume(volumes.ambience);
    for (const auto& [name, loop] : ambiences_) {
      if (loop.sound) Mix_VolumeChunk(loop.sound.get(), ambience_volume_);
    }
  }

 private:
  template <class T, auto Release>
  T* fetch(SoundCache<T, Release>& shelf, std::string_view kind, std::string_view name,
           T* (*load)(SDL_RWops*, int)) {
    if (const auto known = shelf.find(name); known != shelf.end()) return known->second.sound.get();
    const PackFile file = files_.find(sound_file(kind, name));
    CachedSound<T, Release>& cached = shelf[std::string{name}];
    cached.file = file.path();
    if (!file.exists()) {
      warn_(fmt::format("there is no sound {} in the game, a mod or the campaign", file.name));
      return nullptr;
    }
    Result<std::string> bytes = file.read();
    if (!bytes) {
      warn_(bytes.error().message);
      return nullptr;
    }
    cached.bytes = *std::move(bytes);
    SDL_RWops* stream = SDL_RWFromConstMem(cached.bytes.data(), static_cast<int>(cached.bytes.size()));
    cached.sound.reset(stream ? load(stream, 1) : nullptr);
    if (!cached.sound) warn_(fmt::format("{}: not a playable sound", utf8_of(cached.file)));
    return cached.sound.get();
  }

  /// Returns whether there were any.
  template <class Cache>
  bool forget_replaced(Cache& shelf, std::string_view kind) const {
    return std::erase_if(shelf, [&](const auto& entry) {
             return files_.find(sound_file(kind, entry.first)).path() != entry.second.file;
           }) > 0;
  }

  MixerSession session_;
  SearchPath files_;
  Warn warn_;
  SoundCache<Mix_Chunk, Mix_FreeChunk> effects_;
  SoundCache<Mix_Chunk, Mix_FreeChunk> ambiences_;
  SoundCache<Mix_Music, stop_and_free_music> music_;
  std::string music_name_;
  std::string ambience_name_;
  Mix_Music* next_music_ = nullptr;
  int ambience_channel_ = 0;
  int ambience_volume_ = MIX_MAX_VOLUME;
};

Audio::Audio(SearchPath files, Warn warn)
    : device_{std::make_unique<Device>(std::move(files), std::move(warn))} {
  if (!device_->is_open()) device_.reset();
}

Audio::~Audio() = default;

void Audio::set_files(SearchPath files) {
  if (device_) device_->set_files(std::move(files));
}

void Audio::play(std::string_view effect) {
  if (device_) device_->play(effect);
}

void Audio::set_music(std::string_view name) {
  if (device_) device_->set_music(name);
}

void Audio::set_ambience(std::string_view name) {
  if (device_) device_->set_ambience(name);
}

void Audio::set_volumes(const Volumes& volumes) {
  if (device_) device_->set_volumes(volumes);
}

void Audio::update() {
  if (device_) device_->update();
}

}  // namespace delvewick::platform
