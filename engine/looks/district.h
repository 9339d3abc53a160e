#pragma once

#include <memory>
#include <string>
#include <vector>

namespace delvewick {

// Only declared, so that a change to one of them rebuilds little.
struct DistrictLayout;
struct DistrictLook;
struct DistrictDecor;

/// One kind of place within a theme, read from districts/ID.json.
struct District {
  /// Empty in the plain district, which stands in for a theme that has none.
  std::string id;
  std::string theme;
  std::string name;
  /// Shown when the party first arrives.
  std::string arrival;
  /// The loop sound/ambience/AMBIENCE. If empty, the theme's.
  std::string ambience;
  /// The ids of the prop rows that its file gives.
  std::vector<std::string> props;

  // Never null in a district that a `Looks` gives out.
  std::shared_ptr<const DistrictLayout> layout;
  std::shared_ptr<const DistrictLook> look;
  std::shared_ptr<const DistrictDecor> decor;
};

/// With the default in place of each block that is null.
District with_default_blocks(District district);

/// It has no id, name or theme, and every block is the default.
const District& plain_district();

}  // namespace delvewick
