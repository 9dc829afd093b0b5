#include "core/export/exporter.h"

#include "core/base/json.h"
#include "core/base/versioned_file.h"
#include "core/export/gltf/gltf_export.h"
#include "core/export/godot/godot_export.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace toon {
namespace {

// The receipt lists what exports wrote into a folder, which tells their files from the user's.
constexpr FileFormat receiptFormat{"toonexport", 1};
using Receipt = std::map<QString, QString>;

QString receiptPath(const QString& folder) {
    return folder + "/.toonexport";
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Receipt readReceipt(const QString& folder) {
    Receipt receipt;
    if (QFileInfo::exists(receiptPath(folder)))
        for (const auto& [name, digest] : readVersionedFile(receiptPath(folder), receiptFormat)["files"].members())
            receipt[name] = digest.as<QString>();
    return receipt;
}

} // namespace

const std::vector<ExportTarget>& exportTargets() {
    static const std::vector<ExportTarget> targets{{"godot", "Godot 4", planGodot},
                                                   {"gltf", "glTF or VRM (MToon)", planGltf}};
    return targets;
}

ExportPlan planExport(const ExportSource& source, const ExportTarget& target) {
    ExportPlan plan;
    for (const ExportedMaterial& material : source.materials)
        merge(plan.report, material.resolved->problems);
    try {
        if (!hasErrors(plan.report))
            target.plan(source, plan);
    } catch (const InputError& error) {
        plan.report.push_back(error.diagnostic());
    }
    return plan;
}

QStringList foreignFiles(const ExportPlan& plan, const QString& folder) {
    Receipt receipt = readReceipt(folder);
    QStringList paths;
    for (const PlannedFile& file : plan.files) {
        const QString path = folder + '/' + file.path;
        if (!file.isOnlyADefault && wouldOverwrite({path, file.bytes}) &&
            receipt[file.path] != digestOf(readFile(path)))
            paths << path;
    }
    return paths;
}

void writeExport(const ExportPlan& plan, const QString& folder) {
    Receipt receipt = readReceipt(folder);
    FilePlan files;
    for (const PlannedFile& file : plan.files) {
        files.push_back({folder + '/' + file.path, file.bytes, file.isOnlyADefault});
        receipt[file.path] = digestOf(file.bytes);
    }
    Json json{{receiptFormat.name, receiptFormat.version}, {"files", Json::object()}};
    for (const auto& [name, digest] : receipt)
        json["files"][name.toStdString()] = digest;
    files.push_back({receiptPath(folder), formatJson(json)});
    writeFiles(files);
}

} // namespace toon
