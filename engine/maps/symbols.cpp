#include "engine/maps/symbols.h"

#include <algorithm>
#include <cctype>
#include "engine/looks/dressing_marks.h"
#include "engine/looks/feature_looks.h"

namespace delvewick::picture {
namespace {

constexpr float wall_width = 0.13F;
constexpr float fine = 0.055F;
constexpr Color gold = rgb(0xe8b020);
constexpr Color wood = rgb(0xb07838);
constexpr Color water = rgb(0x2878d0);
constexpr Color secret_violet = rgb(0xa020b0);

void draw_jambs(const Pen& pen) {
  pen.line({{-0.5F, 0}, {-0.33F, 0}}, wall_width, ink);
  pen.line({{0.33F, 0}, {0.5F, 0}}, wall_width, ink);
}

void draw_leaf(const Pen& pen, Color color) {
  pen.box({0.32F, 0.15F}, ink);
  pen.box({0.27F, 0.1F}, color);
}

void draw_door(const Pen& pen, const Door& door, const Tags& tags) {
  draw_jambs(pen);
  match(
      door.state, [&](Open) { pen.line({{-0.3F, 0}, {0.08F, 0.36F}}, 0.09F, wood); },
      [&](Closed) { draw_leaf(pen, paper); },
      [&](const Locked& lock) {
        draw_leaf(pen, tags.color(lock.key));
        pen.disc({}, 0.065F, paper);
      },
      [&](Secret) {
        pen.line({{-0.5F, 0}, {0.5F, 0}}, wall_width, ink);
        pen.disc({}, 0.24F, secret_violet);
      },
      [&](Broken) {
        pen.line({{-0.3F, 0}, {-0.14F, 0.14F}}, 0.09F, wood);
        pen.line({{0.3F, 0}, {0.14F, -0.14F}}, 0.09F, wood);
      },
      [&](Archway) {
        for (const float x : {-0.35F, 0.35F}) pen.disc({x, 0}, 0.12F, ink);
      });
}

std::vector<FlagId> flags_read_by(const Edge& edge) {
  const auto* gate = std::get_if<Gate>(&edge);
  if (!gate) return {};
  std::vector<FlagId> flags = gate->switches;
  for (const std::string& name : gate->open_if.names()) flags.push_back({name});
  return flags;
}

void draw_badge(const Pen& pen, std::string_view letter, float radius, Color color) {
  pen.disc({}, radius, color);
  pen.centred_text({}, letter, radius * 1.05F, paper);
}

void draw_label(const Pen& pen, const std::string& text, const Tags& tags) {
  if (text.empty()) return;
  const float height = tags.label_height();
  pen.box({height * (0.1F + 0.48F * static_cast<float>(text.size())), height * 0.68F}, paper);
  pen.centred_text({}, text, height, ink);
}

/// `tag` is the colour of the shapes that have none of their own.
void draw_symbol(const Pen& pen, std::span<const MapShape> shapes, Color tag, bool is_faint = false) {
  constexpr std::uint8_t faint_alpha = 120;
  for (const MapShape& shape : shapes) {
    const Color own = shape.color.value_or(tag);
    const Color color = is_faint ? own.with_alpha(std::min(own.alpha, faint_alpha)) : own;
    const auto [x, y] = shape.half;
    switch (shape.form) {
      case ShapeForm::line:
        pen.line(shape.points, shape.width, color);
        break;
      case ShapeForm::polygon:
        pen.fill(shape.points, color);
        break;
      case ShapeForm::box:
        pen.at(shape.at).box(shape.half, color);
        break;
      case ShapeForm::frame:
        pen.at(shape.at).line({{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}}, fine, color);
        break;
      case ShapeForm::disc:
        pen.disc(shape.at, shape.size, color);
        break;
      case ShapeForm::ring:
        pen.ring(shape.at, shape.size, shape.width, color);
        break;
      case ShapeForm::text:
        pen.centred_text(shape.at, shape.text, shape.size, color);
        break;
      case ShapeForm::icon:
        break;
    }
  }
}

/// What ties a feature to the keys, switches and gates that it works with.
struct WiringTag {
  std::string label;
  Color color = ink;
};

WiringTag wiring_tag_of(const FeatureKind& kind, const Tags& tags) {
  return match(
      kind, [&](const Key& key) { return WiringTag{tags.label(key.id), tags.color(key.id)}; },
      [&](const Switch& lever) { return WiringTag{tags.label(std::vector{lever.id}), tags.color(lever.id)}; },
      [&](const Teleporter& pad) {
        return WiringTag{tags.label(pad.switches), pad.switches.empty() ? paper : ink};
      },
      [&](const Trap& trap) { return WiringTag{tags.label(trap.switches)}; },
      [](const auto&) { return WiringTag{}; });
}

Pen turned_to(const Pen& pen, std::optional<Direction> side) {
  return pen.at({}, static_cast<int>(side.value_or(Direction::north)));
}

}  // namespace

void draw_edge(const Pen& pen, const Edge& edge, Direction side, const Tags& tags) {
  const std::vector<FlagId> gate_flags = flags_read_by(edge);
  match(
      edge, [](Opening) {}, [&](const Wall&) { pen.line({{-0.5F, 0}, {0.5F, 0}}, wall_width, ink); },
      [&](const Door& door) { draw_door(pen, door, tags); },
      [&](const Gate&) {
        draw_jambs(pen);
        const Color color = gate_flags.empty() ? ink : tags.color(gate_flags.front());
        for (const float x : {-0.2F, 0.0F, 0.2F}) pen.line({{x, -0.13F}, {x, 0.13F}}, 0.11F, color);
      });
  const Pen upright = pen.at({}, 4 - static_cast<int>(side));
  if (door_in_state<Secret>(edge)) upright.centred_text({}, "S", 0.28F, paper);
  if (const auto* lock = door_in_state<Locked>(edge)) draw_label(upright, tags.label(lock->key), tags);
  // Draw it beside a gate, because on top it would hide the bars.
  if (is<Gate>(edge))
    draw_label(upright.at(runs_east_west(side) ? PenPoint{0, -0.5F} : PenPoint{0, -0.34F}),
               tags.label(gate_flags), tags);
  if (const auto way = one_way_of(edge)) {
    const Pen arrow = pen.at({}, way == side ? 0 : 2);
    arrow.line({{0, 0.34F}, {0, -0.2F}}, 0.08F, water);
    arrow.fill({{0, -0.48F}, {0.19F, -0.18F}, {-0.19F, -0.18F}}, water);
  }
}

void draw_feature(const Pen& pen, const Looks& looks, const FeatureKind& kind, const Tags& tags) {
  const Look& look = looks.of(kind);
  const WiringTag tag = wiring_tag_of(kind, tags);
  draw_symbol(turned_to(pen, wall_of(kind)), look.in_state(state_of(kind)).symbol, tag.color);
  draw_label(pen.at(look.label_at), tag.label, tags);
}

void draw_dressing(const Pen& pen, Dressing dressing) {
  if (const auto ground = dressing_ground(dressing, MapMedium::paper)) pen.box({0.5F, 0.5F}, *ground);
  draw_dressing_mark(pen, dressing);
}

void draw_dressing_mark(const Pen& pen, Dressing dressing) {
  draw_symbol(pen, dressing_mark(dressing, MapMedium::paper), ink);
}

void draw_trigger(const Pen& pen, const Looks& looks, const Trigger& trigger, const Tags& tags) {
  std::vector<FlagId> flags;
  for (const TriggerAction& action : trigger.actions) {
    if (action.flag()) flags.push_back(*action.flag());
  }
  const Look& look = looks.trigger(trigger.look, trigger.event());
  draw_symbol(turned_to(pen, trigger.side), look.in_state(on_or_off(false)).symbol,
              flags.empty() ? ink : tags.color(flags.front()), trigger.look.empty());
  // The label's place turns with the symbol, which it would otherwise hide. Its letters stay upright.
  const int turn_back = 4 - static_cast<int>(trigger.side.value_or(Direction::north));
  draw_label(turned_to(pen, trigger.side).at(look.label_at, turn_back), tags.label(flags), tags);
}

void draw_item(const Pen& pen, const FloorItem& item) {
  if (item.type != gold_item) {
    pen.fill({{0, -0.2F}, {0.16F, 0}, {0, 0.2F}, {-0.16F, 0}}, rgb(0x0898a0));
    return;
  }
  pen.disc({}, 0.16F, ink);
  pen.disc({}, 0.12F, gold);
}

void draw_monster(const Pen& pen, const MonsterGroup& group) {
  if (group.boss) pen.ring({}, 0.5F, 0.08F, alarm_red);
  std::string initial = group.type.substr(0, 1);
  for (char& letter : initial) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  draw_badge(pen, initial, group.boss ? 0.4F : 0.27F, group.boss ? alarm_red : rgb(0x705860));
}

}  // namespace delvewick::picture
