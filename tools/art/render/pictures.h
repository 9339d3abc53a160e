#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/core/image.h"

namespace delvewick::art {

struct Model;

/// By their paths under assets/art, without ".png".
using Pictures = std::vector<std::pair<std::string, Image>>;

struct DrawOptions {
  float size = 1;  ///< A fraction of the final size.
  bool draft = false;
  std::vector<std::string> poses;  ///< A monster's poses to draw; all if empty.
  float orbit = 0;                 ///< Degrees by which to turn a figure, to see its side.
};

/// Throws a Failure if a picture would be unreasonably large.
Pictures draw_model(const Model& model, const DrawOptions& options);

}  // namespace delvewick::art
