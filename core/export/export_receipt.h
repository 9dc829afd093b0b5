#pragma once

#include "core/base/files.h"

#include <map>
#include <set>

namespace toon {

/// A folder's .toonexport. It lists what exports wrote there, which tells their files from the user's and from each
/// other's. Files go by their paths from the folder, and exports by their ExportPlan::owner.
class ExportReceipt {
public:
    using Digests = std::map<QString, QByteArray>;

    /// Empty if the folder has none. Throws InputError.
    explicit ExportReceipt(QString folder);

    static QByteArray digestOf(const QByteArray& bytes);

    /// Null for a file that is not listed.
    const QByteArray* writtenDigest(const QString& name) const;
    const std::set<QString>& ownersOf(const QString& name) const;
    const std::set<QString>& filesOf(const QString& owner) const;
    /// Empty if the export was not made from a file.
    QString sourceOf(const QString& owner) const;

    /// Replaces all that it lists of this export.
    void record(const QString& owner, const QString& source, const Digests& files);

    /// Throws InputError if it would be too large to read back.
    PlannedFile file() const;

private:
    QString path() const { return m_folder + "/.toonexport"; }
    void read();
    void addOwner(const QString& name, const QString& owner);

    QString m_folder;
    Digests m_digests;
    std::map<QString, std::set<QString>> m_owners; ///< By file.
    std::map<QString, std::set<QString>> m_files;  ///< By owner.
    std::map<QString, QString> m_sources;          ///< By owner.
};

} // namespace toon
