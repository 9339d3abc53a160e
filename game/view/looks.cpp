#include "game/view/looks.h"

namespace delvewick::view {
namespace {

using MaybeLook = std::optional<Look>;

// What the party must not miss is never quite in the dark.
constexpr float glint = 0.45F;

Look look_of(const Teleporter& teleporter, const Progress& progress) {
  constexpr std::array shines{rgb(0xffd840), rgb(0x50f070), rgb(0x4890ff), rgb(0xc060ff)};
  Look look{"teleporter", name_of(teleporter.color)};
  if (is_awake(teleporter, progress)) {
    look.glow = 1;
    look.shine = shines[index_of(teleporter.color)];
  }
  return look;
}

}  // namespace

std::optional<Look> look_of(const Feature& feature, const Moment& moment) {
  if (!is_apparent(moment.level, feature, moment.progress, moment.knowledge)) return std::nullopt;
  const Look stairs_up{.name = "stairs_up", .glow = glint, .shine = rgb(0x807860)};
  return match(
      feature.kind,
      [&](const Entrance&) -> MaybeLook {
        if (moment.level.depth > 1) return stairs_up;
        return Look{.name = "entrance", .glow = glint, .shine = rgb(0xb8c0c8)};
      },
      [&](const StairsUp&) -> MaybeLook { return stairs_up; },
      [](const StairsDown&) -> MaybeLook {
        return Look{.name = "stairs_down", .glow = glint, .shine = rgb(0x506890), .beyond = 0.4F};
      },
      [](const Amulet&) -> MaybeLook { return Look{.name = "amulet", .glow = 1, .shine = rgb(0xffd070)}; },
      [](const Key&) -> MaybeLook { return Look{.name = "key", .glow = glint}; },
      [&](const Switch& lever) -> MaybeLook {
        return Look{"switch", moment.progress.switches.contains(lever.id) ? "on" : "off"};
      },
      [&](const Teleporter& teleporter) -> MaybeLook { return look_of(teleporter, moment.progress); },
      [](const Trap& trap) -> MaybeLook {
        if (trap.type == TrapType::pit) return std::nullopt;
        return Look{"trap", name_of(trap.type)};
      },
      [](const Chest& chest) -> MaybeLook { return Look{"chest", chest.opened ? "open" : ""}; },
      [](const Trader&) -> MaybeLook { return Look{.name = "trader", .glow = glint}; },
      [](const Spinner&) -> MaybeLook { return Look{"spinner"}; },
      [](const Darkness&) -> MaybeLook { return std::nullopt; },
      [](const Fountain& fountain) -> MaybeLook { return Look{"fountain", fountain.dry ? "dry" : ""}; },
      [](const Waystone&) -> MaybeLook {
        return Look{.name = "waystone", .glow = 0.8F, .shine = rgb(0x60c0ff)};
      },
      [&](const Hazard&) -> MaybeLook {
        return Look{.name = "hazard", .variant = moment.level.theme, .glow = glint};
      },
      [](const Inscription& writing) -> MaybeLook {
        return Look{.name = "inscription", .side = writing.side, .scale = 0.62F};
      });
}

Look look_of(const Prop& prop) {
  Look look{.name = prop.type, .side = prop.side};
  if (prop.type == "sconce" && prop.side) look.hung_at = 0.62F;
  return look;
}

Look look_of(const FloorItem& item) { return {item.type == gold_item ? "gold" : "sack"}; }

}  // namespace delvewick::view
