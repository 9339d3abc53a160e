#include "game/content/outline_file.h"

#include <algorithm>

#include <set>
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/dungeon/spawn_rule.h"
#include "game/content/picture_path.h"

namespace delvewick::game {
namespace {

template <class Entry>
const Entry& read_known(JsonNode node, const Table<Entry>& table) {
  const std::string id = node.as_name();
  if (const Entry* entry = table.find({id})) return *entry;
  std::vector<std::string_view> known;
  for (const Entry& entry : table) known.emplace_back(entry.id.name);
  node.fail(fmt::format(R"(nothing has the id "{}"; the nearest is "{}")", id, nearest_name(id, known)));
}

std::string read_district_id(JsonNode node, const Looks& looks, const ThemeId& theme) {
  std::string id = node.as_name();
  std::string fitting;
  for (const District& district : looks.districts()) {
    if (district.theme != theme.name) continue;
    if (district.id == id) return id;
    fitting += (fitting.empty() ? "" : ", ") + district.id;
  }
  node.fail(fmt::format(R"(the theme "{}" has no district "{}"; it has {})", theme.name, id,
                        fitting.empty() ? "none" : fitting));
}

MonsterId read_stalker(JsonNode node, const Content& content, int depth) {
  const MonsterKind& kind = read_known(node, content.monsters);
  if (!kind.stalks) node.fail(fmt::format(R"(the monster "{}" needs a "stalks" rule)", kind.id.name));
  if (!level_may_spawn(kind.level, depth))
    node.fail(fmt::format("a monster of level {} may not spawn on depth {}", kind.level, depth));
  return kind.id;
}

std::vector<std::vector<MonsterId>> read_alternates(JsonNode root, const Content& content) {
  std::vector<std::vector<MonsterId>> sets;
  std::set<MonsterId> named;
  for (const JsonNode set : root.items_of("alternates")) {
    sets.emplace_back();
    for (const JsonNode name : set.items()) {
      sets.back().push_back(read_known(name, content.monsters).id);
      if (!named.insert(sets.back().back()).second) name.fail("this monster is among the alternates already");
    }
    if (sets.back().size() < 2) set.fail("expected at least two monsters");
  }
  return sets;
}

Finale read_finale(JsonNode node, const Content& content) {
  Finale finale{read_known(node["pursuer"], content.traps).id};
  finale.head_start = node.int_or("head_start", finale.head_start, 2, 1000);
  const auto light = node.find("light");
  finale.light = light ? light->as_color() : rgb(0xffffff);
  for (const JsonNode prop : node.items_of("props")) finale.props.push_back(read_plain_name(prop));
  if (const auto falls = node.find("falls")) finale.falls = read_known(*falls, content.traps).id;
  return finale;
}

JsonValue ids_json(const std::vector<MonsterId>& ids) {
  return JsonValue::list(ids, [](const MonsterId& id) { return JsonValue{id.name}; });
}

void write_monster_places(const std::vector<BossPlace>& places, int depth, std::string_view field,
                          JsonValue& entry) {
  std::vector<MonsterId> ids;
  for (const BossPlace& place : places) {
    if (place.depth == depth) ids.push_back(place.monster);
  }
  entry.set_if(!ids.empty(), field, ids_json(ids));
}

void read_outline_depth(JsonNode entry, const Content& content, Outline& outline) {
  const int depth = ++outline.goal_depth;
  if (const auto theme = entry.find("theme")) {
    const ThemeId& id = read_known(*theme, content.themes).id;
    if (outline.themes.empty() || outline.themes.back().theme != id) outline.themes.push_back({depth, id});
  }
  if (outline.themes.empty()) entry.fail("expected a 'theme' on the first depth");
  const auto refuse_beside_level = [&](std::string_view field) {
    if (entry.find("level")) entry[field].fail("this depth is not generated, so put it in its level");
  };
  if (entry.bool_or("waystone", false)) {
    refuse_beside_level("waystone");
    outline.waystone_depths.push_back(depth);
  }
  if (const auto district = entry.find("district")) {
    refuse_beside_level("district");
    outline.districts[depth] = read_district_id(*district, content.looks, outline.themes.back().theme);
  }
  for (const JsonNode boss : entry.items_of("bosses")) {
    refuse_beside_level("bosses");
    const MonsterKind& kind = read_known(boss, content.monsters);
    if (!kind.is_boss()) boss.fail(fmt::format(R"(the monster "{}" needs "boss": true)", kind.id.name));
    outline.bosses.push_back({depth, kind.id});
  }
  for (const JsonNode stalker : entry.items_of("stalkers")) {
    refuse_beside_level("stalkers");
    outline.stalkers.push_back({depth, read_stalker(stalker, content, depth)});
  }
}

Goal read_goal(JsonNode node, const Content& content) {
  const auto name_or = [&](std::string_view field, const std::string& fallback) {
    return node.find(field) ? read_plain_name(node[field]) : fallback;
  };
  const ItemId& item = read_known(node["item"], content.items).id;
  const auto glow = node.find("glow");
  return {item, name_or("prop", item.name), name_or("sound", "wonder"),
          glow ? glow->as_color() : rgb(0xffd070)};
}

OpeningScene read_opening(JsonNode node) {
  constexpr std::size_t longest_opening = 8000;
  OpeningScene opening{node.text_or("text", "")};
  if (opening.text.size() > longest_opening)
    node["text"].fail(fmt::format("past the limit of {} bytes", longest_opening));
  if (const auto picture = node.find("picture")) opening.picture = read_picture_path(*picture);
  return opening;
}

StartingParty read_starting_party(JsonNode node, const Content& content) {
  constexpr int most_starting_gold = 100'000;
  StartingParty party{.level = node.int_or("level", 1, 1, highest_starting_level)};
  if (const auto gold = node.find("gold")) party.gold = gold->as_int(0, most_starting_gold);
  for (const JsonNode hero : node.items_of("heroes")) {
    const DesignId& id = read_known(hero, content.heroes).id;
    if (std::ranges::count(party.heroes, id) > 0) hero.fail("this hero is in the party already");
    if (party.heroes.size() == most_starting_heroes)
      hero.fail(fmt::format("a party has at most {} heroes", most_starting_heroes));
    party.heroes.push_back(id);
  }
  for (const JsonNode item : node.items_of("items")) {
    const ItemKind& kind = read_known(item, content.items);
    if (kind.category == Category::gold) item.fail("give gold with the party's 'gold'");
    if (party.items.size() == most_starting_items)
      item.fail(fmt::format("past the limit of {} items", most_starting_items));
    party.items.push_back(kind.id);
  }
  return party;
}

void write_start(const Outline& outline, JsonValue& root) {
  const auto name_json = [](const auto& id) { return JsonValue{id.name}; };
  const StartingParty& party = outline.party;
  const OpeningScene& opening = outline.opening;
  root.set_if(!outline.author.empty(), "author", outline.author)
      .set_if(!outline.has_town, "town", false)
      .set_if(!opening.text.empty(), "opening",
              JsonValue::object()
                  .set("text", opening.text)
                  .set_if(!opening.picture.empty(), "picture", opening.picture))
      .set_if(!party.heroes.empty() || party.level > 1 || party.gold || !party.items.empty(), "party",
              JsonValue::object()
                  .set("heroes", JsonValue::list(party.heroes, name_json))
                  .set("level", party.level)
                  .set_optional("gold", party.gold)
                  .set("items", JsonValue::list(party.items, name_json)));
}

}  // namespace

Outline read_outline(JsonNode root, const Content& content) {
  Outline outline;
  for (const JsonNode entry : root["depths"].items()) read_outline_depth(entry, content, outline);
  if (outline.goal_depth == 0) root["depths"].fail("expected at least one depth");
  if (const auto goal = root.find("goal")) outline.goal = read_goal(*goal, content);
  if (const auto finale = root.find("finale")) outline.finale = read_finale(*finale, content);
  outline.author = trimmed(root.text_or("author", ""));
  outline.has_town = root.bool_or("town", true);
  if (const auto opening = root.find("opening")) outline.opening = read_opening(*opening);
  if (const auto party = root.find("party")) outline.party = read_starting_party(*party, content);
  outline.alternates = read_alternates(root, content);
  outline.relic_percent = root.int_or("relic_percent", outline.relic_percent, 1, 100);
  if (const auto words = root.find("words")) {
    for (const auto& [key, text] : words->entries()) outline.words[plain_name(key)] = text.as_text();
  }
  if (const auto ending = root.find("ending")) {
    if (const auto picture = ending->find("picture")) outline.victory_picture = read_plain_name(*picture);
    for (const char* outcome : {"won", "lost", "retired"}) {
      if (const auto text = ending->find(outcome))
        outline.words[fmt::format("epilogue.{}", outcome)] = text->as_text();
    }
  }
  return outline;
}

void restyle_goal(Content& content) {
  const Goal& goal = content.outline.goal.value();
  Look look = content.looks.of(GoalItem{});
  look.name = content.items[goal.item].name;
  look.usual.picture = goal.prop;
  look.usual.shine = goal.glow;
  content.looks.put(std::move(look));
}

void write_outline(const Outline& outline, JsonValue& root) {
  write_start(outline, root);
  if (const std::optional<Goal>& goal = outline.goal) {
    root.set("goal", JsonValue::object()
                         .set("item", goal->item.name)
                         .set("prop", goal->prop)
                         .set("sound", goal->sound)
                         .set("glow", goal->glow));
  }
  if (const std::optional<Finale>& finale = outline.finale) {
    root.set("finale",
             JsonValue::object()
                 .set("pursuer", finale->pursuer.name)
                 .set("head_start", finale->head_start)
                 .set("light", finale->light)
                 .set_if(finale->falls.has_value(), "falls", finale->falls.value_or(TrapId{}).name)
                 .set("props", JsonValue::list(finale->props, [](const auto& id) { return JsonValue{id}; })));
  }
  root.set_if(!outline.alternates.empty(), "alternates", JsonValue::list(outline.alternates, ids_json))
      .set_if(outline.relic_percent != Outline{}.relic_percent, "relic_percent", outline.relic_percent);
  JsonValue words = JsonValue::object();
  for (const auto& [key, text] : outline.words) words.set(key, text);
  root.set("ending", JsonValue::object().set_optional("picture", outline.victory_picture))
      .set("words", std::move(words));
}

void write_outline_depth(const Outline& outline, int depth, JsonValue& entry) {
  for (const ThemeStart& start : outline.themes)
    entry.set_if(start.depth == depth, "theme", start.theme.name);
  entry.set_if(std::ranges::count(outline.waystone_depths, depth) > 0, "waystone", true);
  if (const auto district = outline.districts.find(depth); district != outline.districts.end())
    entry.set("district", district->second);
  write_monster_places(outline.bosses, depth, "bosses", entry);
  write_monster_places(outline.stalkers, depth, "stalkers", entry);
}

}  // namespace delvewick::game
