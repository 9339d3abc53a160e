#include "game/designer/area/rearranging.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/area/carried_parts.h"
#include "game/designer/area/wire_names.h"
#include "game/designer/editing/clean_up.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// A teleporter to a cell of its own level needs no link.
void aim(Teleporter& teleporter, int own_depth, int depth, Cell cell) {
  teleporter.to = cell;
  teleporter.link = depth == own_depth ? std::nullopt : std::optional{FloorLink{depth, cell}};
}

/// Makes the links that landed in an area of one depth land where that area has gone.
void follow_landings(Level& level, int from_depth, const Placement& placement, int to_depth) {
  revise_features(level, [&](Feature& feature) {
    const FloorLink* link = link_of(feature.kind);
    if (link == nullptr || link->depth != from_depth || !link->cell ||
        !placement.source.contains(*link->cell))
      return true;
    const Cell cell = placement.of(*link->cell);
    if (auto* teleporter = std::get_if<Teleporter>(&feature.kind)) {
      aim(*teleporter, level.depth, to_depth, cell);
    } else {
      *link_slot(feature.kind) = FloorLink{to_depth, cell};
    }
    return true;
  });
}

void follow_on_other_floors(EditedFloor& edited, int from_depth, const Placement& placement) {
  if (!edited.adventure) return;
  Adventure& adventure = *edited.adventure;
  for (std::size_t floor = 0; floor < adventure.floors.size(); ++floor) {
    const auto design = adventure.floors[floor].design;
    if (floor == edited.floor || design == nullptr || !has_links(design->level)) continue;
    Level level = design->level;
    follow_landings(level, from_depth, placement, edited.design.level.depth);
    if (level != design->level) adventure = with_level(adventure, floor, std::move(level));
  }
}

/// Cutting an area removed the teleporters and hints that pointed into it. This puts them back on `level`,
/// which is what is left of the clip's floor.
void restore_pointers(Level& level, const AreaClip& clip, const Placement& placement, int to_depth) {
  for (Feature feature : clip.design.level.features) {
    if (clip.area.contains(feature.cell) || !level.maze.is_floor(feature.cell)) continue;
    auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    if (teleporter != nullptr && !teleporter->link && clip.area.contains(teleporter->to) &&
        level.features.find<Teleporter>(feature.cell) == nullptr) {
      aim(*teleporter, level.depth, to_depth, placement.of(teleporter->to));
      level.features.add(feature.cell, feature.kind);
    }
    auto* inscription = std::get_if<Inscription>(&feature.kind);
    if (inscription == nullptr || !inscription->hint || !clip.area.contains(inscription->hint->target) ||
        level.depth != to_depth)
      continue;
    inscription->hint->target = placement.of(inscription->hint->target);
    auto* present = level.features.find<Inscription>(feature.cell);
    if (present == nullptr) level.features.add(feature.cell, feature.kind);
    if (present != nullptr && !present->hint) present->hint = inscription->hint;
  }
}

/// Deals with a feature that points out of a piece that leaves its floor. Returns whether it is kept.
bool detach(FeatureKind& kind, const Piece& piece, int to_depth, bool stays_in_adventure) {
  const int from_depth = piece.level.depth;
  if (auto* inscription = std::get_if<Inscription>(&kind)) {
    if (!inscription->hint || piece.source.contains(inscription->hint->target)) return true;
    inscription->hint.reset();
    return !inscription->text.empty();
  }
  auto* teleporter = std::get_if<Teleporter>(&kind);
  if (teleporter != nullptr && !teleporter->link && !piece.source.contains(teleporter->to))
    teleporter->link = FloorLink{from_depth, teleporter->to};
  const FloorLink* link = link_of(kind);
  if (link == nullptr || (link->depth == from_depth && link->cell && piece.source.contains(*link->cell)))
    return true;
  if (stays_in_adventure && *link != FloorLink{from_depth + 1}) return true;
  // What led to the floor below still does.
  const bool leads_below = !is<StairsUp>(kind) && (teleporter == nullptr || stays_in_adventure);
  *link_slot(kind) = leads_below ? std::optional{FloorLink{to_depth + 1}} : std::nullopt;
  return leads_below || teleporter == nullptr;
}

/// One paste. Its steps throw a Failure.
struct ClipPaste {
  const AreaClip& clip;
  const ClipOrigin& origin;
  Placement placement;
  Rearranged done;
  Piece piece = copy_piece(clip.design.level, clip.area);

  EditedFloor& edited() { return done.edited; }
  bool is_at_home() const { return origin.floor == done.edited.floor; }

  /// The names of the wires that cross the piece's border, and must go on doing so.
  std::set<std::string> crossing_names(const WireNames& own) const {
    Level rest = clip.design.level;
    clear_area(rest, clip.area);
    const WireNames others = wire_names_of(rest);
    std::set<std::string> crossing;
    for (const std::string& name : own.read) {
      if (others.set.contains(name)) crossing.insert(name);
    }
    for (const std::string& name : own.set) {
      if (others.read.contains(name) && (origin.is_cut || !own.read.contains(name))) crossing.insert(name);
    }
    return crossing;
  }

  void share_crossing_flags() {
    const WireNames own = wire_names_of(piece.level);
    piece.shared_names = own.of_events;
    for (const std::string& name : crossing_names(own)) {
      if (origin.floor && origin.story_flags.contains(name)) continue;
      if (own.keys.contains(name) || !origin.floor) {
        const char* why =
            origin.floor ? "a key opens doors only on its own floor" : "its other end stayed behind";
        done.losses.push_back({ChangeKind::removed, fmt::format("the wire '{}': {}", name, why)});
        continue;
      }
      const std::string shared = flag_of_floor(name, static_cast<int>(*origin.floor));
      rename_wire(piece.level, name, shared);
      piece.shared_names.insert(shared);
    }
  }

  void leave_home() {
    share_crossing_flags();
    if (!origin.floor && edited().adventure) piece.level = with_own_flags(piece.level, *edited().adventure);
    const int depth = edited().design.level.depth;
    const Piece before = piece;
    revise_features(piece.level, [&](Feature& feature) {
      return detach(feature.kind, before, depth, origin.floor.has_value());
    });
  }

  /// What led into a cut area leads to its new place.
  void bring_pointers(Level& host) {
    const int from_depth = clip.design.level.depth;
    follow_landings(host, from_depth, placement, host.depth);
    follow_on_other_floors(edited(), from_depth, placement);
    if (is_at_home()) {
      restore_pointers(host, clip, placement, host.depth);
      return;
    }
    Level left = edited().adventure->floors[*origin.floor].design->level;
    restore_pointers(left, clip, placement, host.depth);
    edited().adventure = with_level(*edited().adventure, *origin.floor, std::move(left));
  }

  Level pasted() {
    const Area target = placement.target();
    Level host = edited().design.level;
    if (!encloses(host.maze.area(), target))
      host = or_throw(resized(host, std::max(host.maze.width(), target.x + target.width),
                              std::max(host.maze.height(), target.y + target.height), host.maze.wraps()));
    piece.turning = clip.turning;
    if (!is_at_home()) leave_home();
    piece.shared_names.insert(origin.story_flags.begin(), origin.story_flags.end());
    if (origin.is_cut) bring_pointers(host);
    dig_doorsteps(host, piece, placement.corner);
    const PieceNames names = origin.is_cut && is_at_home() ? PieceNames::kept : PieceNames::fresh;
    Level level = or_throw(paste_piece(host, piece, placement.corner, names));
    revise_features(level, [&](Feature& feature) {
      auto* teleporter = std::get_if<Teleporter>(&feature.kind);
      if (teleporter != nullptr && teleporter->link && teleporter->link->cell)
        aim(*teleporter, level.depth, teleporter->link->depth, *teleporter->link->cell);
      return true;
    });
    return level;
  }
};

/// Puts `level` in place of the one in `done`, with the unknown fields of that and of what came from `from`.
void finish_rearranging(Rearranged& done, Level level, const AnnotatedLevel& from, const Placement& placement,
                        Area lifted) {
  AnnotatedLevel& design = done.edited.design;
  // The cleaning up compares each cell with what it was, so the piece must not seem to have changed.
  Level before = design.level;
  clear_area(before, overlap_of(placement.target(), before.maze.area()));
  before.conditionals.clear();
  clean_up_after_edit(level, before);
  CarriedParts parts = parts_left(design, lifted, placement.target(), level);
  const CarriedParts carried = parts_carried(from, placement, level);
  parts.unknown.insert(parts.unknown.end(), carried.unknown.begin(), carried.unknown.end());
  done.losses.insert(done.losses.end(), carried.losses.begin(), carried.losses.end());
  done.losses.insert(done.losses.end(), parts.losses.begin(), parts.losses.end());
  design = {std::move(level), std::move(parts.unknown)};
}

}  // namespace

Result<Rearranged> with_area_moved(const EditedFloor& edited, const Placement& placement) {
  if (placement.target() == placement.source && placement.turning == Turning{}) return Rearranged{edited};
  return moved_area(edited.design.level, placement).map([&](Level level) {
    Rearranged done{edited};
    follow_on_other_floors(done.edited, level.depth, placement);
    finish_rearranging(done, std::move(level), edited.design, placement, placement.source);
    return done;
  });
}

Result<Rearranged> with_clip_pasted(const EditedFloor& edited, const AreaClip& clip, const ClipOrigin& origin,
                                    Cell corner) {
  return catching([&] {
    ClipPaste paste{clip, origin, clip.placed_at(corner), {edited}};
    Level level = paste.pasted();
    finish_rearranging(paste.done, std::move(level), clip.design, paste.placement, {});
    return paste.done;
  });
}

void settle_flags(EditedFloor& edited, const Adventure& before) {
  edited.adventure = with_settled_flags(before, with_design(*edited.adventure, edited.floor, edited.design));
  edited.design = *edited.adventure->floors[edited.floor].design;
}

Area selectable_area(const Level& level, Area area) {
  area = overlap_of(area, level.maze.area());
  const auto is_cut_through = [&](const Puzzle& puzzle) {
    return area.overlaps(puzzle.area) && !encloses(area, puzzle.area);
  };
  for (auto cut = std::ranges::find_if(level.puzzles, is_cut_through); cut != level.puzzles.end();
       cut = std::ranges::find_if(level.puzzles, is_cut_through)) {
    const Area& room = cut->area;
    area = area_between({std::min(area.x, room.x), std::min(area.y, room.y)},
                        {std::max(area.x + area.width, room.x + room.width) - 1,
                         std::max(area.y + area.height, room.y + room.height) - 1});
  }
  return area;
}

}  // namespace delvewick::designer
