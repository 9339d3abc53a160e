#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/designer/adventure/adventure.h"
#include "game/designer/area/piece.h"
#include "game/designer/editing/level_diff.h"

// Moving and pasting areas of whole documents: with the fields that the game does not know, and with the
// wires and links of an adventure's other floors.
namespace delvewick::designer {

/// A level, and its adventure if it is a floor of one. The adventure's own copy of it does not count.
struct EditedFloor {
  AnnotatedLevel design;
  std::optional<Adventure> adventure;
  std::size_t floor = 0;
};

struct Rearranged {
  EditedFloor edited;
  /// What was covered up or had to be left out.
  std::vector<LevelChange> losses;
};

/// An area as it was when it was copied or cut.
struct AreaClip {
  AnnotatedLevel design;
  Area area;
  Turning turning;

  Placement placed_at(Cell corner) const { return {area, corner, turning}; }
};

/// Where a clip comes from, seen from where it is pasted.
struct ClipOrigin {
  /// A drawn floor, or 0 for a lone level. Not set if it is from another document.
  std::optional<std::size_t> floor;
  /// It is no longer there, so what led into it follows it.
  bool is_cut = false;
  /// The flags that hold across floors. A copy never renames them.
  std::set<std::string> story_flags;
};

Result<Rearranged> with_area_moved(const EditedFloor& edited, const Placement& placement);

/// Teleporters that then join two floors get links, and flags that do so wait for `settle_flags`. A level
/// that is too small grows.
Result<Rearranged> with_clip_pasted(const EditedFloor& edited, const AreaClip& clip, const ClipOrigin& origin,
                                    Cell corner);

/// Makes the flags that an edit has shared the adventure's. It reads every floor, so a ghost does without.
void settle_flags(EditedFloor& edited, const Adventure& before);

/// The part of the area that is inside the level, grown to hold all of each puzzle room that it touches.
Area selectable_area(const Level& level, Area area);

}  // namespace delvewick::designer
