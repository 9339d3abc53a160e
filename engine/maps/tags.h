#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/dungeon/level.h"

namespace delvewick::picture {

/// What ties a key or a switch to all that it works: a number for a key and a letter for a switch, and a
/// colour, of which there are too few to do the job alone.
class Tags {
 public:
  /// No labels, and one colour.
  Tags() = default;
  explicit Tags(const Level& level, float label_height = 0.26F);

  Color color(const KeyId& id) const;
  Color color(const SwitchId& id) const;
  /// Empty for an id that the level does not name.
  std::string label(const KeyId& id) const;
  std::string label(const std::vector<SwitchId>& ids) const;
  /// In cells.
  float label_height() const { return label_height_; }

  /// Each with its place in the order of names.
  const std::map<KeyId, int>& keys() const { return keys_; }
  const std::map<SwitchId, int>& switches() const { return switches_; }

 private:
  std::map<KeyId, int> keys_;
  std::map<SwitchId, int> switches_;
  float label_height_ = 0;
};

}  // namespace delvewick::picture
