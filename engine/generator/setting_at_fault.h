#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/generator/preset.h"

namespace delvewick::generator {

/// Which setting stops a preset from working. Where the generator gives up is often not where the cause is,
/// so each setting is put back in turn to what it is in the most similar of the `known` presets, or the
/// default, until the preset `works`. `suspect` is tried first.
///
/// Returns the name in quotes, or "'width' and 'height'"; nothing if no single change is enough.
std::optional<std::string> setting_at_fault(const Preset& preset, std::span<const Preset> known,
                                            std::string_view suspect,
                                            const std::function<bool(const Preset&)>& works);

}  // namespace delvewick::generator
