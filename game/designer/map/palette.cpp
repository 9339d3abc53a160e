#include "game/designer/map/palette.h"

#include "game/designer/editing/words.h"
#include "game/designer/map/annotations.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view click_a_cell = "Click a floor cell.";
constexpr std::string_view click_or_drag = "Click, or drag across cells.";

BrushGroup edge_brush_group() {
  const auto swatch = [](Edge edge, std::string_view help = "Click between two floor cells.") {
    return Swatch{edge_name(edge), Brush{std::in_place_type<Edge>, edge}, help};
  };
  constexpr std::string_view in_line = "Click between two floor cells, or drag along a line.";
  constexpr std::string_view one_way = "Click just inside the cell from which it can be passed.";
  return {"Edges",
          {swatch(Wall{}, in_line), swatch(Opening{}, in_line), swatch(Door{Closed{}}), swatch(Door{Open{}}),
           swatch(Door{Locked{{"iron"}}},
                  "It takes a key that opens nothing yet, or else the next key that you paint."),
           swatch(Gate{{{"lever"}}},
                  "It takes a switch that works nothing yet, or else the next switch that you paint."),
           swatch(Door{Secret{}}), swatch(Door{Archway{}}), swatch(Door{Broken{}}),
           swatch(Door{Closed{}, Direction::north}, one_way), swatch(Wall{Direction::north}, one_way)}};
}

BrushGroup feature_brush_group() {
  const auto swatch = [](FeatureKind kind, std::string_view help = click_a_cell) {
    return Swatch{feature_name(kind), Brush{std::in_place_type<FeatureKind>, kind}, help};
  };
  constexpr std::string_view only_one = "Click a floor cell. Any other on the level is removed.";
  return {"Features",
          {swatch(StairsUp{}, only_one), swatch(StairsDown{}, only_one),
           swatch(Key{{"iron"}}, "Click a floor cell. It opens any door that lacks a key."),
           swatch(Switch{{"lever"}}, "Click a floor cell. It works any gate that lacks a switch."),
           swatch(Teleporter{TeleporterColor::purple}, "Drag from one end of the pair to the other."),
           swatch(Trap{TrapType::dart}, click_or_drag), swatch(Chest{.gold = 50}), swatch(Trader{}),
           swatch(Fountain{}), swatch(Spinner{}), swatch(Darkness{}, click_or_drag),
           swatch(Hazard{}, click_or_drag), swatch(Inscription{.text = "Turn back."}, "Click beside a wall."),
           swatch(Waystone{}), swatch(GoalItem{}, only_one)}};
}

void draw_frame(const picture::Pen& pen, float width, Color color) {
  pen.line({{-0.36F, -0.3F}, {0.36F, -0.3F}, {0.36F, 0.3F}, {-0.36F, 0.3F}, {-0.36F, -0.3F}}, width, color);
}

void draw_sample(const picture::Pen& pen, const Brush& brush) {
  using picture::ink;
  match(
      brush,
      [&](Mover) {
        pen.fill({{-0.2F, -0.4F}, {0.28F, 0.1F}, {-0.2F, 0.26F}}, ink);
        pen.line({{-0.02F, 0.05F}, {0.14F, 0.38F}}, 0.12F, ink);
      },
      [&](Linker) {
        for (const float x : {-0.26F, 0.26F}) pen.ring({x, -x}, 0.14F, 0.09F, map_colors::route);
        pen.line({{-0.15F, 0.15F}, {0.15F, -0.15F}}, 0.09F, map_colors::route);
      },
      [&](Eraser) {
        for (const float x : {-0.26F, 0.26F}) pen.line({{x, -0.26F}, {-x, 0.26F}}, 0.13F, picture::alarm_red);
      },
      [&](VaultFrame) {
        draw_frame(pen, 0.07F, map_colors::teleport);
        pen.centred_text({}, "V", 0.34F, ink);
      },
      [&](RoomBrush) { draw_frame(pen, 0.11F, map_colors::room_outline); },
      [&](GroundBrush ground) {
        pen.box({0.4F, 0.4F}, ground.floor ? map_colors::passage : map_colors::rock);
      },
      [&](DangerBrush) { pen.box({0.4F, 0.4F}, map_colors::danger.with_alpha(130)); },
      [&](const Edge& edge) {
        picture::draw_edge(pen, edge, Direction::north);
        if (!is<Opening>(edge)) return;
        for (const float x : {-0.4F, -0.06F, 0.28F})
          pen.line({{x, 0}, {x + 0.12F, 0}}, 0.06F, ink.with_alpha(110));
      },
      [&](const FeatureKind& kind) { picture::draw_feature(pen, kind); },
      [&](const MonsterGroup&) { picture::draw_monster(pen, {.type = "m"}); },
      [&](const FloorItem& item) { picture::draw_item(pen, item); },
      [&](const Prop& prop) { draw_prop(pen, prop); }, [&](const Light& light) { draw_light(pen, light); });
}

}  // namespace

std::vector<BrushGroup> all_brush_groups() {
  return {{"Tools",
           {{"select and move", Mover{}, "Click a thing to see its settings; drag it to move it."},
            {"link", Linker{}, "Drag from a key to a door, or from a switch to a gate, teleporter or trap."},
            {"erase", Eraser{}, "Click a thing, or drag across cells to clear them."},
            {"floor", GroundBrush{true}, click_or_drag},
            {"rock", GroundBrush{false}, click_or_drag},
            {"room", RoomBrush{}, "Drag a rectangle."},
            {"danger", DangerBrush{}, "Drag across cells to set how likely wandering monsters are."},
            {"save as a vault", VaultFrame{}, "Click a room, or drag a rectangle."}}},
          edge_brush_group(),
          feature_brush_group(),
          {"Monsters and things",
           {{"monsters", MonsterGroup{.type = "kobold"}, click_a_cell},
            {"item", FloorItem{.type = "torch"}, click_a_cell},
            {"gold", FloorItem{.type = std::string{gold_item}, .count = 25}, click_a_cell},
            {"prop", Prop{.type = "rubble"}, "Click a floor cell, or beside a wall to set it against that."},
            {"light", Light{.color = rgb(0xffb468), .radius = 3}, click_a_cell}}}};
}

Image icon_of(const Brush& brush, int side) {
  Image image{side, side, pack(map_colors::room)};
  const auto size = static_cast<float>(side);
  draw_sample({image, {size / 2, size / 2}, size * 0.95F}, brush);
  return image;
}

}  // namespace delvewick::designer
