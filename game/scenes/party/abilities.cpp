#include "game/scenes/party/abilities.h"

#include "game/rules/queries/skills.h"
#include "game/scenes/party/growth_words.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {

void open_abilities(ScreenContext& context, int hero) {
  const Phrases& phrases = context.phrases;
  const game::Content& content = context.content();
  const game::Hero& owner = context.state().party.heroes[hero];
  Page page{.title = owner.name, .empty_text = phrases("growth.nothing_yet"), .size = {900, 600}};
  std::vector<std::string> texts;
  for (const game::ActiveStatus& status : owner.statuses.active) {
    page.choices.push_back({.label = content.statuses[status.kind].name,
                            .detail = phrases("intent.rounds_left", {{"rounds", status.turns}}),
                            .icon = icon_of(content, status.kind)});
    texts.push_back(explain_status(phrases, content, status));
  }
  for (const game::SkillId& id : game::skills_of(context.campaign(), hero)) {
    const game::Skill& skill = content.skills[id];
    page.choices.push_back(
        {.label = skill.name, .detail = phrases("action.skill"), .icon = icon_of(content, id)});
    texts.push_back(joined({skill.description, skill_terms(context, hero, skill)}, "\n"));
  }
  for (const game::TalentId& id : owner.talents) {
    const game::Talent& talent = content.talents[id];
    page.choices.push_back(
        {.label = talent.name, .detail = content.paths[talent.path].name, .icon = "icons/intents/buff"});
    texts.push_back(joined(talent_lines(context, talent), "\n"));
  }
  page.draw_details = [choices = page.choices, texts](const ui::Widgets& widgets, Rect area, int line) {
    draw_entry(widgets, area, choices[line].icon, choices[line].label, texts[line]);
  };
  open_page(context, [page](int) { return page; });
}

}  // namespace delvewick::scenes
