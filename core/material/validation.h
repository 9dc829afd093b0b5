#pragma once

#include "core/material/resolved_material.h"

namespace toon {

/// Everything that is wrong with the graph's nodes, links and typed-in values.
Diagnostics validateGraph(const ResolvedMaterial& material);

/// Checks the parameters that `file`, the material itself or an ancestor, sets.
Diagnostics validateParameters(const Parameters& parameters, const QString& file, const ResolvedMaterial& material);

/// Why `link` cannot feed `pin`, cycles aside; empty if it can.
QString objectionToLink(const Link& link, const InputPin& pin, const ResolvedMaterial& material);

/// The names that pins are bound to, sorted.
QStringList parameterNames(const Graph& graph);

} // namespace toon
