#include "game/designer/playtest/playtest_tally.h"

#include <algorithm>

#include "engine/proof/diagnosis.h"
#include "engine/story/story.h"
#include "game/designer/checking/message_places.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

AdventurePlace place_on(int depth, std::optional<Cell> cell = std::nullopt) {
  return {.floor = static_cast<std::size_t>(depth - 1), .cell = cell};
}

void count_outcome(OutcomeCounts& counts, const BotTrial& trial) {
  ++counts.games;
  if (trial.stuck) {
    ++counts.stuck;
  } else if (trial.record.outcome == sim::GameOutcome::won) {
    ++counts.won;
  } else {
    ++(trial.record.wipes.empty() ? counts.lost : counts.wiped);
  }
}

std::string killer_name(const game::Content& content, const std::string& id) {
  const auto* monster = content.monsters.find({id});
  if (monster != nullptr) return monster->name;
  return id.empty() ? "something unseen" : spaced(id);
}

/// The first cell of each stretch of the given ones, and its size. They are in reading order.
std::vector<std::pair<Cell, int>> stretches_of(const Maze& maze, const std::vector<Cell>& cells) {
  std::set<Cell> left{cells.begin(), cells.end()};
  std::vector<std::pair<Cell, int>> stretches;
  while (!left.empty()) {
    std::vector<Cell> stretch{*left.begin()};
    left.erase(left.begin());
    for (std::size_t next = 0; next < stretch.size(); ++next) {
      for (const Direction side : directions) {
        const Cell beyond = maze.beyond({stretch[next], side});
        if (left.erase(beyond) > 0) stretch.push_back(beyond);
      }
    }
    stretches.emplace_back(stretch.front(), static_cast<int>(stretch.size()));
  }
  return stretches;
}

}  // namespace

PlaytestTally::PlaytestTally(const Adventure& adventure, const game::Content& content)
    : adventure_{adventure}, content_{content} {
  counts_.floors.resize(adventure.floors.size());
}

const Level* PlaytestTally::drawn_level(int depth) const {
  if (depth < 1 || depth > std::ssize(adventure_.floors)) return nullptr;
  const std::shared_ptr<const AnnotatedLevel>& design = adventure_.floors[depth - 1].design;
  return design == nullptr ? nullptr : &design->level;
}

void PlaytestTally::add(const BotTrial& trial) {
  const sim::GameRecord& record = trial.record;
  count_outcome(counts_.all, trial);
  count_outcome(counts_.by_bot[trial.bot], trial);
  if (record.outcome == sim::GameOutcome::won) {
    const auto insert = [](std::vector<int>& sorted, int value) {
      sorted.insert(std::ranges::upper_bound(sorted, value), value);
    };
    insert(counts_.winning_steps, record.steps);
    insert(counts_.winning_fights, record.run_stats.fights);
  }
  if (!record.ending.empty()) ++endings_[record.ending];
  if (trial.stuck) add_stuck(*trial.stuck, trial.bot);
  for (const Death& death : trial.deaths) add_death(death);
  for (const auto& [depth, party] : record.arrivals) {
    if (depth < 1 || depth > std::ssize(counts_.floors)) continue;
    FloorReport& floor = counts_.floors[depth - 1];
    floor.least_level =
        floor.arrivals == 0 ? party.level_tenths : std::min(floor.least_level, party.level_tenths);
    floor.most_level = std::max(floor.most_level, party.level_tenths);
    floor.level_sum += party.level_tenths;
    ++floor.arrivals;
  }
  for (const auto& [depth, found] : trial.finds) {
    FloorFinds& all = finds_.try_emplace(depth, found).first->second;
    for (const Cell cell : found.explored.area())
      all.explored[cell] = all.explored[cell] || found.explored[cell];
    all.secret_doors.insert(found.secret_doors.begin(), found.secret_doors.end());
    all.chests.insert(found.chests.begin(), found.chests.end());
  }
  for (const auto* ids : {&record.seen.events, &record.seen.story}) events_.insert(ids->begin(), ids->end());
  for (const auto* ids : {&record.seen.monsters, &record.seen.bosses})
    monsters_.insert(ids->begin(), ids->end());
  quests_taken_.insert(record.seen.quests.begin(), record.seen.quests.end());
  quests_finished_.insert(record.quests_finished.begin(), record.quests_finished.end());
}

void PlaytestTally::add_death(const Death& death) {
  if (death.depth < 1 || death.depth > std::ssize(counts_.floors)) return;
  const auto count_in = [&](DeathSpot& spot) {
    ++(death.is_wipe ? spot.wipes : spot.heroes);
    if (death.is_wipe) ++spot.killers[killer_name(content_, death.killer)];
  };
  FloorReport& floor = counts_.floors[death.depth - 1];
  count_in(floor.deaths);
  const Level* level = drawn_level(death.depth);
  if (level != nullptr && level->maze.is_floor(death.cell)) count_in(floor.spots[death.cell]);
}

void PlaytestTally::add_stuck(const StuckParty& stuck, sim::BotKind bot) {
  const std::optional<Cell> cell = drawn_level(stuck.depth) == nullptr ? std::nullopt : stuck.cell;
  std::string words = stuck.words;
  if (cell) words += " at " + place_name(*cell);
  if (stuck.depth > 0) words += fmt::format(" on floor {}", stuck.depth);
  StuckCount& count = stuck_[words];
  ++count.games;
  ++count.by_bot[bot];
  if (!stuck.event.empty()) {
    count.place = place_of_entry(adventure_, "events", stuck.event);
  } else if (stuck.depth >= 1 && stuck.depth <= std::ssize(counts_.floors)) {
    count.place = place_on(stuck.depth, cell);
  }
}

void PlaytestTally::list_unfound_on(int depth, PlaytestReport& report) const {
  const auto add_note = [&](std::string_view what, Cell cell) {
    report.unfound.push_back(
        {fmt::format("Floor {}: {} at {}", depth, what, place_name(cell)), place_on(depth, cell)});
  };
  FloorReport& floor = report.floors[depth - 1];
  const Level* level = drawn_level(depth);
  const auto found = finds_.find(depth);
  if (level == nullptr ? floor.arrivals == 0 : found == finds_.end()) {
    report.unfound.push_back({fmt::format("All of floor {}", depth), place_on(depth)});
    if (level != nullptr) floor.unseen = level->maze.floor_cells();
    return;
  }
  if (level == nullptr) return;
  const FloorFinds& finds = found->second;
  for (const EdgeId edge : level->maze.built_edges()) {
    if (door_in_state<Secret>(level->maze.edge(edge)) != nullptr && !finds.secret_doors.contains(edge))
      add_note("the secret door", edge.cell);
  }
  for (const Feature& feature : level->features) {
    const auto* chest = std::get_if<Chest>(&feature.kind);
    if (chest != nullptr && !chest->opened && !finds.chests.contains(feature.cell))
      add_note("the chest", feature.cell);
  }
  std::ranges::copy_if(level->maze.floor_cells(), std::back_inserter(floor.unseen),
                       [&](Cell cell) { return !finds.explored.value_or(cell, false); });
  for (const auto& [cell, size] : stretches_of(level->maze, floor.unseen))
    add_note(counted(size, "cell"), cell);
}

// Only the adventure's own entries are listed, and not those that every campaign has.
void PlaytestTally::list_unfound_story(PlaytestReport& report) const {
  const story::Story& story = *content_.story;
  const auto add_note = [&](std::string_view section, const std::string& id, std::string words) {
    if (auto place = place_of_entry(adventure_, section, id))
      report.unfound.push_back({std::move(words), std::move(place)});
  };
  for (const story::StoryEnding& ending : story.endings) {
    if (!endings_.contains(ending.id))
      add_note("endings", ending.id, fmt::format("The ending '{}'", ending.name));
  }
  for (const story::Quest& quest : story.quests) {
    if (!quests_taken_.contains(quest.id)) {
      add_note("quests", quest.id, fmt::format("The quest '{}'", quest.name));
    } else if (!quests_finished_.contains(quest.id)) {
      add_note("quests", quest.id, fmt::format("The end of the quest '{}'", quest.name));
    }
  }
  for (const story::StoryEvent& event : story.events) {
    if (!events_.contains(event.id) && event.occasion != story::Occasion::join)
      add_note("events", event.id,
               fmt::format("The event '{}'", event.title.empty() ? event.id : event.title));
  }
}

void PlaytestTally::list_unmet_monsters(PlaytestReport& report) const {
  std::map<std::string, AdventurePlace> places;
  for (int depth = 1; depth <= std::ssize(adventure_.floors); ++depth) {
    const Level* level = drawn_level(depth);
    if (level == nullptr) continue;
    for (const MonsterGroup& group : level->monsters)
      places.try_emplace(group.type, place_on(depth, group.cell));
  }
  for (const game::MonsterKind& kind : content_.monsters) {
    const std::string& id = kind.id.name;
    if (monsters_.contains(id)) continue;
    const auto placed = places.find(id);
    auto place = placed == places.end() ? place_of_entry(adventure_, "monsters", id) : placed->second;
    if (place) report.unfound.push_back({fmt::format("The monster '{}'", kind.name), std::move(place)});
  }
}

PlaytestReport PlaytestTally::report() const {
  PlaytestReport report = counts_;
  for (const story::StoryEnding& ending : content_.story->endings) {
    const auto reached = endings_.find(ending.id);
    report.endings.push_back({ending.name, ending.is_won, reached == endings_.end() ? 0 : reached->second,
                              place_of_entry(adventure_, "endings", ending.id)});
  }
  std::vector<std::pair<std::string, StuckCount>> stuck{stuck_.begin(), stuck_.end()};
  std::ranges::stable_sort(stuck, std::greater{}, [](const auto& each) { return each.second.games; });
  for (const auto& [words, count] : stuck) {
    std::string bots;
    for (const sim::BotKind bot : every<sim::BotKind>()) {
      if (count.by_bot[bot] > 0)
        bots += fmt::format("{}{} {}", bots.empty() ? "" : ", ", count.by_bot[bot], name_of(bot));
    }
    report.stuck.push_back({fmt::format("{} {} ({})", count.games, words, bots), count.place});
  }
  list_unfound_story(report);
  list_unmet_monsters(report);
  for (int depth = 1; depth <= std::ssize(report.floors); ++depth) list_unfound_on(depth, report);
  return report;
}

}  // namespace delvewick::designer
