#include "widgets/theme/node_categories.h"

#include "widgets/theme/theme.h"

#include <algorithm>
#include <array>

namespace toon::theme {
namespace {

struct Category {
    const char* name;
    QColor tint;
};

constexpr std::array<Category, 11> categories{{{"Shading", {0x73, 0x4e, 0x33}},
                                               {"Light and Shadow", {0x2f, 0x4f, 0x78}},
                                               {"Highlights", {0x6b, 0x61, 0x2e}},
                                               {"Face and Hair", {0x75, 0x3f, 0x66}},
                                               {"Lines", {0x4a, 0x5c, 0x33}},
                                               {"Effects", {0x54, 0x43, 0x73}},
                                               {"Texture", {0x37, 0x5c, 0x50}},
                                               {"Passes", border},
                                               {"Input", {0x6e, 0x3d, 0x4a}},
                                               {"Maths", {0x3d, 0x4c, 0x66}},
                                               {"MToon", {0x33, 0x59, 0x6b}}}};

} // namespace

int categoryRank(const QString& category) {
    const auto found = std::ranges::find_if(categories, [&](const Category& each) { return category == each.name; });
    return found == categories.end() ? -1 : int(found - categories.begin());
}

QColor categoryTint(const QString& category) {
    const int rank = categoryRank(category);
    return rank < 0 ? border : categories[rank].tint;
}

} // namespace toon::theme
