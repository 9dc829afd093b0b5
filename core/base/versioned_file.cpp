#include "core/base/versioned_file.h"

#include "core/base/files.h"

namespace toon {

JsonReader readVersionedFile(const QString& path, FileFormat format) {
    JsonReader root = JsonReader::parse(readTextFile(path), path);
    if (!root.isObject() || !root.find(format.name))
        root.fail(QString("not a .%1 file: it has no \"%1\" version number").arg(format.name));
    const int version = root[format.name].as<int>();
    if (version > format.version)
        root.fail(QString("is of version %1, newer than this Toonsmith reads (%2); update Toonsmith to open it")
                      .arg(version)
                      .arg(format.version));
    if (version < 1)
        root.fail(QString("there is no version %1 of this format").arg(version));
    return root;
}

Diagnostics warnOfUnreadMembers(const QString& membersText, const QString& file) {
    constexpr size_t mostNamed = 10;
    if (membersText.isEmpty())
        return {};
    auto members = JsonReader::parse(membersText, file).members();
    std::erase_if(members, [](const auto& member) { return member.first == "$schema"; });
    Diagnostics warnings;
    for (size_t i = 0; i < std::min(members.size(), mostNamed); ++i)
        warnings.push_back(
            {Severity::Warning, file, "unknown member " + inQuotes(members[i].first) + " has no effect"});
    if (members.size() > mostNamed)
        warnings.push_back({Severity::Warning, file,
                            QString("%1 more unknown members have no effect").arg(members.size() - mostNamed)});
    return warnings;
}

} // namespace toon
