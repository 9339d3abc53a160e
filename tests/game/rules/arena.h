#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tests/game/support/scenario.h"

namespace delvewick::game {

/// A party with nothing to blur a sum: heroes of level 1 with 1,000 hit points and 9 in every attribute,
/// whose weapons have reach and do 10 damage. It is on depth 5. The monster "dummy" does nothing, "club" is
/// the same weapon without reach, the harmful status "tag" and the helpful "boon" do nothing, and everyone
/// knows the skill "idle".
Scenario arena();
/// The same, in a fight with so many ranks of dummies.
Scenario arena_with_dummies(int ranks = 1, int count = 1);

using Orders = std::map<int, Order>;
/// Plays a round in which the heroes with no order are idle, and so do not guard.
Story play_orders(Scenario& scene, const Orders& orders = {});
/// Plays the round with other dice until the first swing or attack in it hits, or misses.
Story play_until_swing(Scenario& scene, bool hits, const Orders& orders = {});
/// Teaches the hero a new skill with these fields, and returns the order to use it.
Order new_skill(Scenario& scene, int hero, std::string_view fields, int target = 0);
/// Plays a round in which the first hero uses a new skill.
Story try_skill(Scenario& scene, std::string_view fields, int target = 0);
/// Defines the monster "brute", whose one ability has these fields.
void define_brute(Scenario& scene, std::string_view ability, std::string_view fields = {});
/// Gives the monster that status as its kind describes it.
void afflict_foe(Scenario& scene, Foe& foe, const std::string& status);

int wounds_of(const Hero& hero);
int wounds_of(const Foe& foe);
/// By place in the party.
std::vector<int> party_wounds(const Scenario& scene);

/// Pieces of content files.
namespace spec {

std::string damage(int amount, std::string_view element = "physical");
std::string inflict(std::string_view status, std::string_view fields = {});
/// The fields of a power. `effects` are separated by commas.
std::string aimed(std::string_view aim, std::string_view effects, std::string_view fields = {});
/// The fields of a passive with one reaction, or one modifier.
std::string reaction(std::string_view event, std::string_view to, std::string_view effects,
                     std::string_view fields = {});
std::string modifier(std::string_view quantity, int amount, std::string_view fields = {});

}  // namespace spec

}  // namespace delvewick::game
