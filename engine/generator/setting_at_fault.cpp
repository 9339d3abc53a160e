#include "engine/generator/setting_at_fault.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "engine/core/variants.h"

namespace delvewick::generator {
namespace {

std::vector<const PresetSetting*> settings_changed(const Preset& preset, const Preset& original) {
  std::vector<const PresetSetting*> changed;
  for (const PresetSetting& setting : settings()) {
    if (value_of(preset, setting) != value_of(original, setting)) changed.push_back(&setting);
  }
  return changed;
}

Preset likely_original(const Preset& preset, std::span<const Preset> known) {
  Preset best;
  for (const Preset& other : known) {
    const std::size_t changes = settings_changed(preset, other).size();
    if (changes > 0 && changes < settings_changed(preset, best).size()) best = other;
  }
  return best;
}

/// How much two values differ, as a ratio in percent.
int size_of_change(IntRange one, IntRange other) {
  const int first = one.low + one.high + 2;
  const int second = other.low + other.high + 2;
  return 100 * std::max(first, second) / std::min(first, second);
}

}  // namespace

std::optional<std::string> setting_at_fault(const Preset& preset, std::span<const Preset> known,
                                            std::string_view suspect,
                                            const std::function<bool(const Preset&)>& works) {
  const Preset original = likely_original(preset, known);
  std::vector<const PresetSetting*> changed = settings_changed(preset, original);
  std::ranges::stable_sort(changed, {}, [&](const PresetSetting* setting) {
    return std::tuple{setting->name != suspect,
                      -size_of_change(value_of(preset, *setting), value_of(original, *setting))};
  });

  const bool is_resized = preset.width != original.width && preset.height != original.height;
  for (const PresetSetting* setting : changed) {
    Preset trial = preset;
    match(setting->value, [&](auto member) { trial.*member = original.*member; });
    const bool is_grid = is_resized && (setting->name == "width" || setting->name == "height");
    if (is_grid) std::tie(trial.width, trial.height) = std::pair{original.width, original.height};
    if (works(trial)) return is_grid ? "'width' and 'height'" : fmt::format("'{}'", setting->name);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
