#include "game/scenes/party/spell_book.h"

#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

int most_wounded(const game::Party& party) {
  const auto hero = std::ranges::min_element(
      party.heroes, {}, [](const game::Hero& one) { return one.hit_points - one.max_hit_points; });
  return static_cast<int>(hero - party.heroes.begin());
}

}  // namespace

Choice aimed_choice(PlayContext& context, std::string label, game::Aim aim,
                    const std::function<game::Command(std::optional<int> target)>& command_for_target) {
  Choice choice = command_choice(context, std::move(label), command_for_target(std::nullopt));
  if (aim != game::Aim::ally) return choice;
  for (int hero = 0; hero < std::ssize(context.state().party.heroes); ++hero) {
    if (!game::why_not(context.campaign(), command_for_target(hero))) choice.refusal.clear();
  }
  choice.action = [&context, command_for_target] {
    ask_which_hero(
        context, context.phrases("hero.on_whom"),
        [&](int hero) { return command_choice(context, "", command_for_target(hero)); },
        most_wounded(context.state().party));
  };
  return choice;
}

void open_spell_book(PlayContext& context) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  std::vector<int> casters;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    if (!heroes[hero].spells.empty()) casters.push_back(hero);
  }
  open_page(context, [&context, &heroes, casters](int tab) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("action.spells"),
              .empty_text = phrases("hero.no_casters"),
              .shows_party = true,
              .toggle = Action::spells,
              .quick_actions = {quick_action(context, Action::heal)}};
    if (casters.empty() || casters.back() >= std::ssize(heroes)) return page;
    for (const int hero : casters) page.tabs.push_back(heroes[hero].name);
    const int caster = casters[tab];
    page.status = fmt::format("{}: {}", heroes[caster].name,
                              phrases("hero.cost", {{"cost", heroes[caster].spell_points}}));
    for (const game::SpellId& id : heroes[caster].spells) {
      const game::Spell& spell = context.content().spells[id];
      Choice& choice = page.choices.emplace_back(
          aimed_choice(context, spell.name, spell.power.aim, [caster, id](std::optional<int> target) {
            return game::CastSpell{caster, id, target.value_or(caster)};
          }));
      choice.icon = icon_of(id);
      choice.detail = phrases("hero.cost", {{"cost", spell.cost}});
    }
    page.draw_details = [&context, &known = heroes[caster].spells](const ui::Widgets& widgets, Rect area,
                                                                   int line) {
      const game::Spell& spell = context.content().spells[known[line]];
      draw_entry(widgets, area, icon_of(spell.id), spell.name,
                 describe(context.phrases, spell) + '\n' +
                     context.phrases("school", spell.school, {{"circle", spell.circle}}));
    };
    return page;
  });
}

}  // namespace delvewick::scenes
