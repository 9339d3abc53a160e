#include "game/designer/adventure/flags.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/text.h"
#include "engine/story/story_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/ids.h"
#include "game/designer/adventure/name_walk.h"
#include "game/designer/editing/links.h"

namespace delvewick::designer {
namespace {

constexpr int no_floor = -1;
using NameSet = std::set<std::string>;

struct FlagMention {
  std::string name;
  MentionRole role = MentionRole::reads;
  NameUse place;
  bool may_be_of_level = false;

  bool is_in_story() const { return place.floor == no_floor && place.section != "vaults"; }
  bool operator==(const FlagMention&) const = default;
};

/// Every mention of a flag, and the events that each floor and each event starts.
class FlagIndex {
 public:
  explicit FlagIndex(const Adventure& adventure) {
    walk_names(adventure, [this](const Mention& mention, const std::string& name) { note(mention, name); });
    for (auto& [floor, started] : started_on_) started = with_followers(std::move(started));
    for (const FlagMention& mention : mentions) {
      if (!mention.is_in_story() || declared.contains(mention.name)) continue;
      for (const auto& [floor, started] : started_on_) {
        if (mention.place.section == "events" && started.contains(mention.place.id))
          tied_.emplace(mention.name, floor);
      }
    }
  }

  /// A file may give an event the flags of the floors that start it. They count as shared.
  int owner_of(const std::string& name, int floor) const {
    return declared.contains(name) || tied_.contains({name, floor}) ? no_floor : floor;
  }

  bool is_used(const std::string& name) const {
    return std::ranges::any_of(mentions, [&](const FlagMention& mention) {
      return mention.name == name && mention.role != MentionRole::may_set;
    });
  }

  std::set<int> floors_naming(const std::string& name) const {
    std::set<int> floors;
    for (const FlagMention& mention : mentions) {
      if (mention.name == name && mention.place.floor != no_floor) floors.insert(mention.place.floor);
    }
    return floors;
  }

  bool has(const std::string& name, MentionRole role, std::optional<int> floor = std::nullopt) const {
    return std::ranges::any_of(mentions, [&](const FlagMention& mention) {
      return mention.role == role && mention.name == name && (!floor || mention.place.floor == floor);
    });
  }

  NameSet with_followers(NameSet started) const {
    for (std::vector<std::string> open{started.begin(), started.end()}; !open.empty();) {
      const auto [first, last] = started_by_.equal_range(open.back());
      open.pop_back();
      for (auto next = first; next != last; ++next) {
        if (started.insert(next->second).second) open.push_back(next->second);
      }
    }
    return started;
  }

  std::vector<FlagMention> mentions;
  NameSet declared;
  NameSet events;

 private:
  void note(const Mention& mention, const std::string& name) {
    const NameUse& place = mention.place;
    const bool defines = mention.role == MentionRole::defines;
    if (mention.role == MentionRole::starts && place.floor != no_floor) started_on_[place.floor].insert(name);
    if (mention.role == MentionRole::starts && place.section == "events") started_by_.emplace(place.id, name);
    if (defines && mention.sort == story::IdSort::event) events.insert(name);
    if (mention.sort) return;
    if (defines) {
      declared.insert(name);
    } else {
      mentions.push_back({name, mention.role, place, mention.may_be_of_level});
    }
  }

  std::map<int, NameSet> started_on_;
  std::multimap<std::string, std::string> started_by_;
  std::set<std::pair<std::string, int>> tied_;
};

std::vector<FlagMention> flags_and_events_on(const Level& level) {
  std::vector<FlagMention> found;
  walk_names(level, 0, "", [&](const Mention& mention, const std::string& name) {
    if (!mention.sort || mention.role == MentionRole::starts)
      found.push_back({name, mention.role, mention.place});
  });
  return found;
}

/// Most edits touch no flag, and so should not cost a walk over every floor.
bool may_have_changed_flags(const Adventure& before, const Adventure& after) {
  const auto is_alike = [](const AdventureFloor& one, const AdventureFloor& other) {
    return one.design == other.design ||
           (one.design != nullptr && other.design != nullptr &&
            flags_and_events_on(one.design->level) == flags_and_events_on(other.design->level));
  };
  return before.documents != after.documents || !std::ranges::equal(before.floors, after.floors, is_alike);
}

Adventure with_declared_flag(Adventure adventure, const std::string& name) {
  const auto found = std::ranges::find_if(adventure.documents,
                                          [](const auto& each) { return is_story_document(each.first); });
  const bool has_story = found != adventure.documents.end();
  const std::string file = has_story ? found->first : "story/main.json";
  const JsonTree document = has_story ? found->second : JsonTree{JsonValue::document(story::story_format, 1)};
  std::vector<JsonTree> flags = document["flags"].items();
  flags.emplace_back(name);
  return with_document(std::move(adventure), file, document.with("flags", JsonTree::of(flags)));
}

/// A floor's own flag, which `written` names from elsewhere, or a new one of the story's if there is no
/// floor.
struct FlagToShare {
  std::string written;
  std::string name;
  int floor = no_floor;
};

std::optional<FlagToShare> next_flag_to_share(const FlagIndex& index, const Adventure& before) {
  std::optional<FlagIndex> earlier;
  for (const FlagMention& mention : index.mentions) {
    const std::string& written = mention.name;
    if (const std::size_t sign = written.rfind('@'); sign != std::string::npos) {
      const std::string name = written.substr(0, sign);
      for (const int floor : index.floors_naming(name)) {
        if (flag_of_floor(name, floor) == written) return FlagToShare{written, name, floor};
      }
    }
    if (!mention.is_in_story() || index.declared.contains(written)) continue;
    if (mention.may_be_of_level) {
      if (!earlier) earlier.emplace(before);
      const auto is_the_same = [&](const FlagMention& old) {
        return old.is_in_story() && old.name == written;
      };
      // A file gave the event its level's flag on purpose.
      if (!earlier->declared.contains(written) && std::ranges::any_of(earlier->mentions, is_the_same))
        continue;
    }
    const std::set<int> floors = index.floors_naming(written);
    return FlagToShare{written, written, floors.size() == 1 ? *floors.begin() : no_floor};
  }
  return std::nullopt;
}

Adventure with_shared_flag(Adventure adventure, const FlagIndex& index, const FlagToShare& flag) {
  const auto is_taken = [&](const std::string& name) {
    std::set<int> floors = index.floors_naming(name);
    if (name == flag.name) floors.erase(flag.floor);
    return !floors.empty() || index.declared.contains(name) || flag_name_fault(name, true) ||
           index.has(name, MentionRole::key) || (name != flag.name && index.is_used(name));
  };
  const bool is_declared = index.declared.contains(flag.name);
  std::string name = flag.name;
  if (!is_declared && is_taken(name)) {
    const std::string start = flag.floor == no_floor ? "story" : fmt::format("floor {}", flag.floor + 1);
    name = id_from_name(start + ' ' + flag.name, is_taken);
  }
  adventure = walk_names(std::move(adventure), [&](const Mention& mention, std::string& each) {
    if (mention.sort || names_a_key(mention.role) || mention.place.section == "vaults") return;
    const int floor = mention.place.floor;
    const bool is_written = each == flag.written && (flag.written != flag.name || floor == no_floor);
    if (is_written || (each == flag.name && floor == flag.floor)) each = name;
  });
  return is_declared ? adventure : with_declared_flag(std::move(adventure), name);
}

/// The flags that the trigger's events may set, and that its floor reads.
NameSet flags_left_to_events(const FlagIndex& index, const NameSet& started, int floor) {
  const NameSet events = index.with_followers(started);
  NameSet flags;
  for (const FlagMention& mention : index.mentions) {
    if (mention.role == MentionRole::sets && mention.place.section == "events" &&
        events.contains(mention.place.id) && index.has(mention.name, MentionRole::reads, floor))
      flags.insert(mention.name);
  }
  return flags;
}

void settle_may_set(Trigger& trigger, const FlagIndex& index, int floor) {
  NameSet started;
  NameSet listed;
  for (const TriggerAction& action : trigger.actions) {
    if (action.verb == TriggerVerb::event) started.insert(action.text);
    if (action.verb == TriggerVerb::may_set) listed.insert(action.text);
  }
  // Nothing is known of another story's event.
  if (!std::ranges::includes(index.events, started)) return;
  const NameSet wanted = flags_left_to_events(index, started, floor);
  if (wanted == listed) return;
  std::erase_if(trigger.actions,
                [](const TriggerAction& action) { return action.verb == TriggerVerb::may_set; });
  for (const std::string& flag : wanted) trigger.actions.push_back({TriggerVerb::may_set, flag});
}

Adventure with_settled_may_set(Adventure adventure, const FlagIndex& index) {
  for (int floor = 0; floor < std::ssize(adventure.floors); ++floor) {
    const auto design = adventure.floors[floor].design;
    if (design == nullptr) continue;
    std::vector<Trigger> triggers{design->level.triggers.begin(), design->level.triggers.end()};
    for (Trigger& trigger : triggers) settle_may_set(trigger, index, floor);
    if (std::ranges::equal(triggers, design->level.triggers)) continue;
    Level level = design->level;
    level.triggers = Triggers{std::move(triggers)};
    adventure = with_level(std::move(adventure), floor, std::move(level));
  }
  return adventure;
}

std::vector<NameUse>& list_for_role(FlagUses& flag, MentionRole role) {
  if (role == MentionRole::reads) return flag.readers;
  return role == MentionRole::clears ? flag.clearers : flag.setters;
}

}  // namespace

std::vector<FlagUses> flags_of(const Adventure& adventure) {
  const FlagIndex index{adventure};
  std::map<std::pair<int, std::string>, FlagUses> found;
  std::set<std::pair<int, std::string>> keys;
  for (const std::string& name : index.declared) found[{no_floor, name}].is_declared = true;
  for (const FlagMention& mention : index.mentions) {
    const std::pair key{index.owner_of(mention.name, mention.place.floor), mention.name};
    if (mention.role == MentionRole::key) keys.insert(key);
    const bool is_of_vault = mention.place.section == "vaults" && !index.declared.contains(mention.name);
    const bool is_told_by_event = mention.role == MentionRole::may_set && key.first == no_floor;
    if (names_a_key(mention.role) || is_of_vault || is_told_by_event) continue;
    FlagUses& flag = found[key];
    flag.is_of_puzzle |= mention.role == MentionRole::solves;
    std::vector<NameUse>& list = list_for_role(flag, mention.role);
    if (std::ranges::count(list, mention.place) == 0) list.push_back(mention.place);
  }
  std::vector<FlagUses> flags;
  for (auto& [key, flag] : found) {
    if (keys.contains(key) && flag.setters.empty() && !flag.is_declared) continue;
    std::tie(flag.floor, flag.name) = key;
    flags.push_back(std::move(flag));
  }
  return flags;
}

Adventure adventure_around(Level level) {
  return {.floors = {{.design = std::make_shared<const AnnotatedLevel>(AnnotatedLevel{std::move(level)})}}};
}

std::string flag_of_floor(std::string_view name, int floor) { return fmt::format("{}@{}", name, floor + 1); }

Adventure with_settled_flags(const Adventure& before, Adventure after) {
  if (!may_have_changed_flags(before, after)) return after;
  FlagIndex index{after};
  NameSet shared;
  while (const std::optional<FlagToShare> flag = next_flag_to_share(index, before)) {
    if (!shared.insert(flag->written).second) break;
    after = with_shared_flag(std::move(after), index, *flag);
    index = FlagIndex{after};
  }
  for (const std::string& name : index.declared) {
    if (!index.is_used(name) && FlagIndex{before}.is_used(name))
      after = without_declared_flag(std::move(after), name);
  }
  return with_settled_may_set(std::move(after), index);
}

Level with_own_flags(Level level, const Adventure& adventure) {
  const NameSet declared = FlagIndex{adventure}.declared;
  const FlagIndex own{adventure_around(level)};
  const auto is_taken = [&](const std::string& name) { return declared.contains(name) || own.is_used(name); };
  std::optional<Level> renamed = walk_names(level, 0, "", [&](const Mention& mention, std::string& name) {
    if (!mention.sort && mention.role != MentionRole::lock && declared.contains(name) &&
        !own.has(name, MentionRole::key))
      name = id_from_name(name, is_taken);
  });
  return renamed ? *std::move(renamed) : std::move(level);
}

Result<Adventure> with_renamed_flag(Adventure adventure, const FlagUses& flag, const std::string& to) {
  if (to == flag.name) return adventure;
  const bool is_shared = flag.floor == no_floor;
  if (const auto fault = flag_name_fault(to, is_shared)) return failure("{}", *fault);
  const FlagIndex index{adventure};
  for (const FlagMention& mention : index.mentions) {
    const int owner = index.owner_of(to, mention.place.floor);
    if (mention.name == to && (is_shared || owner == flag.floor || owner == no_floor))
      return failure("'{}' is taken: see {}.", to, mention.place.words);
  }
  if (index.declared.contains(to)) return failure("The adventure already has a flag '{}'.", to);
  return catching([&] {
    return walk_names(std::move(adventure), [&](const Mention& mention, std::string& name) {
      if (mention.sort || name != flag.name || names_a_key(mention.role)) return;
      if (mention.place.section == "vaults" && !flag.is_declared) return;
      if (index.owner_of(name, mention.place.floor) == flag.floor) name = to;
    });
  });
}

Adventure without_declared_flag(Adventure adventure, std::string_view name) {
  for (auto& [file, document] : adventure.documents) {
    if (!is_story_document(file)) continue;
    std::vector<JsonTree> flags = document["flags"].items();
    if (std::erase_if(flags, [&](const JsonTree& flag) { return flag.name_or() == name; }) > 0)
      document = document.with("flags", flags.empty() ? JsonTree{} : JsonTree::of(flags));
  }
  return adventure;
}

std::string flag_name_from(std::string_view typed) {
  std::string name = plain_name(typed);
  std::ranges::replace(name, ' ', '_');
  return name;
}

std::optional<std::string> flag_name_fault(const std::string& name, bool is_shared) {
  if (!is_plain_id(name)) return "A flag's name is up to 48 letters from a to z, digits and spaces.";
  const Result<Expression> alone = Expression::parse(name, "flag");
  if (!alone || alone->names().size() != 1 || story::parse_name(name).kind != story::NameKind::flag)
    return fmt::format("'{}' means something else in a condition.", name);
  if (is_shared && is_stock_flag_name(name))
    return fmt::format("New levers are given names like '{}', so say what it is for.", name);
  return std::nullopt;
}

}  // namespace delvewick::designer
