#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/designer/area/rearranging.h"
#include "game/designer/commands/map_tool.h"

namespace delvewick::designer {

struct LevelSource;

struct AreaClipboard {
  AreaClip clip;
  /// The document that it is from, and for an adventure its floor, that floor's file and the count of floors.
  std::weak_ptr<const LevelSource> document;
  std::size_t floor = 0;
  std::string file;
  std::size_t floors = 0;
  /// It has been cut and not pasted yet.
  bool is_cut = false;
};

/// A selection that has been moved or turned. Each further step starts again from `base`, so that it does not
/// destroy what it only passes over.
struct LiftedArea {
  EditedFloor base;
  Placement placement;
  /// `Revisions::committed` after the last step. Any other edit sets the area down.
  int revision = 0;
};

/// An area that follows the pointer: the clipboard's, or the selection while it is dragged.
struct AreaGhost {
  bool is_paste = false;
  /// The cell of it that is under the pointer, from its north-west cell.
  Cell grip;
  /// Where it is, and the level as it would then be. Not set until the pointer has been on the map.
  std::optional<Area> place;
  std::optional<Level> level;
  std::string refusal;
};

/// What the stroke in progress does.
enum class MapGesture : std::uint8_t { painting, selecting, dragging, picking, using_tool };

/// What the map's tools remember.
struct AreaTools {
  /// The selected rectangle of the shown level, always inside its borders.
  std::optional<Area> selection;
  std::optional<MapTool> armed;
  std::optional<AreaClipboard> clipboard;
  std::optional<LiftedArea> lifted;
  std::optional<AreaGhost> ghost;
  /// Increases whenever the ghost's level changes.
  int ghost_revision = 0;
  /// The revisions of the workbench that these are up to date with.
  int document = 0;
  int committed = 0;

  MapGesture gesture = MapGesture::painting;
  /// The group whose brushes the palette lists under the tools, or 0 for none.
  std::size_t open_group = 1;
  /// The preview goes to look at the scenery that is painted.
  bool view_follows = true;
  /// What is typed into the search for a brush.
  std::string search;
  bool wants_search = false;
  bool has_offered_district = false;
};

}  // namespace delvewick::designer
