#include "game/designer/adventure/name_walk.h"

#include <algorithm>

#include "engine/core/utf8.h"
#include "engine/proof/diagnosis.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

using story::IdSort;
using SortedField = std::pair<std::string_view, IdSort>;

constexpr auto defining_sections = std::to_array<SortedField>({{"speakers", IdSort::speaker},
                                                               {"pools", IdSort::pool},
                                                               {"events", IdSort::event},
                                                               {"quests", IdSort::quest},
                                                               {"journal", IdSort::entry},
                                                               {"services", IdSort::service},
                                                               {"endings", IdSort::ending},
                                                               {"monsters", IdSort::monster},
                                                               {"items", IdSort::item},
                                                               {"heroes", IdSort::hero}});

// The fields that hold an id, a list of ids, or a thing whose `type` is one.
constexpr auto story_id_fields = std::to_array<SortedField>({{"speaker", IdSort::speaker},
                                                             {"keeper", IdSort::speaker},
                                                             {"pool", IdSort::pool},
                                                             {"quest", IdSort::quest},
                                                             {"after", IdSort::event},
                                                             {"mark", IdSort::event},
                                                             {"event", IdSort::event},
                                                             {"boss", IdSort::monster},
                                                             {"item", IdSort::item},
                                                             {"hero", IdSort::hero}});
constexpr auto data_id_fields = std::to_array<SortedField>({{"monster", IdSort::monster},
                                                            {"monsters", IdSort::monster},
                                                            {"members", IdSort::monster},
                                                            {"bosses", IdSort::monster},
                                                            {"stalkers", IdSort::monster},
                                                            {"alternates", IdSort::monster},
                                                            {"item", IdSort::item},
                                                            {"items", IdSort::item},
                                                            {"kit", IdSort::item},
                                                            {"drops", IdSort::item},
                                                            {"heroes", IdSort::hero}});

constexpr auto condition_fields = names("if", "clue", "closes_if", "open_if", "while");

std::optional<IdSort> sort_among(std::span<const SortedField> fields, std::string_view field) {
  const auto found = std::ranges::find(fields, field, &SortedField::first);
  return found == fields.end() ? std::nullopt : std::optional{found->second};
}

MentionRole role_of_flag_action(const TriggerAction& action) {
  if (action.verb == TriggerVerb::may_set) return MentionRole::may_set;
  const bool only_lowers = action.verb == TriggerVerb::clear || action.amount <= 0;
  return only_lowers ? MentionRole::clears : MentionRole::sets;
}

/// Visits the names at one place, and counts those that change.
struct MentionWalk {
  const MentionVisitor& visit;
  NameUse place;
  bool may_be_of_level = false;
  int changes = 0;

  void name(std::optional<IdSort> sort, MentionRole role, std::string& text) {
    const std::string before = text;
    visit({sort == IdSort::boss ? IdSort::monster : sort, role, place, may_be_of_level}, text);
    if (text != before) ++changes;
  }

  void step(MentionRole role, const std::string& quest, std::string& step_id) {
    std::string whole = quest + '.' + step_id;
    name(IdSort::step, role, whole);
    step_id = whole.substr(whole.find('.') + 1);
  }

  void story_name(std::string& text) {
    const story::ConditionName parsed = story::parse_name(text);
    if (parsed.kind == story::NameKind::flag) name({}, MentionRole::reads, text);
    const std::optional<IdSort> sort = story::sort_named_by(parsed.kind);
    if (!sort) return;
    std::string subject{parsed.subject};
    if (const std::size_t dot = subject.find('.'); sort == IdSort::step && dot != std::string::npos) {
      std::string quest = subject.substr(0, dot);
      std::string step_id = subject.substr(dot + 1);
      step(MentionRole::names, quest, step_id);
      name(IdSort::quest, MentionRole::names, quest);
      subject = quest + '.' + step_id;
    } else {
      name(sort, MentionRole::names, subject);
    }
    text = fmt::format("{}.{}", name_of(parsed.kind), subject);
  }

  void condition(Expression& expression, bool is_of_story = false) {
    const Expression before = expression;
    for (const std::string& old_name : before.names()) {
      std::string text = old_name;
      if (is_of_story) {
        story_name(text);
      } else {
        name({}, MentionRole::reads, text);
      }
      if (text != old_name) expression = or_throw(expression.renamed(old_name, text));
    }
  }

  void action(TriggerAction& done) {
    if (done.verb == TriggerVerb::quest) step(MentionRole::names, done.text, done.step);
    if (done.flag()) {
      name({}, role_of_flag_action(done), done.text);
    } else if (const auto sort = story::sort_named_by(done.verb)) {
      name(sort, done.verb == TriggerVerb::event ? MentionRole::starts : MentionRole::names, done.text);
    }
  }
};

class LevelNameWalk {
 public:
  LevelNameWalk(const Level& level, int floor, std::string_view suffix, const MentionVisitor& visit)
      : level_{level}, suffix_{suffix}, walk_{visit, {floor}} {}

  std::optional<Level> run() && {
    triggers();
    edges();
    for (Feature feature : level_.features) {
      if (changes([&] { thing(feature); })) changed().features.add(feature.cell, feature.kind);
    }
    each_of(&Level::monsters);
    each_of(&Level::items);
    each_of(&Level::conditionals);
    each_of(&Level::puzzles);
    return std::move(changed_);
  }

 private:
  Level& changed() { return changed_ ? *changed_ : changed_.emplace(level_); }

  bool changes(const std::function<void()>& visit_part) const {
    const int before = walk_.changes;
    visit_part();
    return walk_.changes != before;
  }

  void at(Cell cell, std::string_view noun, std::optional<Direction> side = std::nullopt) {
    walk_.place.cell = cell;
    walk_.place.side = side;
    walk_.place.words = fmt::format("the {} at {}{}", noun, place_name(cell), suffix_);
  }

  template <class Thing>
  void each_of(std::vector<Thing> Level::* list) {
    std::vector<Thing> things = level_.*list;
    const auto visit_all = [&] {
      for (Thing& each : things) thing(each);
    };
    if (changes(visit_all)) changed().*list = std::move(things);
  }

  void needs(std::vector<SwitchId>& switches) {
    for (SwitchId& id : switches) walk_.name({}, MentionRole::reads, id.name);
  }

  void triggers() {
    std::vector<Trigger> all{level_.triggers.begin(), level_.triggers.end()};
    for (Trigger& trigger : all) {
      at(trigger.cell, trigger_noun(level_.triggers.at(trigger.cell, trigger.side)));
      walk_.condition(trigger.condition);
      for (TriggerAction& action : trigger.actions) walk_.action(action);
    }
    if (walk_.changes > 0) changed().triggers = Triggers{std::move(all)};
  }

  void edges() {
    const auto has_name = [](const Edge& edge) {
      return is<Gate>(edge) || door_in_state<Locked>(edge) != nullptr;
    };
    if (std::ranges::none_of(level_.maze.edge_palette(), has_name)) return;
    for (const EdgeId id : level_.maze.built_edges()) {
      if (!has_name(level_.maze.edge(id))) continue;
      Edge edge = level_.maze.edge(id);
      at(id.cell, is<Gate>(edge) ? "gate" : "locked door", id.side);
      if (changes([&] { thing(edge); })) changed().maze.set_edge(id, std::move(edge));
    }
  }

  void thing(Edge& edge) {
    if (auto* gate = std::get_if<Gate>(&edge)) {
      needs(gate->switches);
      walk_.condition(gate->open_if);
    } else {
      walk_.name({}, MentionRole::lock, std::get<Locked>(std::get<Door>(edge).state).key.name);
    }
  }

  void thing(Feature& feature) {
    if (!is<Key, Switch, Teleporter, Trap, Chest>(feature.kind)) return;
    at(feature.cell, feature_name(feature.kind));
    match(
        feature.kind, [&](Key& key) { walk_.name({}, MentionRole::key, key.id.name); },
        [&](Switch& lever) { walk_.name({}, MentionRole::sets, lever.id.name); },
        [&](Teleporter& pad) { needs(pad.switches); }, [&](Trap& trap) { needs(trap.switches); },
        [&](Chest& chest) {
          for (std::string& item : chest.items) walk_.name(IdSort::item, MentionRole::names, item);
        },
        [](auto&) {});
  }

  void thing(MonsterGroup& group) {
    at(group.cell, "monsters");
    walk_.name(IdSort::monster, MentionRole::names, group.type);
    for (GroupMembers& rank : group.members) walk_.name(IdSort::monster, MentionRole::names, rank.type);
    for (FloorItem& item : group.loot) walk_.name(IdSort::item, MentionRole::names, item.type);
  }

  void thing(FloorItem& item) {
    at(item.cell, "item");
    walk_.name(IdSort::item, MentionRole::names, item.type);
  }

  void thing(Conditional& conditional) {
    at(conditional.cell(), "thing that comes and goes");
    walk_.condition(conditional.condition);
    if (auto* feature = std::get_if<Feature>(&conditional.thing)) thing(*feature);
    if (auto* item = std::get_if<FloorItem>(&conditional.thing)) thing(*item);
  }

  void thing(Puzzle& puzzle) {
    at(puzzle.goal, "puzzle");
    walk_.name({}, MentionRole::solves, puzzle.flag.name);
  }

  const Level& level_;
  std::string_view suffix_;
  MentionWalk walk_;
  std::optional<Level> changed_;
};

/// Each function gives back the very tree that it was given, unless a name in it has changed.
class DocumentNameWalk {
 public:
  DocumentNameWalk(const MentionVisitor& visit, bool is_story) : walk_{visit, {}}, is_story_{is_story} {}

  /// A story's file, or one of data.
  JsonTree sections(const JsonTree& document) {
    return each_field(document, [&](const std::string& section, const JsonTree& list) {
      walk_.place = {.section = section, .words = "the " + spaced(section)};
      walk_.may_be_of_level = false;
      if (is_story_ && section == "flags")
        return each_item(list, [&](const JsonTree& flag) { return text({}, MentionRole::defines, flag); });
      if (!list.is_list()) return value(list, {});
      return each_item(list, [&](const JsonTree& item) { return entry(section, item); });
    });
  }

  JsonTree whole(const JsonTree& tree, NameUse place, bool may_be_of_level = false) {
    walk_.place = std::move(place);
    walk_.may_be_of_level = may_be_of_level;
    return value(tree, {});
  }

 private:
  JsonTree each_item(const JsonTree& list, const std::function<JsonTree(const JsonTree&)>& change) const {
    const int before = walk_.changes;
    std::vector<JsonTree> items = list.items();
    for (JsonTree& item : items) item = change(item);
    return walk_.changes == before ? list : JsonTree::of(items);
  }

  JsonTree each_field(JsonTree object,
                      const std::function<JsonTree(const std::string&, const JsonTree&)>& change) const {
    for (const std::string& field : object.fields()) {
      const int before = walk_.changes;
      const JsonTree changed = change(field, object[field]);
      if (walk_.changes != before) object = object.with(field, changed);
    }
    return object;
  }

  JsonTree text(std::optional<IdSort> sort, MentionRole role, const JsonTree& tree) {
    if (!tree.is_text()) return tree;
    std::string name = tree.name_or();
    walk_.name(sort, role, name);
    return name == tree.name_or() ? tree : JsonTree{name};
  }

  JsonTree entry(const std::string& section, const JsonTree& tree) {
    const std::optional<IdSort> sort = sort_of_section(section);
    const std::string id = tree["id"].name_or();
    walk_.place.id = id;
    walk_.place.words = sort ? fmt::format("the {} '{}'", name_of(*sort), title_of_entry(tree))
                             : fmt::format("'{}' in the {}", title_of_entry(tree), spaced(section));
    walk_.may_be_of_level =
        section == "events" && (tree["on"].name_or("trigger") == "trigger" || !tree["vault"].is_null());
    return each_field(tree, [&](const std::string& field, const JsonTree& inner) {
      if (field == "id" && sort) return text(sort, MentionRole::defines, inner);
      if (field == "art" && !is_story_ && sort) return text(sort, MentionRole::names, inner);
      if (field != "steps" || sort != IdSort::quest) return field_value(field, inner, {});
      return each_item(inner, [&](const JsonTree& each) { return quest_step(id, each); });
    });
  }

  JsonTree quest_step(const std::string& quest, const JsonTree& tree) {
    std::string id = tree["id"].name_or();
    walk_.step(MentionRole::defines, quest, id);
    return value(id == tree["id"].name_or() ? tree : tree.with("id", id), {});
  }

  JsonTree value(const JsonTree& tree, std::optional<IdSort> sort) {
    if (tree.is_list()) return each_item(tree, [&](const JsonTree& item) { return value(item, sort); });
    if (!tree.is_object()) return sort ? text(sort, MentionRole::names, tree) : tree;
    return each_field(tree, [&](const std::string& field, const JsonTree& inner) {
      return field_value(field, inner, sort);
    });
  }

  JsonTree field_value(const std::string& field, const JsonTree& tree, std::optional<IdSort> outer) {
    const bool has_scripts = is_story_ || walk_.may_be_of_level;
    if (has_scripts && std::ranges::count(condition_fields, field) > 0) return condition(tree);
    if (has_scripts && field == "do")
      return each_item(tree, [&](const JsonTree& each) { return action(each); });
    if (field == "type") return value(tree, outer);
    return value(tree, is_story_ ? sort_among(story_id_fields, field) : sort_among(data_id_fields, field));
  }

  JsonTree condition(const JsonTree& tree) {
    const Result<Expression> before = Expression::parse(tree.text_or(), "flag");
    if (!before) return tree;
    Expression after = *before;
    walk_.condition(after, is_story_);
    return after == *before ? tree : JsonTree{std::string{after.text()}};
  }

  JsonTree action(const JsonTree& tree) {
    const std::optional<TriggerVerb> verb = verb_of(tree);
    if (!verb) return tree;
    const TriggerAction before{.verb = *verb,
                               .text = tree[name_of(*verb)].name_or(),
                               .amount = tree[verb == TriggerVerb::add ? "by" : "to"].int_or(1),
                               .step = tree["step"].name_or()};
    TriggerAction after = before;
    walk_.action(after);
    const JsonTree renamed = after.text == before.text ? tree : tree.with(name_of(*verb), after.text);
    return after.step == before.step ? renamed : renamed.with("step", after.step);
  }

  MentionWalk walk_;
  bool is_story_;
};

}  // namespace

std::optional<Level> walk_names(const Level& level, int floor, std::string_view suffix,
                                const MentionVisitor& visit) {
  return LevelNameWalk{level, floor, suffix, visit}.run();
}

Adventure walk_names(Adventure adventure, const MentionVisitor& visit) {
  DocumentNameWalk data{visit, false};
  DocumentNameWalk told{visit, true};
  for (int floor = 0; floor < std::ssize(adventure.floors); ++floor) {
    AdventureFloor& each = adventure.floors[floor];
    each.entry = data.whole(each.entry, {.floor = floor, .words = fmt::format("floor {}", floor + 1)});
    if (each.design == nullptr) continue;
    const std::string suffix = adventure.floors.size() > 1 ? fmt::format(" on floor {}", floor + 1) : "";
    if (std::optional<Level> changed = walk_names(each.design->level, floor, suffix, visit))
      adventure = with_level(std::move(adventure), floor, *std::move(changed));
  }
  adventure.settings = data.whole(adventure.settings, {.words = "the adventure's settings"});
  for (auto& [name, document] : adventure.documents) {
    if (is_story_document(name)) document = told.sections(document);
    if (name.starts_with("data/")) document = data.sections(document);
    if (name.starts_with("vaults/"))
      document = data.whole(document, {.section = "vaults", .id = name, .words = "the vault " + name}, true);
  }
  return adventure;
}

bool is_story_document(std::string_view name) { return name.starts_with("story/"); }

std::optional<IdSort> sort_of_section(std::string_view section) {
  return sort_among(defining_sections, section);
}

std::string title_of_entry(const JsonTree& entry) {
  constexpr std::size_t letters_shown = 36;
  for (const char* field : {"title", "name", "text"}) {
    std::string text = entry[field].text_or();
    if (text.empty()) continue;
    std::ranges::replace(text, '\n', ' ');
    const std::string start{first_characters(text, letters_shown)};
    return start.size() < text.size() ? start + "..." : text;
  }
  return spaced(entry["id"].name_or());
}

std::optional<TriggerVerb> verb_of(const JsonTree& action) {
  for (const std::string& field : action.fields()) {
    if (const auto verb = from_name<TriggerVerb>(field)) return verb;
  }
  return std::nullopt;
}

std::string trigger_noun(std::span<const Trigger> place) {
  // A figure's look has its event's id, which makes no noun.
  const bool is_figure = !place.empty() && !place.front().actions.empty() &&
                         place.front().actions.front().verb == TriggerVerb::event &&
                         place.front().actions.front().text == look_of(place);
  if (is_figure) return "figure";
  if (!look_of(place).empty()) return spaced(look_of(place));
  const bool starts_event = std::ranges::any_of(place, [](const Trigger& trigger) {
    return std::ranges::count(trigger.actions, TriggerVerb::event, &TriggerAction::verb) > 0;
  });
  return starts_event ? "trigger" : "hidden trigger";
}

}  // namespace delvewick::designer
