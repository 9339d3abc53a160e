#pragma once

#include <map>
#include <set>
#include <string>

#include "game/designer/adventure/adventure.h"
#include "game/designer/playtest/bot_trial.h"
#include "game/designer/playtest/playtest_report.h"

namespace delvewick::designer {

/// Adds up the games of one adventure.
class PlaytestTally {
 public:
  /// `content` includes the adventure's own. Both must outlive it.
  PlaytestTally(const Adventure& adventure, const game::Content& content);

  void add(const BotTrial& trial);
  PlaytestReport report() const;

 private:
  void add_death(const Death& death);
  void add_stuck(const StuckParty& stuck, sim::BotKind bot);
  const Level* drawn_level(int depth) const;
  void list_unfound_on(int depth, PlaytestReport& report) const;
  void list_unfound_story(PlaytestReport& report) const;
  void list_unmet_monsters(PlaytestReport& report) const;

  struct StuckCount {
    std::optional<AdventurePlace> place;
    int games = 0;
    game::EnumArray<sim::BotKind, int> by_bot{};
  };

  const Adventure& adventure_;
  const game::Content& content_;
  PlaytestReport counts_;
  std::map<std::string, StuckCount> stuck_;
  std::map<std::string, int> endings_;
  std::map<int, FloorFinds> finds_;
  std::set<std::string> events_;
  std::set<std::string> quests_taken_;
  std::set<std::string> quests_finished_;
  std::set<std::string> monsters_;
};

}  // namespace delvewick::designer
