#include "engine/looks/looks_json.h"

#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/looks/prop_form.h"

namespace delvewick {
namespace {

void read_given(JsonNode entry, std::string_view field, float& value, double low, double high) {
  if (const auto node = entry.find(field)) value = static_cast<float>(node->as_number(low, high));
}

void read_given(JsonNode entry, std::string_view field, Color& color) {
  if (const auto node = entry.find(field)) color = node->as_color();
}

void read_given_file_name(JsonNode entry, std::string_view field, std::string& name) {
  if (const auto node = entry.find(field)) name = read_plain_name(*node);
}

void read_given_form(JsonNode entry, Depiction& depiction) {
  if (const auto form = entry.find("form")) {
    depiction.form = std::make_shared<const PropForm>(read_prop_form(*form));
  } else if (entry.find("picture")) {
    depiction.form = nullptr;
  }
}

void read_depiction(JsonNode entry, LookKind kind, Depiction& depiction) {
  if (kind != LookKind::feature) read_given_form(entry, depiction);
  depiction.is_drawn = entry.bool_or("drawn", depiction.is_drawn);
  read_given_file_name(entry, "picture", depiction.picture);
  read_given(entry, "scale", depiction.scale, 0.1, 4);
  read_given(entry, "glow", depiction.glow, 0, 1);
  read_given(entry, "beyond", depiction.beyond, 0, 0.45);
  if (const auto shine = entry.find("shine")) depiction.shine = shine->as_color();
  if (const auto height = entry.find("hung_at"))
    depiction.hung_at = static_cast<float>(height->as_number(0, 1));
  if (const auto sign = entry.find("sign")) depiction.sign = read_map_shapes(*sign, MapMedium::screen);
  if (const auto symbol = entry.find("symbol")) depiction.symbol = read_map_shapes(*symbol, MapMedium::paper);
}

std::vector<std::string_view> states_of(const Look& look) {
  const auto listed = [](const auto& all) { return std::vector<std::string_view>{all.begin(), all.end()}; };
  const auto is_of = [&](const FeatureKind& kind) {
    return look.kind == LookKind::feature && look.id == feature_names[kind.index()];
  };
  if (look.kind == LookKind::trigger || is_of(Switch{})) return {on_or_off(false), on_or_off(true)};
  if (is_of(Teleporter{})) return listed(names_of(TeleporterColor{}));
  if (is_of(Trap{})) {
    std::vector<std::string_view> states = listed(names_of(TrapType{}));
    states.push_back(state_of(Trap{.type = TrapType::pit, .is_open = true}));
    return states;
  }
  if (is_of(Chest{})) return {state_of(Chest{.opened = true})};
  if (is_of(Fountain{})) return {state_of(Fountain{.dry = true})};
  return {};
}

void read_depictions(JsonNode entry, Look& look) {
  // What the row itself says goes for all of its states.
  read_depiction(entry, look.kind, look.usual);
  for (auto& [state, depiction] : look.states) read_depiction(entry, look.kind, depiction);
  const auto states = entry.find("states");
  if (!states) return;
  for (const std::string_view state : states_of(look)) {
    if (const auto node = states->find(state))
      read_depiction(*node, look.kind, look.states.try_emplace(std::string{state}, look.usual).first->second);
  }
}

void read_map_fields(JsonNode entry, Look& look) {
  if (const auto node = entry.find("glyph")) {
    const std::string text{trimmed(node->as_text())};
    if (text.size() != 1 || text.front() < '!' || text.front() > '~')
      node->fail("expected one ASCII character");
    look.glyph = text.front();
  }
  if (const auto label = entry.find("label")) {
    read_given(*label, "x", look.label_at.x, -0.5, 0.5);
    read_given(*label, "y", look.label_at.y, -0.5, 0.5);
  }
}

Look row_to_change(JsonNode entry, LookKind kind, const Looks& looks) {
  const std::string id = kind == LookKind::feature
                             ? std::string{feature_names[entry["id"].as_choice(feature_names)]}
                             : read_plain_name(entry["id"]);
  const Look* known = looks.find(kind, id);
  Look look = known ? *known : Look{};
  if (kind == LookKind::trigger) {
    const TriggerEvent event = entry.find_as<TriggerEvent>("on").value_or(look.event);
    if (known == nullptr || event != known->event) look = looks.plain_trigger(event);
    look.event = event;
  }
  look.kind = kind;
  look.id = id;
  return look;
}

Look read_look(JsonNode entry, LookKind kind, const Looks& looks) {
  Look look = row_to_change(entry, kind, looks);
  read_depictions(entry, look);
  if (look.kind == LookKind::prop) return look;

  look.name = look.name.empty() ? entry["name"].as_text() : entry.text_or("name", look.name);
  look.help = entry.text_or("help", look.help);
  read_map_fields(entry, look);
  look.is_listed = entry.bool_or("listed", look.is_listed);
  if (look.kind == LookKind::feature) {
    look.is_underfoot = entry.bool_or("underfoot", look.is_underfoot);
    look.is_notable = entry.bool_or("notable", look.is_notable);
  } else {
    look.prompt = entry.text_or("prompt", look.prompt);
    look.message = entry.text_or("message", look.message);
    read_given_file_name(entry, "sound", look.sound);
  }
  return look;
}

}  // namespace

void read_looks(JsonNode root, Looks& looks) {
  for (const JsonNode entry : root.items_of("looks"))
    looks.put(read_look(entry, entry["kind"].as<LookKind>(), looks));
}

std::string read_prop_row(JsonNode entry, Looks& looks) {
  if (entry.find_as<LookKind>("kind").value_or(LookKind::prop) != LookKind::prop)
    entry["kind"].fail(R"(expected "prop")");
  Look look = read_look(entry, LookKind::prop, looks);
  std::string id = look.id;
  looks.put(std::move(look));
  return id;
}

void read_theme_looks(JsonNode root, Looks& looks) {
  for (const JsonNode entry : root.items_of("themes")) {
    const std::string id = read_plain_name(entry["id"]);
    ThemeLook look = looks.theme(id);
    read_given_file_name(entry, "art", look.art);
    read_given_file_name(entry, "ambience", look.ambience);
    if (const auto hazard = entry.find("hazard")) read_given_file_name(*hazard, "art", look.hazard_art);
    if (const auto map = entry.find("map")) {
      read_given(*map, "floor", look.floor);
      read_given(*map, "room", look.room);
      read_given(*map, "passage", look.passage);
    }
    looks.put_theme(id, std::move(look));
  }
}

}  // namespace delvewick
