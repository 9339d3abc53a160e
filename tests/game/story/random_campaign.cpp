#include "tests/game/story/random_campaign.h"

#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

constexpr int random_floors = 2;
constexpr int floor_length = 3;

std::string joined_by_commas(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : ", ") + part;
  return text;
}

class CampaignMaker {
 public:
  explicit CampaignMaker(Random& random) : random_{&random} {}

  RandomCampaign make() && {
    for (int depth = 1; depth <= random_floors; ++depth) add_floor(depth);
    const int count = random_->between(2, 3);
    for (int number = 0; number < count; ++number) add_event(fmt::format("e{}", number));
    const std::string closes = one_of({"", "", R"(, "closes_if": "goal")", R"(, "closes_if": "b")"});
    made_.sections = fmt::format(
        R"("flags": ["a", "b"], "speakers": [{{"id": "odo", "name": "Odo", "keeps": "inn"}}],
           "quests": [{{"id": "q", "name": "Q", "steps": [{{"id": "s", "text": "Step."}}] {}}}],
           "endings": [{{"id": "early", "name": "Early", "text": "Early."}}], "events": [{}])",
        closes, joined_by_commas(events_));
    return std::move(made_);
  }

 private:
  std::string one_of(std::initializer_list<const char*> options) {
    return random_->pick(std::vector<std::string>{options.begin(), options.end()});
  }
  std::string new_text() { return fmt::format(R"("text": "t{}")", ++texts_); }

  std::string condition() {
    return one_of({"a", "b", "not a", "not b", "a and b", "a or b", "a > 1", "goal", "quest.q", "not seen.e0",
                   "seen.e1", "deepest = 1"});
  }
  std::string maybe_if(int percent) {
    return random_->chance(percent) ? fmt::format(R"(, "if": "{}")", condition()) : "";
  }

  std::string action(bool has_level) {
    if (has_level && random_->chance(30)) return one_of({R"({"set": "own"})", R"({"toggle": "own"})"});
    if (random_->chance(3)) return R"({"ending": "early"})";
    return one_of({R"({"set": "a"})", R"({"set": "b"})", R"({"set": "a"})", R"({"clear": "a"})",
                   R"({"toggle": "b"})", R"({"set": "a", "to": 2})", R"({"quest": "q", "step": "s"})",
                   R"({"quest": "q", "step": "s"})", R"({"finish": "q"})", R"({"close": "q"})"});
  }

  std::string outcome(bool has_level, bool may_fight, const std::string& extra = "") {
    const std::string first = action(has_level);
    const std::string text = new_text();
    if (may_fight && random_->chance(15)) {
      const std::string won = outcome(has_level, false);
      return fmt::format(R"({{{}, "do": [{}, {{"fight": "bat"}}], "then": {} {}}})", text, first, won, extra);
    }
    return fmt::format(R"({{{}, "do": [{}] {} {}}})", text, first,
                       random_->chance(25) ? R"(, "then": "hub")" : "", extra);
  }

  std::string choice(bool has_level, bool may_fight, bool is_plain) {
    std::string fields = new_text();
    const int sort = is_plain ? 0 : random_->below(7);
    if (sort == 1) fields += maybe_if(100);
    if (sort == 2) fields += R"(, "if": "race.dwarf", "hidden": true)";
    if (sort == 3) fields += R"(, "once": true)";
    if (sort == 4) fields += R"(, "chance": 50, "else": )" + outcome(has_level, may_fight);
    if (sort == 5) fields += R"(, "answers": ["word"], "clue": "a")";
    const std::string guard = maybe_if(25);
    return fmt::format(R"({{{}, "then": [{}]}})", fields, outcome(has_level, may_fight && !is_plain, guard));
  }

  std::string pages(bool has_level, bool may_fight, bool needs_plain) {
    std::vector<std::string> choices{choice(has_level, may_fight, false)};
    if (needs_plain || random_->chance(50)) choices.push_back(choice(has_level, may_fight, needs_plain));
    const std::string special = new_text();
    const std::string guard = condition();
    return fmt::format(R"("pages": [{{"id": "hub", "text": [{{"if": "{}", {}}}, {{{}}}], "choices": [{}]}}])",
                       guard, special, new_text(), joined_by_commas(choices));
  }

  void add_event(const std::string& id) {
    const int depth = random_->between(1, random_floors);
    const bool is_generated = made_.is_generated[depth - 1];
    std::string start = one_of({"", "", "", "", "talk", "arrive", "climb", "goal", "town", "exit"});
    if (start == "talk" && std::exchange(has_talk_, true)) start = "start";
    std::string fields = maybe_if(30);
    if (random_->chance(25)) fields += R"(, "repeat": true)";
    if (start == "talk") fields += R"(, "keeper": "odo")";
    if (start == "arrive" || start == "climb") fields += fmt::format(R"(, "depth": {})", depth);
    const bool is_placed = start.empty();
    if (is_placed) {
      const Cell cell{random_->below(floor_length), 0};
      const bool is_stepped_on = !is_generated && random_->chance(25);
      const std::array sides{Direction::north, Direction::south};
      // On a generated floor each site has a cell of its own.
      const std::size_t taken = made_.levels[depth - 1].triggers.size();
      const Trigger trigger{is_generated ? Cell{static_cast<int>(taken), 0} : cell,
                            is_stepped_on ? std::nullopt : std::optional{sides[taken % 2]},
                            {{TriggerVerb::event, id}}};
      made_.levels[depth - 1].triggers.add(trigger);
      if (is_generated) fields += fmt::format(R"(, "on": "site", "look": "lever", "depth": {})", depth);
    } else {
      fields += fmt::format(R"(, "on": "{}")", start);
    }
    const bool is_below = is_placed || start == "arrive" || start == "climb" || start == "goal";
    events_.push_back(
        fmt::format(R"({{"id": "{}" {}, {}}})", id, fields,
                    pages(is_placed && !is_generated, is_below, !is_placed && start != "talk")));
  }

  void add_floor(int depth) {
    Level level = DrawnLevel{"-------", depth == 1 ? "|E . >|" : "|< . &|", "-------"}.level;
    level.depth = depth;
    made_.is_generated.push_back(random_->chance(40));
    if (!made_.is_generated.back() && random_->chance(60)) {
      Gate gate{.open_if =
                    condition_from(one_of({"a", "not a", "not b", "not b", "a or not b", "own", "not own"}))};
      if (random_->chance(50)) gate.free_way = Direction::west;
      level.maze.set_edge({{1, 0}, Direction::east}, gate);
    }
    if (!made_.is_generated.back() && random_->chance(30))
      level.triggers.add({{0, 0}, Direction::west, actions_from('[' + action(true) + ']')});
    made_.levels.push_back(std::move(level));
  }

  Random* random_;
  RandomCampaign made_;
  std::vector<std::string> events_;
  int texts_ = 0;
  bool has_talk_ = false;
};

}  // namespace

RandomCampaign random_campaign(Random& random) { return CampaignMaker{random}.make(); }

}  // namespace delvewick::game
