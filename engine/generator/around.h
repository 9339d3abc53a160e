#pragma once

#include <span>

#include "engine/generator/generator.h"

namespace delvewick::generator {

/// Like `generate`, but it digs nothing in the `reserved` areas, so that a designer's own parts can go there.
Result<Level> generate_around(const Library& library, const Tables& tables, std::string_view seed, int depth,
                              const Preset& preset, std::span<const Area> reserved,
                              const Observer& observer = {});

}  // namespace delvewick::generator
