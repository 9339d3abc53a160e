#include "game/view/props/appearance.h"

#include "engine/dungeon/mechanisms.h"
#include "engine/looks/feature_looks.h"

namespace delvewick::view {
namespace {

std::optional<Appearance> appearance_from(const Look& look, std::string_view thing, std::string_view state,
                                          std::optional<Direction> side) {
  const Depiction& shown = look.in_state(state);
  if (!shown.is_drawn || (look.kind == LookKind::trigger && shown.form != nullptr)) return std::nullopt;
  return Appearance{.name = shown.picture_or(thing),
                    .variant = state,
                    .side = side,
                    .hung_at = side ? shown.hung_at : std::nullopt,
                    .glow = shown.glow,
                    .shine = shown.shine,
                    .scale = shown.scale,
                    .beyond = shown.beyond};
}

}  // namespace

std::optional<Appearance> appearance_of(const Feature& feature, const ViewInput& input) {
  const FeatureKind& kind = feature.kind;
  if (!is_apparent(input.level, feature, input.progress, input.knowledge)) return std::nullopt;
  // Below the first depth an entrance leads to no daylight.
  const Look& look =
      is<Entrance>(kind) && input.level.depth > 1 ? input.looks.of(StairsUp{}) : input.looks.of(kind);
  const std::string_view state =
      is<Hazard>(kind) ? input.looks.hazard_art_of(input.level.theme) : state_of(kind, input.progress);
  std::optional<Appearance> appearance = appearance_from(look, look.id, state, wall_of(kind));
  if (appearance) appearance->reaches_up = &look == &input.looks.of(StairsUp{});
  const auto* teleporter = std::get_if<Teleporter>(&kind);
  if (appearance && teleporter != nullptr && !is_awake(*teleporter, input.progress)) {
    appearance->glow = 0;
    appearance->shine.reset();
  }
  return appearance;
}

std::optional<Appearance> appearance_of(const Trigger& trigger, const ViewInput& input) {
  const std::span<const Trigger> place = input.level.triggers.at(trigger.cell, trigger.side);
  if (&trigger != place.data()) return std::nullopt;
  const std::string_view look = apparent_look(input.level, trigger.cell, trigger.side, input.knowledge);
  if (look.empty()) return std::nullopt;
  return appearance_from(input.looks.trigger(look, trigger.event()), look,
                         on_or_off(shows_as_on(place, input.progress)), trigger.side);
}

std::optional<Appearance> appearance_of(const Prop& prop, const ViewInput& input) {
  return appearance_from(input.looks.of(prop), prop.type, "", prop.side);
}

Appearance appearance_of(const FloorItem& item) { return {item.type == gold_item ? "gold" : "sack"}; }

}  // namespace delvewick::view
