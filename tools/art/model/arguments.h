#pragma once

#include "tools/art/model/space.h"
#include "tools/art/source/statement.h"

// The kinds of argument that many statements of a model share.
namespace delvewick::art {

Vec3 vector_in(const Statement& line, std::string_view list);
Vec3 vector_of(const Statement& line, std::string_view name, std::optional<Vec3> fallback = {});

/// Reads a size: one positive number for all axes, or three.
Vec3 size_of(const Statement& line, std::string_view name, std::optional<Vec3> fallback = {});

float number_between(const Statement& line, std::string_view name, float least, float most,
                     std::optional<float> fallback = {});

/// Reads at=, turn= and scale=.
Transform placement_of(const Statement& line);

/// Where the copies go that repeat=, step=, spin=, around=, scatter= and `mirrored` ask for.
std::vector<Transform> copies_of(const Statement& line);

Transform mirror_in_x();

}  // namespace delvewick::art
