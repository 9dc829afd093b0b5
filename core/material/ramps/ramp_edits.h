#pragma once

#include "core/material/ramps/ramp.h"

#include <set>

namespace toon {

// Edits keep a gradient sorted and never empty. Those that add or move stops return where they now are.

/// Adds a stop in the colour that is already there.
int insertStop(Gradient& gradient, float position);
/// The last stop stays.
void removeStops(Gradient& gradient, const std::set<int>& indices);
/// Moves the stops at `indices` together, as far as the ends allow.
std::set<int> moveStops(Gradient& gradient, const std::set<int>& indices, float shift);
/// Adds stops, in place of any at the same positions.
std::set<int> pasteStops(Gradient& gradient, const Gradient& stops);
/// Mirrors the picture, hard steps included.
void flipGradient(Gradient& gradient);
/// Spaces three or more given stops evenly between the outer two. Otherwise spaces all of them over the whole ramp,
/// where bands come out equally wide.
void distributeStops(Gradient& gradient, const std::set<int>& indices = {});
/// Equally wide bands that run through the gradient's colours.
void makeBands(Gradient& gradient, int count);
/// Recolours the stops left of `index` as ever deeper shades of its colour, first adding one if there is none.
int deriveShades(Gradient& gradient, int index);

/// Darker, a little richer and turned toward violet, as painters shade. `depth` is 1 for a usual shadow.
Color shadeOf(const Color& lit, float depth = 1.0f);

} // namespace toon
