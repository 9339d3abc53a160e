#pragma once

// What a level may say of its ceilings and lights.
namespace delvewick {

// In tenths of a cell. A door is ten high.
inline constexpr int lowest_ceiling = 10;
inline constexpr int highest_ceiling = 80;
inline constexpr int highest_light = highest_ceiling;

// In percent.
inline constexpr int least_light_power = 1;
inline constexpr int greatest_light_power = 1000;

}  // namespace delvewick
