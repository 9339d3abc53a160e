#include "engine/looks/looks.h"

#include <algorithm>

#include "engine/looks/district_order.h"

namespace delvewick {

const Depiction& Look::in_state(std::string_view state) const {
  const auto found = states.find(state);
  return found == states.end() ? usual : found->second;
}

void Looks::put(Look look) {
  std::vector<Look>& rows = rows_[index_of(look.kind)];
  const auto [place, is_new] = places_[index_of(look.kind)].try_emplace(look.id, rows.size());
  if (is_new) rows.emplace_back();
  const Look& row = rows[place->second] = std::move(look);

  if (row.kind != LookKind::trigger) return;
  Look& plain = plain_triggers_[index_of(row.event)];
  // Only once, so that a mod that changes the lever leaves the others as they were.
  if (plain.kind == LookKind::trigger) return;
  plain = row;
  plain.id = plain.name = plain.prompt = plain.message = plain.usual.picture = "";
  for (auto& [state, depiction] : plain.states) depiction.picture.clear();
}

const Look* Looks::find(LookKind kind, std::string_view id) const {
  const auto& places = places_[index_of(kind)];
  const auto place = places.find(id);
  return place == places.end() ? nullptr : &rows_[index_of(kind)][place->second];
}

const Look& Looks::of(const FeatureKind& feature) const {
  const Look* row = find(LookKind::feature, feature_names[feature.index()]);
  return row ? *row : plain_;
}

const Look& Looks::of(const Prop& prop) const {
  const Look* row = find(LookKind::prop, prop.type);
  return row ? *row : plain_;
}

const Look& Looks::trigger(std::string_view look, TriggerEvent event) const {
  const Look* row = find(LookKind::trigger, look);
  return row != nullptr && row->event == event ? *row : plain_trigger(event);
}

const ThemeLook& Looks::theme(std::string_view id) const {
  const auto found = themes_.find(id);
  return found == themes_.end() ? plain_theme_ : found->second;
}

std::string_view Looks::art_of(std::string_view theme_id) const {
  const std::string& art = theme(theme_id).art;
  return art.empty() ? theme_id : art;
}

std::string_view Looks::hazard_art_of(std::string_view theme_id) const {
  const std::string& art = theme(theme_id).hazard_art;
  return art.empty() ? art_of(theme_id) : art;
}

std::string_view Looks::ambience_of(std::string_view theme_id) const {
  const std::string& ambience = theme(theme_id).ambience;
  return ambience.empty() ? theme_id : ambience;
}

void Looks::put_district(District district) {
  auto place = std::ranges::lower_bound(districts_, district.id, {}, &District::id);
  if (place == districts_.end() || place->id != district.id) place = districts_.emplace(place);
  *place = with_default_blocks(std::move(district));
}

const District* Looks::find_district(std::string_view id) const {
  const auto found = std::ranges::find(districts_, id, &District::id);
  return found == districts_.end() ? nullptr : &*found;
}

const District& district_of(const Looks& looks, const Level& level) {
  const District* named = looks.find_district(level.district);
  if (named != nullptr && named->theme == level.theme) return *named;
  const auto order = district_order(looks.districts(), level.theme, level.seed, level.depth);
  return order.empty() ? plain_district() : *order.front();
}

std::string_view state_of(const FeatureKind& feature) {
  using State = std::string_view;
  return match(
      feature, [](const Teleporter& teleporter) -> State { return name_of(teleporter.color); },
      [](const Trap& trap) -> State { return trap.is_open ? "open_pit" : name_of(trap.type); },
      [](const Chest& chest) -> State { return chest.opened ? "open" : ""; },
      [](const Fountain& fountain) -> State { return fountain.dry ? "dry" : ""; },
      [](const auto&) { return State{}; });
}

}  // namespace delvewick
