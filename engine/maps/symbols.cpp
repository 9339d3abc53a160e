#include "engine/maps/symbols.h"

#include <cctype>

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

void draw_stairs(const Pen& pen, bool down) {
  const Color color = down ? rgb(0x902018) : rgb(0x146838);
  pen.box({0.44F, 0.44F}, color);
  for (int step = 0; step < 4; ++step) {
    const float y = -0.27F + 0.18F * static_cast<float>(step);
    const float half = 0.06F + 0.085F * static_cast<float>(down ? 3 - step : step);
    pen.line({{-half, y}, {half, y}}, 0.09F, paper);
  }
}

void draw_teleporter(const Pen& pen, const Teleporter& teleporter) {
  constexpr std::array colors{rgb(0xe0b800), rgb(0x20a040), rgb(0x2070e0), rgb(0x9030d0)};
  const auto shape = [&](float size, Color color) {
    switch (teleporter.color) {
      case TeleporterColor::yellow:
        pen.fill({{0, -size}, {size, size * 0.75F}, {-size, size * 0.75F}}, color);
        break;
      case TeleporterColor::green:
        pen.box({size * 0.8F, size * 0.8F}, color);
        break;
      case TeleporterColor::blue:
        pen.disc({}, size * 0.9F, color);
        break;
      case TeleporterColor::purple:
        pen.fill({{0, -size}, {size, 0}, {0, size}, {-size, 0}}, color);
        break;
    }
  };
  shape(0.46F, ink);
  shape(0.37F, colors[index_of(teleporter.color)]);
  shape(0.16F, teleporter.switches.empty() ? paper : ink);
}

void draw_key(const Pen& pen, Color color) {
  pen.ring({-0.2F, 0}, 0.14F, 0.1F, color);
  pen.line({{-0.05F, 0}, {0.36F, 0}, {0.36F, 0.18F}}, 0.1F, color);
  pen.line({{0.18F, 0}, {0.18F, 0.15F}}, 0.09F, color);
}

std::vector<FlagId> flags_read_by(const Edge& edge) {
  const auto* gate = std::get_if<Gate>(&edge);
  if (!gate) return {};
  std::vector<FlagId> flags = gate->switches;
  for (const std::string& name : gate->open_if.names()) flags.push_back({name});
  return flags;
}

void draw_lever(const Pen& pen, Color color) {
  pen.at({0, 0.24F}).box({0.3F, 0.09F}, color);
  pen.line({{0, 0.2F}, {0.18F, -0.2F}}, 0.09F, color);
  pen.disc({0.19F, -0.22F}, 0.13F, color);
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

std::string label_of(const FeatureKind& kind, const Tags& tags) {
  return match(
      kind, [&](const Key& key) { return tags.label(key.id); },
      [&](const Switch& lever) { return tags.label(std::vector{lever.id}); },
      [&](const Teleporter& teleporter) { return tags.label(teleporter.switches); },
      [&](const Trap& trap) { return tags.label(trap.switches); }, [](const auto&) { return std::string{}; });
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
  // Beside a gate, whose bars it would hide.
  if (is<Gate>(edge))
    draw_label(upright.at(runs_east_west(side) ? PenPoint{0, -0.5F} : PenPoint{0, -0.34F}),
               tags.label(gate_flags), tags);
  if (const auto way = one_way_of(edge)) {
    const Pen arrow = pen.at({}, way == side ? 0 : 2);
    arrow.line({{0, 0.34F}, {0, -0.2F}}, 0.08F, water);
    arrow.fill({{0, -0.48F}, {0.19F, -0.18F}, {-0.19F, -0.18F}}, water);
  }
}

void draw_feature(const Pen& pen, const FeatureKind& kind, const Tags& tags) {
  match(
      kind, [&](Entrance) { draw_stairs(pen, false); }, [&](StairsUp) { draw_stairs(pen, false); },
      [&](StairsDown) { draw_stairs(pen, true); },
      [&](GoalItem) {
        pen.ring({0, -0.12F}, 0.26F, fine, ink);
        pen.disc({0, 0.16F}, 0.25F, ink);
        pen.disc({0, 0.16F}, 0.2F, gold);
        pen.disc({0, 0.16F}, 0.09F, alarm_red);
      },
      [&](const Key& key) { draw_key(pen, tags.color(key.id)); },
      [&](const Switch& lever) { draw_lever(pen, tags.color(lever.id)); },
      [&](const Teleporter& teleporter) { draw_teleporter(pen, teleporter); },
      [&](const Trap&) { pen.line({{-0.22F, 0.16F}, {0, -0.18F}, {0.22F, 0.16F}}, 0.09F, alarm_red); },
      [&](const Chest&) {
        pen.box({0.3F, 0.22F}, ink);
        pen.box({0.25F, 0.17F}, gold);
        pen.line({{-0.26F, -0.04F}, {0.26F, -0.04F}}, fine, ink);
        pen.disc({}, 0.07F, ink);
      },
      [&](Trader) { draw_badge(pen, "$", 0.34F, rgb(0x108848)); },
      [&](Spinner) {
        pen.ring({}, 0.22F, fine, secret_violet);
        for (const int quarters : {0, 2})
          pen.at({}, quarters).fill({{0.09F, -0.05F}, {0.35F, -0.05F}, {0.22F, 0.15F}}, secret_violet);
      },
      [&](Darkness) { pen.box({0.5F, 0.5F}, ink.with_alpha(130)); },
      [&](const Fountain&) {
        pen.ring({}, 0.27F, 0.08F, water);
        pen.disc({}, 0.12F, water);
      },
      [&](Waystone) {
        pen.fill({{0, -0.4F}, {0.17F, -0.2F}, {0.22F, 0.36F}, {-0.22F, 0.36F}, {-0.17F, -0.2F}},
                 rgb(0x0898a0));
      },
      [&](Hazard) {
        pen.box({0.5F, 0.5F}, rgb(0xf08030).with_alpha(70));
        for (const float y : {-0.18F, 0.18F}) {
          pen.line({{-0.3F, y + 0.05F}, {-0.1F, y - 0.05F}, {0.1F, y + 0.05F}, {0.3F, y - 0.05F}}, fine,
                   rgb(0xd06018));
        }
      },
      [&](const Inscription& inscription) {
        const Pen wall = pen.at({}, static_cast<int>(inscription.side));
        for (const float y : {-0.32F, -0.2F, -0.08F}) wall.line({{-0.2F, y}, {0.2F, y}}, fine, water);
      });
  draw_label(pen.at({is<Switch>(kind) ? -0.22F : 0.2F, -0.25F}), label_of(kind, tags), tags);
}

void draw_trigger(const Pen& pen, const Trigger& trigger, const Tags& tags) {
  std::vector<FlagId> flags;
  for (const TriggerAction& action : trigger.actions) {
    if (action.flag()) flags.push_back(*action.flag());
  }
  const Color color =
      (flags.empty() ? ink : tags.color(flags.front())).with_alpha(trigger.look.empty() ? 120 : 255);
  if (trigger.side) {
    const Pen wall = pen.at({}, static_cast<int>(*trigger.side));
    wall.line({{-0.2F, -0.4F}, {0.2F, -0.4F}}, 0.1F, color);
    wall.line({{0, -0.4F}, {0.14F, -0.14F}}, 0.08F, color);
    wall.disc({0.14F, -0.14F}, 0.11F, color);
  } else {
    pen.line({{-0.3F, -0.3F}, {0.3F, -0.3F}, {0.3F, 0.3F}, {-0.3F, 0.3F}, {-0.3F, -0.3F}}, 0.08F, color);
  }
  draw_label(pen.at({-0.15F, 0.12F}), tags.label(flags), tags);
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
