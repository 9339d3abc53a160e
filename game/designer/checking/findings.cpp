#include "game/designer/checking/findings.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/dungeon/floor_links.h"
#include "game/audit/campaign_check.h"
#include "game/designer/adventure/adventure_files.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/checking/message_places.h"

namespace delvewick::designer {
namespace {

/// Each takes a few searches of a floor, and nobody watches more before the next edit.
constexpr std::size_t most_ways = 30;

Finding finding_of_message(const Adventure& adventure, std::string_view message) {
  PlacedMessage placed = place_message(adventure, message);
  return {as_sentence(std::move(placed.words)), std::move(placed.place)};
}

class FaultReader {
 public:
  FaultReader(const Adventure& adventure, const story::Story& story) : adventure_{adventure}, story_{story} {
    for (const AdventureFloor& floor : adventure.floors)
      levels_.push_back(floor.design == nullptr ? nullptr : &floor.design->level);
  }

  Finding read(const game::PlanFault& fault, bool wants_way) const {
    if (fault.story) return of_story(*fault.story, wants_way);
    if (fault.depth == 0) return of_outline(fault.words);
    Finding finding{fmt::format("Floor {}: {}", fault.depth, plainly(fault.words))};
    mark(finding, std::min(fault.depth, static_cast<int>(levels_.size())), fault.cells);
    const Level* level = fault.depth <= std::ssize(levels_) ? levels_[fault.depth - 1] : nullptr;
    if (level == nullptr || !fault.kind) return finding;
    finding.can_be_repaired = is_of_the_proof(*fault.kind) && stands_alone(*level);
    if (wants_way) finding.way = way_to(*level, {*fault.kind, "", fault.cells, fault.moves});
    return finding;
  }

 private:
  std::string plainly(std::string_view words) const {
    return in_designers_words(without_moves(words), story_);
  }

  static void mark(Finding& finding, int depth, const std::vector<Cell>& cells) {
    finding.place = AdventurePlace{.floor = static_cast<std::size_t>(depth - 1)};
    if (!cells.empty()) finding.place->cell = cells.front();
    finding.cells = cells;
  }

  bool stands_alone(const Level& level) const {
    const auto leads_here = [&](const Feature* feature) {
      return link_of(feature->kind)->depth == level.depth;
    };
    const auto has_link_here = [&](const Level* other) {
      return other != nullptr && std::ranges::any_of(linked_features(*other), leads_here);
    };
    return !story::depends_on_story(story_, level) && !has_links(level) &&
           std::ranges::none_of(levels_, has_link_here);
  }

  Finding of_outline(std::string_view words) const {
    Finding finding = finding_of_message(adventure_, words);
    if (!finding.place && words.find("the goal or the ending") != std::string_view::npos)
      finding.place = AdventurePlace{Page::adventure};
    return finding;
  }

  std::optional<AdventurePlace> subject_of(const story::StoryFault& fault) const {
    const std::string_view subject = fault.subject;
    if (subject.empty()) return std::nullopt;
    if (fault.kind == story::StoryFaultKind::never_set)
      return AdventurePlace{Page::flags, "flags", fault.subject};
    // A line's key begins with its section and its entry's id.
    if (const std::size_t dot = subject.find('.'); dot != std::string_view::npos) {
      const std::string_view rest = subject.substr(dot + 1);
      return place_of_entry(adventure_, subject.substr(0, dot), rest.substr(0, rest.find('.')))
          .value_or(AdventurePlace{Page::story});
    }
    const bool is_event = fault.kind == story::StoryFaultKind::misplaced;
    const auto entry = place_of_entry(adventure_, is_event ? "events" : "quests", subject);
    return entry ? entry : place_of_entry(adventure_, "flags", subject);
  }

  Finding of_story(const story::StoryFault& fault, bool wants_way) const {
    Finding finding{as_sentence(plainly(fault.words)), subject_of(fault)};
    if (fault.depth >= 1 && fault.depth <= std::ssize(levels_)) mark(finding, fault.depth, fault.cells);
    if (wants_way) finding.way = way_to(levels_, story_, fault);
    return finding;
  }

  const Adventure& adventure_;
  const story::Story& story_;
  std::vector<const Level*> levels_;
};

/// The proof takes a clue's word for it that the party has been told the password.
void warn_of_untold_passwords(const Adventure& adventure, const story::Story& story, Verdict& verdict) {
  std::string told;
  for (const story::JournalEntry& entry : story.journal) told += plain_name(entry.text) + '\n';
  std::vector<std::pair<const story::StoryEvent*, const story::Choice*>> passwords;
  for (const story::StoryEvent& event : story.events) {
    if (event.is_shared) continue;
    for (const story::Page& page : event.pages) {
      for (const story::Line& line : page.lines) told += plain_name(line.text) + '\n';
      for (const story::Choice& choice : page.choices) {
        if (!choice.answers.empty() && !choice.clue.empty()) passwords.emplace_back(&event, &choice);
      }
    }
  }
  const auto is_told = [&](const std::string& answer) {
    return told.find(plain_name(answer)) != std::string::npos;
  };
  for (const auto& [event, choice] : passwords) {
    if (std::ranges::any_of(choice->answers, is_told)) continue;
    verdict.warnings.push_back(
        {fmt::format("No event or journal entry tells the password \"{}\". Does its clue still lead to it?",
                     choice->answers.front()),
         place_of_entry(adventure, "events", event->id)});
  }
}

/// A line is often never shown only because of another fault, such as a passage that is filled in.
bool may_follow_from_another(const game::PlanFault& fault) {
  return fault.story && fault.story->kind == story::StoryFaultKind::never_shown;
}

}  // namespace

Verdict check_adventure(const game::World& world, const game::MediaAudit& beneath, const Adventure& adventure,
                        const std::atomic<bool>& stop) {
  Verdict verdict;
  Warnings warnings;
  const Result<> checked = catching([&] {
    const auto plan = or_throw(adventure_plan(world, adventure, warnings));
    if (stop) return;
    const game::CampaignVerdict found = game::check_campaign(world, plan, beneath, &stop);
    warnings.insert(warnings.end(), found.warnings.begin(), found.warnings.end());
    if (stop) return;
    const game::Content content = game::planned_content(world.content, *plan);
    warn_of_untold_passwords(adventure, *content.story, verdict);
    const FaultReader reader{adventure, *content.story};
    const bool has_cause = !std::ranges::all_of(found.faults, may_follow_from_another);
    for (const game::PlanFault& fault : found.faults) {
      if (!has_cause || !may_follow_from_another(fault))
        verdict.faults.push_back(reader.read(fault, verdict.faults.size() < most_ways && !stop));
    }
  });
  if (!checked) verdict.faults.push_back(finding_of_message(adventure, checked.error().message));
  for (const std::string& warning : warnings)
    verdict.warnings.push_back(finding_of_message(adventure, warning));
  return verdict;
}

}  // namespace delvewick::designer
