#pragma once

#include "core/document/exporting/export_memory.h"
#include "core/export/exporter.h"

#include <QListWidget>

namespace toon {

/// The targets, each with where it is remembered to go.
class TargetList : public QListWidget {
    Q_OBJECT

public:
    explicit TargetList(const ExportMemory& memory, QWidget* parent = nullptr);

    const ExportTarget& target() const { return exportTargets().at(currentRow()); }
    void choose(const QString& id);

private:
    void refresh();

    const ExportMemory& m_memory;
};

} // namespace toon
