#include "engine/dungeon/conditional.h"

#include <algorithm>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {
namespace {

bool is_reward(const Conditional& conditional) {
  const auto* feature = std::get_if<Feature>(&conditional.thing);
  return feature != nullptr ? is<Chest, Fountain, Trader>(feature->kind) : is<FloorItem>(conditional.thing);
}

template <class Thing>
void add_if_missing(std::vector<Thing>& things, const Thing& thing) {
  if (std::ranges::find(things, thing) == things.end()) things.push_back(thing);
}

void take_off_feature(Features& features, const Feature& feature) {
  if (std::ranges::count(features.at(feature.cell), feature) == 0) return;
  std::visit([&]<class Kind>(const Kind&) { features.remove<Kind>(feature.cell); }, feature.kind);
}

void take_off(Level& level, const Conditional& conditional) {
  match(
      conditional.thing, [&](const Prop& prop) { std::erase(level.props, prop); },
      [&](const Light& light) { std::erase(level.lights, light); },
      [&](const Feature& feature) { take_off_feature(level.features, feature); }, [](const auto&) {});
}

void put_on(Level& level, const Conditional& conditional) {
  match(
      conditional.thing, [&](const Prop& prop) { add_if_missing(level.props, prop); },
      [&](const Light& light) { add_if_missing(level.lights, light); },
      [&](const Feature& feature) { level.features.add(feature.cell, feature.kind); },
      [&](const FloorItem& item) { level.items.push_back(item); },
      [&](const Redressing& change) {
        if (is_dressed(level, change.cell)) set_dressing(level, change.cell, change.dressing);
      });
}

}  // namespace

Cell Conditional::cell() const {
  return std::visit([](const auto& some) { return some.cell; }, thing);
}

bool may_be_conditional(const FeatureKind& kind) {
  return is<Hazard, Darkness, Spinner, Inscription, Chest, Fountain, Trader>(kind);
}

Level with_every_conditional(Level level) {
  for (const Conditional& conditional : level.conditionals) put_on(level, conditional);
  return level;
}

void update_conditionals(Level& level, const Progress& progress) {
  // Take off first, so that a thing with two conditions is there while either holds.
  for (const Conditional& conditional : level.conditionals) {
    if (!is_reward(conditional) && !progress.satisfies(conditional.condition)) take_off(level, conditional);
  }
  std::erase_if(level.conditionals, [&](const Conditional& conditional) {
    if (!progress.satisfies(conditional.condition)) return false;
    put_on(level, conditional);
    return is_reward(conditional);
  });
}

}  // namespace delvewick
