#include "game/designer/map/palette.h"

#include <algorithm>
#include "engine/core/utf8.h"
#include "engine/looks/feature_looks.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/annotations.h"

namespace delvewick::designer {
namespace {

constexpr const char* click_a_cell = "Click a floor cell.";
constexpr const char* click_or_drag = "Click, or drag across cells.";

BrushGroup dressing_brush_group() {
  constexpr Light flame{.color = rgb(0xffb468), .radius = 3};
  BrushGroup group{"Scenery"};
  for (const Dressing dressing : every<Dressing>()) {
    if (dressing == Dressing::rock) continue;
    group.swatches.push_back(
        {std::string{name_of(dressing)}, DressingBrush{dressing},
         "Click, or drag across cells. The party sees across them, but cannot walk there."});
  }
  group.swatches.push_back(
      {"ceiling", CeilingBrush{}, "Drag across cells to set their height, in tenths of a cell."});
  group.swatches.push_back({"district", DistrictBrush{},
                            "Gives cells the walls, decor, air and sound of another district.", "",
                            StrokeShape::box});
  group.swatches.push_back({std::string{torch_brush_name},
                            GlowingProp{{.type = "sconce", .side = Direction::north}, flame},
                            "Click beside a wall. It hangs the wall light of the district there."});
  group.swatches.push_back(
      {"prop", Prop{.type = "rubble"}, "Click a floor cell, or beside a wall to set it against that."});
  group.swatches.push_back({"light", flame, click_a_cell});
  return group;
}

BrushGroup edge_brush_group() {
  const auto swatch = [](const Edge& edge, std::string_view help = "Click between two floor cells.") {
    return Swatch{edge_name(edge), edge, std::string{help}};
  };
  constexpr std::string_view in_line = "Click between two floor cells, or drag along a line.";
  constexpr std::string_view one_way = "Click just inside the cell from which it can be passed.";
  return {"Doors",
          {swatch(Wall{}, in_line), swatch(Opening{}, in_line), swatch(Door{Closed{}}), swatch(Door{Open{}}),
           swatch(Door{Locked{{"iron"}}},
                  "It takes a key that opens nothing yet, or else the next key that you paint."),
           swatch(Gate{{{"lever"}}},
                  "It takes a switch that works nothing yet, or else the next switch that you paint."),
           swatch(Door{Secret{}}), swatch(Door{Archway{}}), swatch(Door{Broken{}}),
           swatch(Door{Closed{}, Direction::north}, one_way), swatch(Wall{Direction::north}, one_way)}};
}

/// Fills in the fields that would make a blank feature useless. Painting names its key or switch.
FeatureKind ready_to_paint(FeatureKind kind) {
  match(
      kind, [](Teleporter& pad) { pad.color = TeleporterColor::purple; },
      [](Trap& trap) { trap.type = TrapType::dart; }, [](Chest& chest) { chest.gold = 50; },
      [](Inscription& inscription) { inscription.text = "Turn back."; }, [](auto&) {});
  return kind;
}

BrushGroup feature_brush_group(const Looks& looks) {
  BrushGroup group{"Features"};
  for (const FeatureKind& kind : listed_features(looks)) {
    group.swatches.push_back({feature_name(kind), ready_to_paint(kind), looks.of(kind).help});
    if (!is<StairsDown>(kind)) continue;
    group.swatches.push_back(
        {"open pit", FeatureKind{Trap{.type = TrapType::pit, .link = FloorLink{}, .is_open = true}},
         "A hole in plain sight, to the floor below. Select it to choose where the party lands."});
  }
  group.swatches.push_back(
      {"more down stairs", FeatureKind{StairsDown{FloorLink{}}},
       "Another staircase, which leaves the first in place. Then choose where it leads."});
  group.swatches.push_back(
      {"more up stairs", FeatureKind{StairsUp{FloorLink{}}},
       "Another staircase, which leaves the first in place. Then choose where it leads."});
  return group;
}

BrushGroup trigger_brush_group(const Looks& looks) {
  BrushGroup group{"Triggers"};
  for (const Look& look : looks.all(LookKind::trigger)) {
    if (!look.is_listed) continue;
    const auto side = look.event == TriggerEvent::use ? std::optional{Direction::north} : std::nullopt;
    group.swatches.push_back({spaced(look.id),
                              Trigger{.side = side, .actions = {{TriggerVerb::toggle}}, .look = look.id},
                              look.help});
  }
  group.swatches.push_back(
      {"hidden trigger", Trigger{}, "Something unseen that happens when the party steps here."});
  group.swatches.push_back({"hidden wall trigger", Trigger{.side = Direction::north},
                            "Something unseen that happens when the party uses this wall."});
  return group;
}

void draw_frame(const picture::Pen& pen, float width, Color color) {
  pen.line({{-0.36F, -0.3F}, {0.36F, -0.3F}, {0.36F, 0.3F}, {-0.36F, 0.3F}, {-0.36F, -0.3F}}, width, color);
}

void draw_sample(const picture::Pen& pen, const Looks& looks, const Brush& brush) {
  using picture::ink;
  match(
      brush,
      [&](Mover) {
        pen.fill({{-0.2F, -0.4F}, {0.28F, 0.1F}, {-0.2F, 0.26F}}, ink);
        pen.line({{-0.02F, 0.05F}, {0.14F, 0.38F}}, 0.12F, ink);
      },
      [&](AreaSelector) {
        for (const float x : {-1.0F, 1.0F}) {
          for (const float y : {-1.0F, 1.0F})
            pen.line({{0.12F * x, 0.32F * y}, {0.36F * x, 0.32F * y}, {0.36F * x, 0.1F * y}}, 0.08F, ink);
        }
      },
      [&](BrushPicker) {
        pen.line({{-0.32F, 0.32F}, {0.12F, -0.12F}}, 0.09F, ink);
        pen.line({{0.1F, -0.1F}, {0.26F, -0.26F}}, 0.2F, ink);
        pen.line({{-0.08F, -0.2F}, {0.2F, 0.08F}}, 0.08F, ink);
      },
      [&](const DistrictBrush&) {
        pen.fill({{-0.38F, -0.38F}, {0.38F, -0.38F}, {-0.38F, 0.38F}}, map_colors::districts[0]);
        pen.fill({{0.38F, 0.38F}, {0.38F, -0.38F}, {-0.38F, 0.38F}}, map_colors::districts[1]);
      },
      [&](const GlowingProp& lamp) {
        pen.line({{0, 0.38F}, {0, 0}}, 0.12F, ink);
        pen.fill({{0, -0.44F}, {0.2F, -0.1F}, {0, 0.06F}, {-0.2F, -0.1F}}, picture::alarm_red);
        pen.disc({0, -0.12F}, 0.09F, lamp.light.color);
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
      [&](DressingBrush brush) { picture::draw_dressing(pen, brush.dressing); },
      [&](CeilingBrush) {
        pen.line({{-0.34F, -0.34F}, {0.34F, -0.34F}}, 0.1F, ink);
        pen.line({{0, 0.36F}, {0, 0}}, 0.09F, ink);
        pen.fill({{0, -0.24F}, {0.2F, 0.04F}, {-0.2F, 0.04F}}, ink);
      },
      [&](DangerBrush) { pen.box({0.4F, 0.4F}, map_colors::danger.with_alpha(130)); },
      [&](const Edge& edge) {
        picture::draw_edge(pen, edge, Direction::north);
        if (!is<Opening>(edge)) return;
        for (const float x : {-0.4F, -0.06F, 0.28F})
          pen.line({{x, 0}, {x + 0.12F, 0}}, 0.06F, ink.with_alpha(110));
      },
      [&](const FeatureKind& kind) { picture::draw_feature(pen, looks, kind); },
      [&](const Trigger& trigger) {
        picture::draw_trigger(pen, looks, {.side = trigger.side, .look = trigger.look});
        // Most share one symbol, so each also has the start of its name.
        pen.centred_text({0, trigger.side ? 0.24F : 0},
                         trigger.look.empty() ? "?" : first_characters(trigger.look, 2), 0.24F, ink);
      },
      [&](const MonsterGroup&) { picture::draw_monster(pen, {.type = "m"}); },
      [&](const FloorItem& item) { picture::draw_item(pen, item); },
      [&](const Prop&) {
        pen.fill({{-0.1F, -0.22F}, {0.1F, -0.22F}, {0.26F, 0}, {0.14F, 0.34F}, {-0.14F, 0.34F}, {-0.26F, 0}},
                 rgb(0x8a6a48));
        pen.line({{-0.16F, -0.28F}, {0.16F, -0.28F}}, 0.09F, ink);
      },
      [&](const Light& light) { draw_light(pen, light); });
}

}  // namespace

std::vector<BrushGroup> all_brush_groups(const Looks& looks) {
  std::vector<BrushGroup> groups{
      {"Tools",
       {{"select and move", Mover{},
         "Click a thing to see its settings, and drag it to move it. Drag from an empty cell to select an "
         "area.",
         "Esc"},
        {"select an area", AreaSelector{},
         "Drag a rectangle, or click a room. Then move, turn, copy or pin it, or have the generator fill "
         "it."},
        {"pick up a brush", BrushPicker{},
         "Click a thing to paint more like it. Ctrl and a click does this with any brush."},
        {"link", Linker{},
         "Drag from a key to a door, or from a lever, plate or switch to a gate, teleporter or trap. For "
         "another floor, click the lever, change floor and click the gate. Click stairs, a pit or a "
         "teleporter to choose where it leads."},
        {"erase", Eraser{}, "Click a thing, or drag across cells to clear them."},
        {"floor", GroundBrush{true}, click_or_drag},
        {"rock", GroundBrush{false}, click_or_drag},
        {"room", RoomBrush{}, "Drag a rectangle."},
        {"danger", DangerBrush{}, "Drag across cells to set how likely wandering monsters are."},
        {"save as a vault", VaultFrame{}, "Click a room, or drag a rectangle."}}},
      edge_brush_group(),
      feature_brush_group(looks),
      trigger_brush_group(looks),
      {"Things",
       {{"monsters", MonsterGroup{.type = "kobold"}, click_a_cell},
        {"item", FloorItem{.type = "torch"}, click_a_cell},
        {"gold", FloorItem{.type = std::string{gold_item}, .count = 25}, click_a_cell}}},
      dressing_brush_group()};
  for (BrushGroup& group : groups) {
    for (Swatch& swatch : group.swatches) {
      const auto* const keyed = std::ranges::find(brush_keys, swatch.name, &BrushKey::brush);
      if (keyed != brush_keys.end()) swatch.key = keyed->key;
    }
  }
  return groups;
}

std::vector<BrushGroup> renewed_brush_groups(const std::vector<BrushGroup>& old, const Looks& looks) {
  std::vector<BrushGroup> groups = all_brush_groups(looks);
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const std::vector<Swatch>& before = old.at(index).swatches;
    for (Swatch& swatch : groups[index].swatches) {
      const auto same = std::ranges::find(before, swatch.name, &Swatch::name);
      if (same == before.end()) continue;
      swatch.shape = same->shape;
      const auto* trigger = swatch.brush.find<Trigger>();
      const auto* earlier = same->brush.find<Trigger>();
      if (trigger == nullptr || (earlier != nullptr && trigger->side == earlier->side))
        swatch.brush = same->brush;
    }
  }
  return groups;
}

Image icon_of(const Brush& brush, const Looks& looks, int side) {
  Image image{side, side, pack(map_colors::room)};
  const auto size = static_cast<float>(side);
  draw_sample({image, {size / 2, size / 2}, size * 0.95F}, looks, brush);
  return image;
}

}  // namespace delvewick::designer
