// What each starter asks and makes.
#include <algorithm>

#include "game/designer/story/starters.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view person_pattern = R"({
  "speakers": [{"id": "<id>", "name": "<name>", "picture": "<portrait>"}],
  "figures": [{"id": "<id>", "name": "<name>", "picture": "<figure>", "is_person": true}],
  "events": [{"id": "<id>", "title": "<name>", "speaker": "<id>", "look": "<id>", "repeat": true, "pages": [
    {"id": "greeting", "text": "I don't get many visitors down here.", "choices": [
      {"text": "What is this place?", "then": {"text": "Somewhere to watch your step.", "then": "greeting"}},
      {"text": "Goodbye", "leave": true}]}]}]})";

// The flag, and not an item, says that the thing was found, since an item can be sold.
constexpr std::string_view quest_giver_pattern = R"({
  "flags": ["found_for_<id>"],
  "speakers": [{"id": "<id>", "name": "<name>", "picture": "<portrait>"}],
  "figures": [{"id": "<id>", "name": "<name>", "picture": "<figure>", "is_person": true},
              {"id": "<id>_find", "name": "<Thing>", "picture": "<thing_figure>"}],
  "quests": [{"id": "<id>", "name": "<Thing>", "finished": "You brought <thing> to <name>.", "steps": [
    {"id": "find", "text": "Find <thing> for <name>.", "mark": "<id>_find"},
    {"id": "return", "text": "Take <thing> to <name>.", "mark": "<id>"}]}],
  "events": [
    {"id": "<id>", "title": "<name>", "speaker": "<id>", "look": "<id>", "repeat": true, "then": [
      {"if": "finished.<id>", "text": "Thank you again."},
      {"if": "found_for_<id>", "text": "You found <thing>!", "choices": [
        {"text": "Hand it over",
         "then": {"text": "Take this, with my thanks.",
                  "do": [{"finish": "<id>"}, {"gold": 100}, {"experience": 100}]}},
        {"text": "Not yet", "leave": true}]},
      {"if": "quest.<id>", "text": "Any sign of <thing>?"},
      {"text": "I have lost <thing>. Will you look for it? I can pay.", "choices": [
        {"text": "We will", "then": {"text": "Bring it back to me here.", "do": [{"quest": "<id>", "step": "find"}]}},
        {"text": "Not now", "leave": true}]}]},
    {"id": "<id>_find", "title": "<Thing>", "picture": "<thing_figure>", "look": "<id>_find",
     "text": "You find <thing>, and take it with you.",
     "do": [{"set": "found_for_<id>"}, {"quest": "<id>", "step": "return"}]}]})";

constexpr std::string_view thing_pattern = R"({
  "flags": ["found_<id>"],
  "figures": [{"id": "<id>", "name": "<Name>", "picture": "<figure>"}],
  "events": [{"id": "<id>", "title": "<Name>", "picture": "<figure>", "look": "<id>",
    "text": "You find <name>, and take it with you.", "do": [{"set": "found_<id>"}]}]})";

constexpr std::string_view password_pattern = R"({
  "flags": ["opened_<id>"],
  "figures": [{"id": "<id>", "name": "<name>", "picture": "<figure>", "prompt": "Give the password"},
              {"id": "<id>_clue", "name": "<clue>", "picture": "<clue_figure>", "prompt": "Read it"}],
  "journal": [{"id": "<id>", "kind": "clue", "text": "<name>: the password is \"<word>\"."}],
  "events": [
    {"id": "<id>", "title": "<name>", "picture": "<figure>", "look": "<id>", "repeat": true,
     "if": "not opened_<id>", "text": "A voice asks for the password.", "choices": [
      {"text": "Say the password", "answers": ["<word>"], "clue": "knows.<id>",
       "then": {"text": "The gate rises.", "do": [{"set": "opened_<id>"}]},
       "else": {"text": "\"No,\" says the voice."}},
      {"text": "Walk away", "leave": true}]},
    {"id": "<id>_clue", "title": "<clue>", "picture": "<clue_figure>", "look": "<id>_clue", "repeat": true,
     "text": "One word is underlined twice: \"<word>\".", "do": [{"journal": "<id>"}]}]})";

constexpr std::string_view note_pattern = R"({
  "figures": [{"id": "<id>", "name": "<name>", "picture": "<figure>", "prompt": "Read it"}],
  "journal": [{"id": "<id>", "text": "<words>"}],
  "events": [{"id": "<id>", "title": "<name>", "picture": "<figure>", "look": "<id>", "repeat": true,
    "text": "<words>", "do": [{"journal": "<id>"}]}]})";

constexpr std::string_view endings_pattern = R"({
  "endings": [{"id": "<id>_1", "name": "<first>", "picture": "screens/victory", "text": "You made your choice."},
              {"id": "<id>_2", "name": "<second>", "picture": "screens/town", "text": "You made your choice."}],
  "events": [{"id": "<id>", "title": "<name>", "on": "<moment>", "text": "It is yours. What will you do with it?",
    "choices": [{"text": "<first>", "then": {"do": [{"ending": "<id>_1"}]}},
                {"text": "<second>", "then": {"do": [{"ending": "<id>_2"}]}}]}]})";

constexpr std::string_view boss_pattern = R"({
  "speakers": [{"id": "<id>", "name": "<name>", "picture": "<portrait>"}],
  "events": [
    {"id": "<id>", "title": "The challenge", "on": "boss", "boss": "<boss>", "speaker": "<id>", "text": "<before>"},
    {"id": "<id>_beaten", "title": "Last words", "on": "boss_beaten", "boss": "<boss>", "speaker": "<id>",
     "text": "<after>"}]})";

std::vector<Starter> all_starters() {
  using enum StarterQuestion::Kind;
  const StarterQuestion face{"portrait", "Face", portrait, ""};
  const StarterQuestion body{"figure", "Picture", figure, "props/traveller"};
  return {
      {"person",
       "A person to talk to",
       "Stands on the map, and can be talked to again.",
       {{"name", "Name", name, "A stranger"}, body, face},
       person_pattern},
      {"quest_giver",
       "A person who gives a quest",
       "An offer, a reminder and a reward, with the quest and the thing to find for it.",
       {{"name", "Name", name, "A stranger"},
        body,
        face,
        {"thing", "Has lost", name, "an old hourglass"},
        {"thing_figure", "Its picture", figure, "props/hourglass"}},
       quest_giver_pattern},
      {"thing",
       "A thing to find",
       "Goes from the map when it is found, sets a flag, and can move a quest on.",
       {{"name", "The thing", name, "an old sack"},
        {"figure", "Picture", figure, "props/sack"},
        {"step", "The quest", quest_step, ""}},
       thing_pattern},
      {"password",
       "A password",
       "A gate that asks for a word, and a clue that tells it, on any floor.",
       {{"word", "Password", name, "Nightjar"},
        {"name", "The gate", name, "The speaking gate"},
        {"figure", "Stands at it", figure, "props/speaking_pipe"},
        {"clue", "The clue", name, "A guard's book"},
        {"clue_figure", "Its picture", figure, "props/minute_book"}},
       password_pattern},
      {"note",
       "A note to read",
       "Stays on the map, and is copied into the journal.",
       {{"name", "Title", name, "A note"},
        {"words", "It says", words, "Turn back while you can."},
        {"figure", "Picture", figure, "props/minute_book"}},
       note_pattern},
      {"choice_of_endings",
       "A choice of endings",
       "Two endings, and the event in which the player picks one.",
       {{"first", "One ending", name, "Give it back"},
        {"second", "The other", name, "Keep it"},
        {"moment", "Asked", moment, "goal"},
        {"name", "Title", name, "The last choice"}},
       endings_pattern},
      {"boss_words",
       "Words before and after a boss",
       "It speaks as the party comes near, and when it is beaten.",
       {{"boss", "Boss", boss, ""},
        {"before", "Before", words, "You should not have come."},
        {"after", "After", words, "It was... not meant... to end here."}},
       boss_pattern},
      {"events",
       "An empty event",
       "One page. It starts where you place it, or at a moment that you choose.",
       {{"name", "Title", name, "An event"}, {"words", "Words", words, "Something stirs in the dark."}},
       R"({"events": [{"id": "<id>", "title": "<name>", "text": "<words>"}]})"},
      {"speakers",
       "A speaker",
       "A name and a face for pages to use, or the keeper of a place in town.",
       {{"name", "Name", name, "A stranger"}, {"portrait", "Face", portrait, "portraits/trader"}},
       R"({"speakers": [{"id": "<id>", "name": "<name>", "picture": "<portrait>"}]})"},
      {"quests",
       "A quest",
       "Events start it, move it on and finish it, by their actions.",
       {{"name", "Name", name, "A quest"}, {"words", "First step", words, "Find out more."}},
       R"({"quests": [{"id": "<id>", "name": "<name>", "steps": [{"id": "start", "text": "<words>"}]}]})"},
      {"journal",
       "A journal entry",
       "An event or a trigger writes it, by an action.",
       {{"name", "Words", words, "Something worth remembering."}},
       R"({"journal": [{"id": "<id>", "text": "<name>"}]})"},
      {"endings",
       "An ending",
       "An action chooses it, or its condition does when the goal is carried out.",
       {{"name", "Name", name, "An ending"}, {"words", "Words", words, "And so it ends."}},
       R"({"endings": [{"id": "<id>", "name": "<name>", "text": "<words>"}]})"},
      {"aims",
       "An aim",
       "The journal shows the first that holds, as what to do next.",
       {{"name", "Words", words, "Find the way down."}},
       R"({"aims": [{"text": "<name>"}]})"},
      {"remarks",
       "A remark",
       "One line in the log, once.",
       {{"name", "Words", words, "It is cold down here."}},
       R"({"remarks": [{"id": "<id>", "on": "arrive", "text": "<name>"}]})"},
      {"recap",
       "A line of the recap",
       "The first six that hold tell the run at its end.",
       {{"name", "Words", words, "You went down into the dark."}},
       R"({"recap": [{"text": "<name>"}]})"},
      {"services",
       "A town service",
       "Discounts or wares that the town gains by an action.",
       {{"name", "Name", name, "A new service"},
        {"words", "Description", words, "The shop has more to offer."}},
       R"({"services": [{"id": "<id>", "name": "<name>", "description": "<words>", "place": "shop"}]})"},
      {"pools",
       "A pool",
       "Each run has only so many of the events and quests that name it.",
       {{"name", "Name", name, "Side stories"}},
       R"({"pools": [{"id": "<id>", "deal": 1}]})"},
  };
}

}  // namespace

std::span<const Starter> story_starters() {
  static const std::vector<Starter> starters = all_starters();
  return starters;
}

const Starter& story_starter(std::string_view id) {
  return *std::ranges::find(story_starters(), id, &Starter::id);
}

}  // namespace delvewick::designer
