#include "engine/looks/dressing_marks.h"

#include <array>

namespace delvewick {
namespace {

struct DressingColors {
  std::optional<Color> ground;
  Color mark;
};

using DressingPalette = std::array<DressingColors, count_of<Dressing>>;
using DressingMarks = std::array<std::vector<MapShape>, count_of<Dressing>>;

constexpr DressingPalette dressing_on_screen{{{},
                                              {rgb(0x16385c), rgb(0x62a8e0)},
                                              {rgb(0x7a200c), rgb(0xffb040)},
                                              {rgb(0x040408), rgb(0x686078)},
                                              {std::nullopt, rgb(0xc8c0b0)},
                                              {rgb(0x2c2820), rgb(0x94886c)}}};
constexpr DressingPalette dressing_on_paper{{{},
                                             {rgb(0xb8dcf8), rgb(0x2868b8)},
                                             {rgb(0xffb888), rgb(0xc03010)},
                                             {rgb(0x585060), rgb(0xd0ccd8)},
                                             {std::nullopt, rgb(0x221d28)},
                                             {rgb(0xd8ccb0), rgb(0x786848)}}};

MapShape dressing_stroke(std::vector<ShapePoint> points) {
  return {.form = ShapeForm::line, .points = std::move(points), .width = 0.06F};
}

// A wave, a flame, a notch, a disc and a step.
DressingMarks dressing_marks_in(const DressingPalette& colors) {
  DressingMarks marks{
      {{},
       {dressing_stroke({{-0.32F, 0.06F}, {-0.16F, -0.08F}, {0, 0.06F}, {0.16F, -0.08F}, {0.32F, 0.06F}})},
       {{.form = ShapeForm::polygon, .points = {{0.04F, -0.26F}, {0.17F, 0.1F}, {0, 0.22F}, {-0.17F, 0.1F}}}},
       {dressing_stroke({{-0.32F, -0.14F}, {-0.14F, -0.14F}, {0, 0.22F}, {0.14F, -0.14F}, {0.32F, -0.14F}})},
       {{.form = ShapeForm::disc, .size = 0.34F}},
       {dressing_stroke({{-0.34F, 0.16F},
                         {-0.18F, 0.16F},
                         {-0.18F, -0.16F},
                         {0.18F, -0.16F},
                         {0.18F, 0.16F},
                         {0.34F, 0.16F}})}}};
  for (std::size_t index = 0; index < marks.size(); ++index) {
    for (MapShape& shape : marks[index]) shape.color = colors[index].mark;
  }
  return marks;
}

}  // namespace

std::optional<Color> dressing_ground(Dressing dressing, MapMedium medium) {
  return (medium == MapMedium::screen ? dressing_on_screen : dressing_on_paper)[index_of(dressing)].ground;
}

std::span<const MapShape> dressing_mark(Dressing dressing, MapMedium medium) {
  static const DressingMarks on_screen = dressing_marks_in(dressing_on_screen);
  static const DressingMarks on_paper = dressing_marks_in(dressing_on_paper);
  return (medium == MapMedium::screen ? on_screen : on_paper)[index_of(dressing)];
}

}  // namespace delvewick
