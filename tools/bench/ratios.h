#pragma once

namespace delvewick::bench {

/// Prints the renderer's speed beside its baselines. The cases take turns and each frame's best time counts,
/// so the ratios hold even if the machine's speed drifts.
void print_ratios();

}  // namespace delvewick::bench
