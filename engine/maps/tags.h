#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/dungeon/level.h"

namespace delvewick::picture {

/// Labels that match a key or switch to what it opens: a number for a key, a letter for a switch. Each also
/// has a colour, but there are too few colours to rely on.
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

  /// Maps each id to its index in name order.
  const std::map<KeyId, int>& keys() const { return keys_; }
  const std::map<SwitchId, int>& switches() const { return switches_; }

 private:
  std::map<KeyId, int> keys_;
  std::map<SwitchId, int> switches_;
  float label_height_ = 0;
};

}  // namespace delvewick::picture
