#include "game/designer/adventure/own_things.h"

#include <algorithm>
#include <ranges>

#include "game/campaign/checks/picture_check.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/ids.h"
#include "game/designer/adventure/name_uses.h"

namespace delvewick::designer {
namespace {

constexpr const char* things_file = "data/things.json";

auto has_thing_id(std::string_view id) {
  return [id](const JsonTree& entry) { return entry["id"].name_or() == id; };
}

/// A later entry replaces an earlier one with its id, as it does in the game.
void gather_things(const JsonTree& document, ThingSort sort, std::vector<JsonTree>& found) {
  for (const JsonTree& entry : document[name_of(sort)].items()) {
    const std::string id = entry["id"].name_or();
    std::erase_if(found, has_thing_id(id));
    found.push_back(entry);
  }
}

std::string document_with_thing(const Adventure& adventure, ThingSort sort, std::string_view id) {
  std::string last = things_file;
  for (const auto& [name, document] : adventure.documents) {
    if (name.starts_with("data/") && std::ranges::any_of(document[name_of(sort)].items(), has_thing_id(id)))
      last = name;
  }
  return last;
}

Adventure with_groups_following(Adventure adventure, const JsonTree& monster) {
  const std::string id = monster["id"].name_or();
  for (std::size_t floor = 0; floor < adventure.floors.size(); ++floor) {
    const auto& design = adventure.floors[floor].design;
    if (design == nullptr || std::ranges::count(design->level.monsters, id, &MonsterGroup::type) == 0)
      continue;
    Level level = design->level;
    for (MonsterGroup& group : level.monsters) {
      if (group.type != id) continue;
      group.level = monster["level"].int_or(group.level);
      group.boss = monster["boss"].bool_or(false);
    }
    adventure = with_level(std::move(adventure), floor, std::move(level));
  }
  return adventure;
}

/// What another entry's `art` says to borrow from this one.
std::string art_of_thing(ThingSort sort, const std::string& id) {
  return sort == ThingSort::monster ? id : "icons/items/" + id;
}

Adventure with_art_redirected(Adventure adventure, ThingSort sort, const std::string& from,
                              const JsonTree& art) {
  for (const JsonTree& entry : own_things(adventure, sort)) {
    const std::string lender = entry["art"].name_or();
    if (lender == from || lender == art_of_thing(sort, from))
      adventure = with_thing(std::move(adventure), sort, entry.with("art", art));
  }
  return adventure;
}

/// Speakers, figures and pages show a monster or an item by the path of its picture, which holds its id.
JsonTree with_picture_redirected(JsonTree tree, const std::string& from, const std::string& to) {
  if (tree.is_list()) {
    std::vector<JsonTree> items = tree.items();
    for (JsonTree& item : items) item = with_picture_redirected(item, from, to);
    return JsonTree::of(items);
  }
  if (!tree.is_object()) return tree;
  if (tree["picture"].text_or() == from) tree = tree.with("picture", to);
  for (const std::string& field : tree.fields()) {
    if (const JsonTree part = with_picture_redirected(tree[field], from, to); part != tree[field])
      tree = tree.with(field, part);
  }
  return tree;
}

std::string first_picture_of(ThingSort sort, const std::string& id) {
  return (sort == ThingSort::monster ? game::pictures_of(game::MonsterId{id})
                                     : game::pictures_of(game::ItemId{id}))
      .front();
}

}  // namespace

std::vector<JsonTree> own_things(const Adventure& adventure, ThingSort sort) {
  std::vector<JsonTree> found;
  for (const auto& [name, document] : adventure.documents) {
    if (name.starts_with("data/")) gather_things(document, sort, found);
  }
  return found;
}

JsonTree own_thing(const Adventure& adventure, ThingSort sort, std::string_view id) {
  const std::vector<JsonTree> all = own_things(adventure, sort);
  const auto found = std::ranges::find_if(all, has_thing_id(id));
  return found == all.end() ? JsonTree{} : *found;
}

std::vector<JsonTree> standard_things(const game::Content& standard, ThingSort sort) {
  std::vector<PackFile> files = standard.files.files_in("data", ".json");
  std::ranges::stable_partition(files, &PackFile::is_shipped);
  std::vector<JsonTree> found;
  for (const PackFile& file : files)
    gather_things(file.read_text().and_then(JsonTree::parse).value_or(JsonTree{}), sort, found);
  return found;
}

Adventure with_thing(Adventure adventure, ThingSort sort, const JsonTree& entry) {
  const std::string id = entry["id"].name_or();
  const std::string name = document_with_thing(adventure, sort, id);
  JsonTree document = document_of(adventure, name);
  if (document.is_null()) document = JsonValue::document("delvewick-content", 1);
  std::vector<JsonTree> entries = document[name_of(sort)].items();
  const auto old = std::ranges::find_if(std::views::reverse(entries), has_thing_id(id));
  if (old == entries.rend()) {
    entries.push_back(entry);
  } else if (const JsonTree before = std::exchange(*old, entry);
             sort == ThingSort::monster &&
             (before["level"] != entry["level"] || before["boss"] != entry["boss"])) {
    adventure = with_groups_following(std::move(adventure), entry);
  }
  return with_document(std::move(adventure), name, document.with(name_of(sort), JsonTree::of(entries)));
}

Adventure without_thing(Adventure adventure, ThingSort sort, const std::string& id) {
  const JsonTree lender = own_thing(adventure, sort, id)["art"];
  const std::string name = document_with_thing(adventure, sort, id);
  const JsonTree document = document_of(adventure, name);
  std::vector<JsonTree> entries = document[name_of(sort)].items();
  if (std::erase_if(entries, has_thing_id(id)) == 0) return adventure;
  adventure = with_document(std::move(adventure), name, document.with(name_of(sort), JsonTree::of(entries)));
  // Its copies go on looking as they do.
  const std::vector<std::string> files = media_names_of(sort, id);
  for (const JsonTree& copy : own_things(adventure, sort)) {
    const std::string art = copy["art"].name_or();
    if (art != id && art != art_of_thing(sort, id)) continue;
    const std::vector<std::string> theirs = media_names_of(sort, copy["id"].name_or());
    for (std::size_t index = 0; index < files.size(); ++index) {
      if (adventure.media.contains(files[index]))
        adventure.media.try_emplace(theirs[index], adventure.media.at(files[index]));
    }
  }
  for (const std::string& file : files) adventure.media.erase(file);
  return with_art_redirected(std::move(adventure), sort, id, lender);
}

std::string free_thing_id(const Adventure& adventure, const game::Content& standard, ThingSort sort,
                          std::string_view name) {
  const std::vector<JsonTree> own = own_things(adventure, sort);
  const auto is_taken = [&](const std::string& id) {
    // A picture of that name would take the place of the one that it borrows.
    const std::string picture = media_names_of(sort, id).front();
    return std::ranges::any_of(own, has_thing_id(id)) || adventure.media.contains(picture) ||
           standard.files.find(picture).exists() ||
           (sort == ThingSort::monster ? standard.monsters.contains({id}) : standard.items.contains({id}));
  };
  return id_from_name(name, is_taken, sort == ThingSort::monster ? "monster" : "item");
}

JsonTree copy_of_thing(const Adventure& adventure, const game::Content& standard, ThingSort sort,
                       const JsonTree& original) {
  const std::string id = original["id"].name_or();
  const std::string name = "New " + original["name"].text_or();
  JsonTree copy = original.with("id", free_thing_id(adventure, standard, sort, name)).with("name", name);
  if (original["art"].is_null() || adventure.media.contains(media_names_of(sort, id).front()))
    copy = copy.with("art", art_of_thing(sort, id));
  if (sort == ThingSort::item) return copy.without("weight").without("sold_from").without("guise");
  if (!original["boss_depth"].is_null()) copy = copy.with("boss", true).without("boss_depth");
  return copy.without("plural").without("stalks").with("random", false);
}

Result<Adventure> with_thing_renamed(Adventure adventure, ThingSort sort, const std::string& from,
                                     const std::string& to) {
  return with_renamed(std::move(adventure), id_sort_of(sort), from, to).map([&](Adventure renamed) {
    const std::vector<std::string> before = media_names_of(sort, from);
    const std::vector<std::string> after = media_names_of(sort, to);
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (const auto file = renamed.media.extract(before[index])) renamed.media[after[index]] = file.mapped();
    }
    for (auto& [name, document] : renamed.documents) {
      const JsonTree redirected =
          with_picture_redirected(document, first_picture_of(sort, from), first_picture_of(sort, to));
      if (redirected != document) document = redirected;
    }
    return with_art_redirected(std::move(renamed), sort, from, art_of_thing(sort, to));
  });
}

std::vector<std::string> media_names_of(ThingSort sort, const std::string& id) {
  std::vector<std::string> files = sort == ThingSort::monster ? game::pictures_of(game::MonsterId{id})
                                                              : game::pictures_of(game::ItemId{id});
  for (std::string& file : files) file = fmt::format("art/{}.png", file);
  if (sort == ThingSort::monster) files.push_back(fmt::format("sound/effects/call_{}.ogg", id));
  return files;
}

Adventure with_own_goal(Adventure adventure) {
  const std::string id = id_from_name("Golden Idol", [&](const std::string& tried) {
    return !own_thing(adventure, ThingSort::item, tried).is_null();
  });
  const JsonTree item = JsonValue::object()
                            .set("id", id)
                            .set("name", "Golden Idol")
                            .set("description", "What the party came for.")
                            .set("category", "goal")
                            .set("price", 0)
                            .set("art", "props/idol");
  adventure.settings =
      adventure.settings.with("goal", JsonValue::object().set("item", id).set("prop", "idol"));
  return with_thing(std::move(adventure), ThingSort::item, item);
}

}  // namespace delvewick::designer
