#include "game/designer/story/figures.h"

#include <cmath>

#include "engine/core/text.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/ids.h"

namespace delvewick::designer {
namespace {

constexpr const char* file_for_figures = "data/figures.json";

// Lit and marked as the standard story's people are, so that players know it for something to use.
constexpr std::string_view figure_template = R"({"listed": false,
  "form": {"pieces": [{"glow": 0.45}],
    "lamps": [{"at": [0, 0.45, 0.6], "color": [1, 0.85, 0.6], "power": 2.5, "reach": 1.5}],
    "motes": [{"kind": "ember", "count": 10, "at": [0, 0.15, 0.5], "spread": [0.25, 0.1, 0.4],
               "color": [2.4, 1.8, 0.7], "size": 0.008}]},
  "sign": [{"disc": 0.3, "color": "#e0b95e"}, {"text": "?", "size": 0.55, "color": "#201808"}],
  "symbol": [{"disc": 0.26, "at": [0, -0.18], "color": "#e0b95e"},
             {"text": "?", "size": 0.36, "at": [0, -0.18], "color": "#201808"}]})";

TreePath first_piece_path() { return TreePath{} / "form" / "pieces" / 0; }

}  // namespace

void add_figure(Adventure& adventure, const std::string& id, const Figure& figure) {
  JsonTree look = JsonValue::object()
                      .set("kind", "trigger")
                      .set("id", id)
                      .set("name", figure.name)
                      .set_if(figure.event != TriggerEvent::use, "on", figure.event)
                      .set("prompt", figure.prompt)
                      .set("message", figure.message);
  const JsonTree rest = or_throw(JsonTree::parse(figure_template));
  for (const std::string& field : rest.fields()) look = look.with(field, rest[field]);
  add_own_look(
      adventure,
      with_piece(look,
                 JsonValue::object().set("picture", figure.picture).set("height", figure.height_percent)));
}

std::optional<StoryEntry> find_own_look(const Adventure& adventure, std::string_view id) {
  for (const auto& [file, document] : adventure.documents) {
    if (!file.starts_with("data/")) continue;
    for (std::size_t index = 0; const JsonTree& look : document["looks"].items()) {
      if (look["kind"].name_or() == "trigger" && look["id"].name_or() == id)
        return StoryEntry{{file, TreePath{} / "looks" / index}, look};
      ++index;
    }
  }
  return std::nullopt;
}

std::string unused_look_id(const Adventure& adventure, const Looks& looks, std::string_view name) {
  return id_from_name(name, [&](const std::string& id) {
    return looks.find(LookKind::trigger, id) != nullptr || find_own_look(adventure, id).has_value();
  });
}

void add_own_look(Adventure& adventure, const JsonTree& look) {
  JsonTree& document = adventure.documents[file_for_figures];
  if (document.is_null()) document = JsonValue::document("delvewick-content", 1);
  document = with_inserted(document, TreePath{} / "looks" / document["looks"].items().size(), look);
}

JsonTree piece_of_figure(const JsonTree& look) {
  const JsonTree piece = value_at(look, first_piece_path());
  if (!piece["picture"].is_text()) return {};
  std::string picture = piece["picture"].name_or();
  if (!picture.starts_with("monsters/"))
    picture.insert(0, picture.find('/') == std::string::npos ? "props/" : "districts/");
  const double height = parse_number(piece["height"].text_or()).value_or(0.5);
  return JsonValue::object().set("picture", picture).set("height", std::lround(height * 100));
}

JsonTree with_piece(const JsonTree& look, const JsonTree& piece) {
  std::string picture = piece["picture"].name_or();
  if (!picture.starts_with("monsters/")) picture.erase(0, picture.find('/') + 1);
  const JsonTree changed = value_at(look, first_piece_path())
                               .with("picture", picture)
                               .with("height", piece["height"].int_or(50) / 100.0);
  return with_value_at(look, first_piece_path(), changed);
}

Adventure with_figure_renamed(Adventure adventure, const JsonTree& event, const std::string& from,
                              const std::string& to) {
  const std::optional<StoryEntry> look = find_own_look(adventure, event["look"].name_or());
  if (!look || look->value["name"].text_or() != from) return adventure;
  JsonTree renamed = look->value.with("name", to);
  if (renamed["prompt"].text_or() == "Talk to " + from) renamed = renamed.with("prompt", "Talk to " + to);
  return with_value_at(std::move(adventure), look->place, renamed);
}

}  // namespace delvewick::designer
