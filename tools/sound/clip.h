#pragma once

#include <cstddef>
#include <numbers>
#include <vector>

namespace delvewick::sound {

inline constexpr int sample_rate = 44100;
inline constexpr double full_turn = 2 * std::numbers::pi;

using Samples = std::vector<double>;

/// One channel or two, of equal length. Full scale is 1.
using Clip = std::vector<Samples>;

constexpr std::size_t samples_in(double seconds) { return static_cast<std::size_t>(seconds * sample_rate); }
constexpr double seconds_in(std::size_t samples) { return static_cast<double>(samples) / sample_rate; }

}  // namespace delvewick::sound
