#include "game/scenes/town/creation.h"

#include "game/scenes/party/growth_words.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/screen/text_entry.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

using HeroDraft = std::shared_ptr<game::HeroDesign>;

template <class Entry>
auto ids_in(const game::Table<Entry>& table) {
  std::vector<decltype(Entry::id)> ids;
  for (const Entry& entry : table) ids.push_back(entry.id);
  return ids;
}

// Spends what the class needs and no more, so that choosing a class is enough to qualify for it.
void fit_to_class(const game::Content& content, game::HeroDesign& design) {
  design.attributes = content.races[design.race].base;
  for (const game::Attribute attribute : every<game::Attribute>()) {
    const int lacking = content.classes[design.hero_class].needs[attribute] - design.attributes[attribute];
    design.attributes[attribute] += std::clamp(lacking, 0, std::max(game::points_left(content, design), 0));
  }
}

// Leftover points go in turn to the prime attribute, vitality and agility.
game::HeroDesign with_points_spent(const game::Content& content, game::HeroDesign design) {
  using enum game::Attribute;
  const std::array priorities{content.classes[design.hero_class].prime, vitality, agility};
  for (int turn = 0; turn < 3 * game::highest_attribute && game::points_left(content, design) > 0; ++turn) {
    int& value = design.attributes[priorities[turn % priorities.size()]];
    value = std::min(value + 1, game::highest_attribute);
  }
  return design;
}

void set_race(const ViewContext& context, game::HeroDesign& design, const game::RaceId& race) {
  const std::vector<std::string>& faces = context.content().races[race].portraits;
  design.race = race;
  // A face that nobody in the party has, if there is one.
  design.portrait = *std::ranges::min_element(faces, {}, [&](const std::string& face) {
    return std::ranges::count(context.state().party.heroes, face, &game::Hero::portrait);
  });
  fit_to_class(context.content(), design);
}

void draw_identity(PlayContext& context, const ui::Widgets& widgets, Rect area, const HeroDraft& design,
                   const std::function<void()>& after) {
  const Phrases& phrases = context.phrases;
  const game::Content& content = context.content();
  const game::Race& race = content.races[design->race];
  const game::HeroClass& hero_class = content.classes[design->hero_class];
  const auto ask_name = [&context, design] {
    enter_text(context, context.phrases("creation.name"), design->name, game::longest_hero_name,
               [design](std::string name) { design->name = std::move(name); });
  };
  widgets.button({"name"}, area.cut_top(36, 4),
                 {.label = phrases("creation.name"),
                  .action = ask_name,
                  .detail = design->name.empty() ? phrases("creation.unnamed") : design->name});
  widgets.setting({"race"}, area.cut_top(36, 4),
                  {phrases("creation.race"), race.name,
                   [&context, &content, design](int step) {
                     set_race(context, *design, cycled(ids_in(content.races), design->race, step));
                   },
                   race.description});
  widgets.setting(
      {"face"}, area.cut_top(36, 4),
      {phrases("creation.face"),
       std::to_string(std::ranges::find(race.portraits, design->portrait) - race.portraits.begin() + 1),
       [&race, design](int step) { design->portrait = cycled(race.portraits, design->portrait, step); }});
  widgets.setting({"class"}, area.cut_top(36, 4),
                  {phrases("creation.class"), hero_class.name,
                   [&content, design](int step) {
                     design->hero_class = cycled(ids_in(content.classes), design->hero_class, step);
                     fit_to_class(content, *design);
                   },
                   hero_class.description});
  widgets.heading(area.cut_top(30, 2),
                  phrases("creation.points", {{"points", game::points_left(content, *design)}}));
  for (const game::Attribute attribute : every<game::Attribute>()) {
    const auto spend = [&content, &race, design, attribute](int step) {
      if (step > 0 && game::points_left(content, *design) <= 0) return;
      int& value = design->attributes[attribute];
      value = std::clamp(value + step, race.base[attribute], game::highest_attribute);
    };
    widgets.setting({"attribute", static_cast<int>(attribute)}, area.cut_top(34, 3),
                    {phrases("attribute", attribute), std::to_string(design->attributes[attribute]), spend,
                     phrases("attribute_help", attribute)});
  }
  Choice create = command_choice(context, phrases("creation.create"),
                                 game::CreateHero{with_points_spent(content, *design)});
  if (game::points_left(content, *design) > 0) create.help = phrases("creation.leftover");
  if (const auto fault = game::design_fault(content, *design))
    create.refusal = phrases("design_fault", *fault);
  create.action = [&context, action = create.action, after] {
    context.pop();
    action();
    after();
  };
  create.color = palette::gold;
  create.align = ui::Align::centre;
  widgets.button({"create"}, area.cut_bottom(42), create);
}

void draw_class(const ViewContext& context, const ui::Painter& painter, Rect area,
                const game::HeroDesign& design) {
  const Phrases& phrases = context.phrases;
  const game::Content& content = context.content();
  const game::HeroClass& hero_class = content.classes[design.hero_class];
  Rect head = area.cut_top(160, 2);
  painter.picture(head.cut_left(150, 16), "portraits/" + design.portrait);
  draw_entry(painter, head, "", fmt::format("{} {}", content.races[design.race].name, hero_class.name),
             joined({hero_class.description,
                     phrases("creation.needs", {{"list", requirements_text(phrases, hero_class)}}),
                     content.races[design.race].description},
                    "\n"));
  TextSection skills{phrases("growth.skills")};
  for (const game::Skill& skill : content.skills) {
    if (std::ranges::count(skill.classes, hero_class.id) > 0)
      skills.lines.push_back(phrases("growth.entry", {{"name", skill.name}, {"text", skill.description}}));
  }
  TextSection paths{phrases("growth.paths")};
  for (const game::TalentPath* path : paths_of(content, hero_class.id))
    paths.lines.push_back(phrases("growth.entry", {{"name", path->name}, {"text", path->description}}));
  draw_text_sections(painter, area, {skills, paths});
}

}  // namespace

std::string requirements_text(const Phrases& phrases, const game::HeroClass& hero_class) {
  std::vector<std::string> needs;
  for (const game::Attribute attribute : every<game::Attribute>()) {
    if (hero_class.needs[attribute] > 0)
      needs.push_back(
          fmt::format("{} {}", phrases("attribute_short", attribute), hero_class.needs[attribute]));
  }
  return joined(needs);
}

void open_hero_creation(PlayContext& context, std::function<void()> on_created) {
  const game::Content& content = context.content();
  const auto design = std::make_shared<game::HeroDesign>();
  design->hero_class = content.classes.begin()->id;
  set_race(context, *design, content.races.begin()->id);
  const auto body = [&context, design, after = std::move(on_created)](const ui::Widgets& widgets, Rect area) {
    draw_identity(context, widgets, area.column(0, 2, 30), design, after);
    draw_class(context, widgets, area.column(1, 2, 30), *design);
  };
  open_page(context, [&context, body](int) {
    return Page{.title = context.phrases("guild.create"),
                .backdrop = "screens/guild",
                .body = body,
                .size = {1040, 640}};
  });
}

}  // namespace delvewick::scenes
