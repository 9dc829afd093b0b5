#pragma once

#include "core/bake/mask.h"
#include "core/base/diagnostic.h"
#include "core/base/progress.h"
#include "core/material/texture_ref.h"

#include <QStringList>

namespace toon {

/// What is lit at light angles evenly spaced from 0 to 180 degrees: at least two masks, of one size. They nest when
/// each lights nothing that the one before it leaves dark.
using FaceMasks = std::vector<Mask>;

/// Beyond this many, neighbouring angles would share a 16-bit threshold.
constexpr int mostFaceMasks = 256;

struct FaceMaskFiles {
    FaceMasks masks; ///< The most lit first.
    QStringList paths;
};

/// Orders them by lit area, whatever their names or order. Throws InputError.
FaceMaskFiles readFaceMasks(const QStringList& paths);

/// "01", "02" and so on, which sort as numbers do.
QStringList maskNumbers(int count);

/// Texels that a mask lights and the one before it does not.
struct NestingFault {
    int mask = 0;
    qint64 texels = 0;
    bool isGross = false; ///< More than a slip of the brush explains.
};

std::vector<NestingFault> nestingFaults(const FaceMasks& masks);
/// A warning that names the two files.
Diagnostic describe(const NestingFault& fault, const QStringList& paths);
/// Makes them nest by changing as few texels as can be.
void repairNesting(FaceMasks& masks);

/// The least value of a face map that is lit at this light angle, which is in masks from 0 to `maskCount` - 1.
int leastLitAt(float step, int maskCount);
/// The threshold map of masks that nest, in 16-bit grey. A texel that turns dark at some angle holds (1 - cos) / 2 of
/// it, so one that is never lit holds 0, and one that is always lit 65535.
QImage bakeFaceMap(const FaceMasks& masks, Progress& progress);
/// Only that part of it.
QImage bakeFaceMap(const FaceMasks& masks, const QRect& area, Progress& progress);
/// The inverse. `channel` is red for a grey map, and alpha for a packed one.
FaceMasks masksOfFaceMap(const QImage& map, Channel channel, int count);

} // namespace toon
