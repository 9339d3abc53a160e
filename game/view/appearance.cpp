#include "game/view/appearance.h"

#include "engine/dungeon/mechanisms.h"

namespace delvewick::view {
namespace {

using MaybeAppearance = std::optional<Appearance>;

// Important features glow a little, so that they show without light.
constexpr float glint = 0.45F;

Appearance teleporter_appearance(const Teleporter& teleporter, const Progress& progress) {
  constexpr std::array shines{rgb(0xffd840), rgb(0x50f070), rgb(0x4890ff), rgb(0xc060ff)};
  Appearance appearance{"teleporter", name_of(teleporter.color)};
  if (is_awake(teleporter, progress)) {
    appearance.glow = 1;
    appearance.shine = shines[index_of(teleporter.color)];
  }
  return appearance;
}

}  // namespace

std::optional<Appearance> appearance_of(const Feature& feature, const ViewInput& input) {
  if (!is_apparent(input.level, feature, input.progress, input.knowledge)) return std::nullopt;
  const Appearance stairs_up{.name = "stairs_up", .glow = glint, .shine = rgb(0x807860)};
  return match(
      feature.kind,
      [&](const Entrance&) -> MaybeAppearance {
        if (input.level.depth > 1) return stairs_up;
        return Appearance{.name = "entrance", .glow = glint, .shine = rgb(0xb8c0c8)};
      },
      [&](const StairsUp&) -> MaybeAppearance { return stairs_up; },
      [](const StairsDown&) -> MaybeAppearance {
        return Appearance{.name = "stairs_down", .glow = glint, .shine = rgb(0x506890), .beyond = 0.4F};
      },
      [](const GoalItem&) -> MaybeAppearance {
        return Appearance{.name = "amulet", .glow = 1, .shine = rgb(0xffd070)};
      },
      [](const Key&) -> MaybeAppearance { return Appearance{.name = "key", .glow = glint}; },
      [&](const Switch& lever) -> MaybeAppearance {
        return Appearance{"switch", input.progress.switches.contains(lever.id) ? "on" : "off"};
      },
      [&](const Teleporter& teleporter) -> MaybeAppearance {
        return teleporter_appearance(teleporter, input.progress);
      },
      [](const Trap& trap) -> MaybeAppearance {
        if (trap.type == TrapType::pit) return std::nullopt;
        return Appearance{"trap", name_of(trap.type)};
      },
      [](const Chest& chest) -> MaybeAppearance { return Appearance{"chest", chest.opened ? "open" : ""}; },
      [](const Trader&) -> MaybeAppearance { return Appearance{.name = "trader", .glow = glint}; },
      [](const Spinner&) -> MaybeAppearance { return Appearance{"spinner"}; },
      [](const Darkness&) -> MaybeAppearance { return std::nullopt; },
      [](const Fountain& fountain) -> MaybeAppearance {
        return Appearance{"fountain", fountain.dry ? "dry" : ""};
      },
      [](const Waystone&) -> MaybeAppearance {
        return Appearance{.name = "waystone", .glow = 0.8F, .shine = rgb(0x60c0ff)};
      },
      [&](const Hazard&) -> MaybeAppearance {
        return Appearance{.name = "hazard", .variant = input.level.theme, .glow = glint};
      },
      [](const Inscription& writing) -> MaybeAppearance {
        return Appearance{.name = "inscription", .side = writing.side, .scale = 0.62F};
      });
}

std::optional<Appearance> appearance_of(const Trigger& trigger, const ViewInput& input) {
  const std::span<const Trigger> place = input.level.triggers.at(trigger.cell, trigger.side);
  if (&trigger != place.data()) return std::nullopt;
  const std::string_view look = apparent_look(input.level, trigger.cell, trigger.side, input.knowledge);
  if (look.empty()) return std::nullopt;
  return Appearance{.name = look,
                    .variant = shows_as_on(place, input.progress) ? "on" : "off",
                    .side = trigger.side,
                    .glow = glint};
}

Appearance appearance_of(const Prop& prop) {
  Appearance appearance{.name = prop.type, .side = prop.side};
  if (prop.type == "sconce" && prop.side) appearance.hung_at = 0.62F;
  return appearance;
}

Appearance appearance_of(const FloorItem& item) { return {item.type == gold_item ? "gold" : "sack"}; }

}  // namespace delvewick::view
