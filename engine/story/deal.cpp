#include "engine/story/deal.h"

#include <algorithm>
#include <numeric>

#include "engine/core/random.h"

namespace delvewick::story {
namespace {

/// That of the nearest event before it that has one, or 0.
int depth_before(const Story& story, const StoryEvent& event, const Deal& deal) {
  for (int earlier = event.follows; earlier >= 0; earlier = story.events[earlier].follows) {
    const int depth = std::max(deal[earlier], story.events[earlier].depths.first);
    if (depth > 0) return depth;
  }
  return 0;
}

class Dealer {
 public:
  Dealer(const Story& story, std::string_view seed, int last_depth)
      : story_{&story},
        random_{Random::stream(seed, "story")},
        last_depth_{last_depth},
        deal_(story.events.size(), not_dealt),
        load_(last_depth + 1) {}

  Deal all() && {
    for (const Strand& strand : story_->fixed_strands) add(strand);
    for (const Pool& pool : story_->pools) {
      std::vector<int> order(pool.strands.size());
      std::iota(order.begin(), order.end(), 0);
      random_.shuffle(order);
      order.resize(std::min<std::size_t>(order.size(), pool.deal));
      for (const int strand : order) add(pool.strands[strand]);
    }
    return std::move(deal_);
  }

 private:
  void add(const Strand& strand) {
    for (const int place : strand) {
      const StoryEvent& event = story_->events[place];
      deal_[place] =
          is_given_a_depth(event) ? emptiest(depths_open_to(*story_, event, deal_, last_depth_)) : any_depth;
    }
  }

  // So that no floor is crowded while another has nothing.
  int emptiest(Span depths) {
    const int count = depths.last - depths.first + 1;
    const int offset = random_.below(count);
    int best = depths.first + offset;
    for (int step = 1; step < count; ++step) {
      const int depth = depths.first + (offset + step) % count;
      if (load_[depth] < load_[best]) best = depth;
    }
    ++load_[best];
    return best;
  }

  const Story* story_;
  Random random_;
  int last_depth_;
  Deal deal_;
  std::vector<int> load_;
};

}  // namespace

Deal deal_story(const Story& story, std::string_view seed, int last_depth) {
  return Dealer{story, seed, std::max(1, last_depth)}.all();
}

bool is_given_a_depth(const StoryEvent& event) {
  return event.occasion == Occasion::site ||
         (event.occasion == Occasion::arrive && (!event.pool.empty() || !event.parent.empty()));
}

Span depths_open_to(const Story& story, const StoryEvent& event, const Deal& deal, int last_depth) {
  const int last = std::clamp(event.depths.last, 1, last_depth);
  const int first = std::clamp(event.depths.first, 1, last);
  if (event.follows < 0) return {first, last};
  const int before = depth_before(story, event, deal);
  // A quest's next part is further down, where its depths allow that.
  const Span floors = event.parent.empty() ? Span{1, last} : event.floors;
  return {std::clamp(before + floors.first, first, last), std::clamp(before + floors.last, first, last)};
}

bool can_start_on(const StoryEvent& event, int dealt, int depth) {
  if (dealt == not_dealt) return false;
  if (event.occasion == Occasion::site) return depth == dealt;
  return event.depths.contains(depth) && depth >= dealt;
}

}  // namespace delvewick::story
