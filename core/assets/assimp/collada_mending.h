#pragma once

#include <QByteArray>

namespace toon {

// Work-arounds for what Assimp 5.2 cannot parse in a COLLADA file.

/// It refuses a list of numbers that starts with a space.
void dropSpaceAfterTags(QByteArray& xml);

/// It takes a skin that leaves out its bind shape matrix to have one of zeros. Run it after the above.
void completeSkins(QByteArray& xml);

/// It reads past the end of an array whose accessor claims more than is there. With the claim cut down, it refuses
/// an index beyond the array, and still reads a file that uses none.
void fitAccessorsToArrays(QByteArray& xml);

/// It refuses any file with a morph. Whatever used one uses its base mesh instead. Returns whether there were any.
bool dropMorphControllers(QByteArray& xml);

} // namespace toon
