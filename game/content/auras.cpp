#include "game/content/auras.h"

#include <algorithm>
#include <array>
#include <vector>

namespace delvewick::game {
namespace {

void note_element(const Ability& ability, std::vector<Element>& elements) {
  if (const auto* damage = ability.power.find<effect::Damage>()) elements.push_back(damage->element);
}

// The most telling first.
std::vector<Element> elements_in(const MonsterKind& kind, int phase) {
  std::vector<Element> elements;
  if (phase > 0) {
    note_element(kind.phases[phase - 1].opening, elements);
  } else {
    for (const Attack& attack : kind.attacks) elements.push_back(attack.element);
  }
  for (const Ability& ability : kind.repertoire_in(phase).abilities) note_element(ability, elements);
  std::erase(elements, Element::physical);
  return elements;
}

}  // namespace

Color color_of(Element element) {
  constexpr std::array colors{rgb(0xffe08a), rgb(0xff8030), rgb(0x90d8ff), rgb(0xfff870),
                              rgb(0xb8f050), rgb(0x70d060), rgb(0xfff0b8), rgb(0xb878ff)};
  static_assert(colors.size() == count_of<Element>);
  return colors[index_of(element)];
}

Color aura_of(const MonsterKind& kind, int phase) {
  // Deeper than the elements' own colours, which are made for numbers.
  constexpr std::array auras{rgb(0xe0a0ff), rgb(0xff8830), rgb(0x60d0ff), rgb(0x80e8ff),
                             rgb(0xb8f050), rgb(0x60e070), rgb(0xffe090), rgb(0xa868ff)};
  static_assert(auras.size() == count_of<Element>);
  // For a phase that brings no new element: rage, and then white heat.
  constexpr std::array spare{rgb(0xff3830), rgb(0xfff0e0)};
  std::vector<Color> used;
  for (int step = 0; step <= std::min(phase, static_cast<int>(kind.phases.size())); ++step) {
    std::vector<Color> choices;
    for (const Element element : elements_in(kind, step)) choices.push_back(auras[index_of(element)]);
    choices.push_back(step == 0 ? auras[index_of(Element::physical)] : spare[0]);
    const auto fresh =
        std::ranges::find_if(choices, [&](Color color) { return std::ranges::count(used, color) == 0; });
    used.push_back(fresh != choices.end() ? *fresh : spare[used.back() == spare[1] ? 0 : 1]);
  }
  return used.back();
}

}  // namespace delvewick::game
