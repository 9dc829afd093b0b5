#pragma once

#include "core/document/document.h"
#include "core/export/exporter.h"

namespace toon {

/// A snapshot of the document for the exporters, unsaved edits included. Throws InputError if a slot's material
/// could not be read.
ExportSource exportSourceOf(const Document& document);
/// The files that the document and its model are made from, which no export may replace.
QSet<QString> filesBehind(const Document& document);

} // namespace toon
