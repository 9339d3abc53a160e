#include "game/scenes/play/commands.h"

#include "game/rules/queries/items.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/play/introduction.h"
#include "game/scenes/play/tutorial.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"

namespace delvewick::scenes {
namespace {

void record_monsters_met(PlayContext& context, const game::Event& event) {
  if (const auto* joined = event.find<game::FoesJoined>()) context.add_to_bestiary(joined->kind);
  if (const auto* stalker = event.find<game::StalkerActed>()) context.add_to_bestiary(stalker->kind);
  if (const auto* began = event.find<game::FightBegan>()) {
    for (const game::Rank& rank : began->ranks) context.add_to_bestiary(rank.kind);
  }
}

// The rules count a fight that every monster has left as won, even if one left with the purse.
void tell_of_escaped_thief(PlayContext& context) {
  const game::State& state = context.state();
  std::optional<Banner>& banner = context.hud().banner;
  if (!banner || state.depth == game::town_depth) return;
  for (const MonsterGroup& group : state.here().level.monsters) {
    if (group.loot.empty() || group.activity != Activity::fleeing ||
        manhattan_distance(group.cell, state.cell) > 1)
      continue;
    const std::string& name = context.content().monsters[{group.type}].name;
    const Message message{context.phrases("tidings.thief_escapes", {{"monster", name}}), palette::bad};
    banner = {context.phrases("tidings.robbed"), {{"icons/intents/flee", message}}};
    context.log(message.text, message.color);
  }
}

bool is_cure_for(const game::Content& content, const game::Item& item, const game::Hero& hero) {
  const std::optional<game::Power>& use = content.items[item.kind].use;
  const auto* cure = use && !game::is_disguised(content, item) ? use->find<game::effect::Cure>() : nullptr;
  return cure != nullptr && std::ranges::any_of(hero.statuses.active, [&](const game::ActiveStatus& status) {
           return std::ranges::count(cure->statuses, status.kind) > 0;
         });
}

}  // namespace

std::string explain_refusal(const ViewContext& context, game::Refusal refusal) {
  if (refusal != game::Refusal::nobody_to_heal) return context.phrases("refusal", refusal);
  for (const game::Hero& hero : context.state().party.heroes) {
    for (const game::Item& item : context.state().party.bag) {
      if (is_cure_for(context.content(), item, hero))
        return context.phrases("item.would_cure",
                               {{"item", context.content().items[item.kind].name}, {"hero", hero.name}});
    }
  }
  return context.phrases("refusal", refusal);
}

std::optional<CommandReport> try_command(PlayContext& context, const game::Command& command) {
  const game::State& state = context.state();
  CommandReport report{{}, state.party.heroes, game::phase_of(state), state.depth, state.cell, state.facing};
  game::Outcome outcome = context.run(command);
  if (!outcome) {
    context.log(explain_refusal(context, outcome.error()), ui::palette::muted);
    context.audio.play(is<game::Step>(command) ? "bump" : "menu_refuse");
    return std::nullopt;
  }
  report.events = *std::move(outcome);
  return report;
}

void announce(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  for (Message& message : narrate({context.phrases, context.content(), heroes}, event)) {
    context.log(std::move(message.text), message.color);
  }
  if (const auto* arrived = event.find<game::Arrived>(); arrived != nullptr && arrived->first_visit)
    introduce_district(context, arrived->depth);
  react_to(context, event, heroes);
}

void react_to(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  if (const std::string sound = sound_of(context.content(), event); !sound.empty()) context.audio.play(sound);
  record_monsters_met(context, event);
  add_to_banner(context.hud().banner, {context.phrases, context.content(), heroes}, event);
  if (const auto* ended = event.find<game::FightEnded>();
      ended != nullptr && ended->result == game::FightResult::won)
    tell_of_escaped_thief(context);
  add_story_notes(context.hud(), {context.phrases, context.content(), heroes}, event,
                  context.campaign().phase() == game::Phase::event);
  if (is<game::FoundLocked>(event)) offer_hint(context, TutorialHint::lock);
  if (const auto* sprung = event.find<game::TrapSprung>()) {
    offer_hint(context, TutorialHint::trap);
    if (const auto type = from_name<TrapType>(sprung->trap.name)) context.learn_sign(*type);
  }
  if (is<game::LightFading>(event)) offer_hint(context, TutorialHint::light);
  if (const auto* moved = event.find<game::ItemMoved>();
      moved != nullptr && moved->move == game::ItemMove::taken) {
    offer_hint(context, TutorialHint::item);
  }
  if (const auto* failed = event.find<game::LevelFailed>()) context.report_problem(failed->message);
}

bool changes_scene(const ViewContext& context, const CommandReport& report) {
  return report.phase_before != context.campaign().phase() || report.has<game::FightBegan, game::Arrived>() ||
         (report.phase_before != game::Phase::town && report.has<game::ReachedTown>());
}

void present_report(PlayContext& context, CommandReport report) {
  const bool leaving = changes_scene(context, report);
  const game::Phase phase = context.campaign().phase();
  auto next = report.events.begin();
  for (; next != report.events.end() && !is<game::FightBegan>(*next); ++next) {
    announce(context, *next, report.heroes_before);
  }
  if (next != report.events.end()) {
    report.events.erase(report.events.begin(), next);
    context.navigator.show_fight(std::move(report));
  } else if (report.has<game::Arrived>() &&
             (phase == game::Phase::exploring || phase == game::Phase::event)) {
    context.navigator.show_phase(SceneEntry::arriving);
  } else if (leaving) {
    context.navigator.show_phase(SceneEntry::returning);
  }
}

void play(PlayContext& context, const game::Command& command) {
  if (auto report = try_command(context, command)) present_report(context, *std::move(report));
}

ui::Choice command_choice(PlayContext& context, std::string label, game::Command command) {
  ui::Choice choice{.label = std::move(label)};
  if (const auto refusal = game::why_not(context.campaign(), command)) {
    choice.refusal = context.phrases("refusal", *refusal);
  }
  choice.action = [&context, played = std::move(command)] { play(context, played); };
  return choice;
}

}  // namespace delvewick::scenes
