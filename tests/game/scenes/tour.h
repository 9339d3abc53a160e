#pragma once

#include <string>
#include <string_view>

#include "tests/game/scenes/player.h"

namespace delvewick::scenes {

/// A player who checks each screen for words that are cut off, overlap or leave the window. With
/// DELVEWICK_SCREENSHOTS naming a folder, it also paints each one there.
class Tour {
 public:
  Tour(platform::PixelSize size, int text_size);

  void look(const std::string& name, std::string_view expected);
  /// Presses the key, checks the screen, and goes back.
  void visit(std::string_view key, const std::string& name, std::string_view expected);

  /// A seasoned party with the longest names, a full bag, and every blessing.
  game::State crowded_game();

  Player player;

 private:
  int width_;
};

}  // namespace delvewick::scenes
