#pragma once

namespace toon {

/// Edits in a row with the same gesture make one undo step. A control takes a new one at each press.
enum class Gesture { None = 0 };

inline Gesture newGesture() {
    static int last = 0;
    return Gesture(++last);
}

} // namespace toon
