#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json_reader.h"

namespace toon {

/// One of our JSON formats. Its name is the file suffix, and the member that holds the version.
struct FileFormat {
    const char* name;
    int version;
};

/// Reads a file and checks that it is of this format and not newer than this program. Migrations belong here.
JsonReader readVersionedFile(const QString& path, FileFormat format);

/// Warns about members kept by JsonReader::membersOtherThan(), which are usually misspellings.
Diagnostics warnOfUnreadMembers(const QString& membersText, const QString& file);

} // namespace toon
