#include "engine/generator/composition/composition.h"

#include "engine/dungeon/sight.h"
#include "engine/generator/composition/basins.h"
#include "engine/generator/composition/focal_points.h"
#include "engine/generator/composition/furniture.h"
#include "engine/generator/composition/lighting.h"
#include "engine/generator/composition/side_hollows.h"
#include "engine/generator/composition/survey.h"

namespace delvewick::generator {
namespace {

constexpr int lair_ceiling = 34;

void raise_ceiling(Draft& draft, const Site& room, const Hollow& hollow) {
  for (const Cell cell : room.box) {
    if (is_open_air(draft.level, cell)) set_ceiling(draft.level, cell, lair_ceiling);
  }
  for (const Cell cell : hollow.cells()) set_ceiling(draft.level, cell, lair_ceiling);
  if (!room.hall || !room.hall->has_pier) return;
  for (int row = 0; row <= last_pier_row; ++row)
    set_ceiling(draft.level, room.hall->axis.at(row, 0), lair_ceiling);
}

void dress_vault(Hollow& hollow, const Site& room) {
  const Grid<char>& marks = room.vault->marks;
  for (const Cell cell : marks.area()) {
    if (!is_dressing_mark(marks[cell])) continue;
    const Dressing dressing = marks[cell] == basin_mark ? hollow.fill() : dressing_marked(marks[cell]);
    hollow.take(cell + Cell{room.box.x, room.box.y}, dressing);
  }
}

/// A legend may stand things on a dressed cell that has had to stay rock.
void remove_buried_things(Level& level) {
  const auto is_buried = [&](const auto& thing) { return !is_open_air(level, thing.cell); };
  std::erase_if(level.props, is_buried);
  std::erase_if(level.lights, is_buried);
  std::erase_if(level.conditionals,
                [&](const Conditional& thing) { return !is_open_air(level, thing.cell()); });
}

class PlaceComposer {
 public:
  PlaceComposer(Draft& draft, const LevelSpec& spec, Random& random)
      : draft_{draft},
        spec_{spec},
        random_{random},
        entrances_{survey_level(draft)},
        // The first is the grandest, and a lair takes it.
        giants_{spec.furnishing.focal_points,
                spec.boss != nullptr ? 0 : random.bits() % spec.furnishing.focal_points.size()},
        lesser_{spec.furnishing.lesser_focal_points,
                random.bits() % spec.furnishing.lesser_focal_points.size()} {}

  void compose() {
    const int rooms = static_cast<int>(draft_.level.rooms.size());
    // The view furnishes and lights a puzzle room, and scenery would be taken for its parts.
    for (int room = 0; room < rooms; ++room) {
      if (draft_.sites[room].puzzle) entrances_[room].reset();
    }
    // Halls go first, so that nothing else takes the rock that they may widen into.
    for (const bool halls : {true, false}) {
      for (int room = 0; room < rooms; ++room) {
        if (draft_.sites[room].hall.has_value() == halls) compose_room(room);
      }
    }
    for (int room = 0; room < rooms; ++room) {
      const Site& site = draft_.sites[room];
      // A longer view to one side would turn the arriving party from the focal point.
      if (entrances_[room] && !site.vault && !site.hall && !site.box.contains(draft_.start))
        open_beside_room(draft_, spec_, room, *entrances_[room], random_);
    }
    open_beside_corridors(draft_, spec_, random_);
    for (int room = 0; room < rooms; ++room) {
      if (entrances_[room]) light_room(draft_, spec_, draft_.sites[room], *entrances_[room], random_);
    }
  }

 private:
  void compose_room(int index) {
    const Site& room = draft_.sites[index];
    std::optional<RoomAxis>& entrance = entrances_[index];
    Hollow hollow{draft_, index,
                  room.hall || room.vault ? spec_.layout().basin : random_.pick(spec_.layout().pools)};
    if (room.vault) dress_vault(hollow, room);
    if (room.hall) {
      entrance = room.hall->axis;
      if (room.hall->is_arrival) entrance->origin = draft_.start;
      for (const Cell column : room.columns) hollow.take(column, Dressing::pillar);
      compose_hall(draft_, spec_, room, giants_.next(), hollow, random_);
    } else {
      if (room.box.contains(draft_.start))
        entrance = RoomAxis{draft_.start, longest_view(draft_.level, draft_.start)};
      // A legend's things are the room's focal points.
      const bool has_own_focus = room.vault && room.vault->legend != nullptr;
      if (entrance && !has_own_focus)
        compose_lesser_room(draft_, spec_, room, *entrance, {giants_, lesser_}, hollow, random_);
      dress_columns(room, hollow);
    }
    if (entrance) decorate_hollow(draft_, spec_, hollow, *entrance, random_);
    if (room.box.contains(draft_.goal) && (spec_.boss != nullptr || spec_.has_goal()))
      raise_ceiling(draft_, room, hollow);
  }

  /// In a built room they are all alike.
  void dress_columns(const Site& room, Hollow& hollow) {
    bool are_pillars = random_.chance(spec_.layout().pillars);
    for (const Cell column : room.columns) {
      if (spec_.is_ragged()) are_pillars = random_.chance(spec_.layout().pillars);
      hollow.take(column, are_pillars ? Dressing::pillar : hollow.fill());
    }
  }

  Draft& draft_;
  const LevelSpec& spec_;
  Random& random_;
  std::vector<std::optional<RoomAxis>> entrances_;
  FocalRota giants_;
  FocalRota lesser_;
};

}  // namespace

void compose_places(Draft& draft, const LevelSpec& spec, Random& random) {
  draft.level.props.reserve(draft.floor / 3);
  PlaceComposer{draft, spec, random}.compose();
  remove_buried_things(draft.level);
  place_furniture(draft, spec, random);
  add_landmarks(draft, random);
}

}  // namespace delvewick::generator
