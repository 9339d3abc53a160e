#pragma once

#include <map>

#include "tools/art/source/statement.h"
#include "tools/art/surface/design.h"

namespace delvewick::art::surface {

/// What the lines so far have named.
struct Definitions {
  std::map<std::string, SurfaceMaterial> materials;
  std::map<std::string, LayerGroup> parts;
};

/// A whole number within limits.
int whole_number(const Statement& line, std::string_view name, int fallback, int least, int most);

/// An enumerated argument.
template <NamedEnum Enum>
Enum option(const Statement& line, std::string_view name, Enum fallback) {
  return line.has(name) ? line.choice<Enum>(name, line.text(name)) : fallback;
}

SurfaceMaterial read_material(const Statement& line);

/// Reads a shape or a `place` line. `position` is its index in its block, and is its default seed.
SurfaceLayer read_layer(const Statement& line, const Definitions& definitions, int position);

}  // namespace delvewick::art::surface
