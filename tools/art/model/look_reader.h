#pragma once

#include "tools/art/model/model.h"
#include "tools/art/source/statement.h"

// The statements that say how a model is coloured, lit and framed.
namespace delvewick::art {

/// Returns `material` with the line's arguments applied.
Material read_material(const Statement& line, Material material);

/// From the line that opens a picture, such as `monster troll`.
Framing read_framing(const Statement& line);

ModelLamp read_lamp(const Statement& line);

/// A `camera`, `sky`, `fog`, `sun` or `ambient` line.
void read_setting(const Statement& line, Environment& setting);

}  // namespace delvewick::art
