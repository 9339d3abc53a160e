#pragma once

namespace delvewick::bench {

/// Prints how much quicker the tour is without each part of the picture, on average and at most.
void print_part_costs();

}  // namespace delvewick::bench
