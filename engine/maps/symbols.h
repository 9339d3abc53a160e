#pragma once

#include "engine/dungeon/level.h"
#include "engine/looks/looks.h"
#include "engine/maps/pen.h"
#include "engine/maps/tags.h"

// The symbols of a printed map. A unit of the pen is one cell.
namespace delvewick::picture {

inline constexpr Color paper = rgb(0xffffff);
inline constexpr Color ink = rgb(0x221d28);
inline constexpr Color alarm_red = rgb(0xc0282c);

/// The pen is at the middle of the edge, and its north is `side`.
void draw_edge(const Pen& pen, const Edge& edge, Direction side, const Tags& tags = {});

// The pen is at the middle of the cell.
void draw_feature(const Pen& pen, const Looks& looks, const FeatureKind& kind, const Tags& tags = {});
/// Fills the cell, except round a pillar.
void draw_dressing(const Pen& pen, Dressing dressing);
/// The same without the colour under it.
void draw_dressing_mark(const Pen& pen, Dressing dressing);
/// An invisible trigger is drawn faintly.
void draw_trigger(const Pen& pen, const Looks& looks, const Trigger& trigger, const Tags& tags = {});
void draw_item(const Pen& pen, const FloorItem& item);
void draw_monster(const Pen& pen, const MonsterGroup& group);

}  // namespace delvewick::picture
