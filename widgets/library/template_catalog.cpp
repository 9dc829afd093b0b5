#include "widgets/library/template_catalog.h"

#include "core/base/diagnostic.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"
#include "widgets/theme/theme.h"

#include <QMenu>

namespace toon {
namespace {

std::vector<TemplateGroup> sortIntoGroups(QStringList unsorted) {
    const std::initializer_list<std::pair<QString, QStringList>> plan{
        {QObject::tr("Basic Shading"),
         {"two-tone", "three-tone", "ramp", "stepped", "soft-cel", "adventure", "smooth"}},
        {QObject::tr("Character Parts"),
         {"character-body", "face", "hair", "eye", "brow", "skin", "metal", "stockings", "decal", "prop"}},
        {QObject::tr("Print"), {"halftone", "hatching"}},
        {QObject::tr("File Formats"), {"mtoon", "mmd", "pbr"}}};
    std::vector<TemplateGroup> groups;
    for (const auto& [title, names] : plan) {
        groups.push_back({title});
        for (const QString& name : names)
            if (unsorted.removeOne(builtinReference(name)))
                groups.back().references << builtinReference(name);
    }
    groups.push_back({QObject::tr("Other"), unsorted});
    std::erase_if(groups, [](const TemplateGroup& group) { return group.references.isEmpty(); });
    return groups;
}

} // namespace

const std::vector<TemplateGroup>& templateGroups() {
    static const std::vector<TemplateGroup> groups = sortIntoGroups(builtinTemplates());
    return groups;
}

QString templateTitle(const QString& reference) {
    static const QHash<QString, QString> titles{
        {"mtoon", "MToon"}, {"mmd", "MMD"}, {"pbr", "PBR"}, {"character-body", QObject::tr("Body")}};
    if (!isBuiltin(reference))
        return fileNameOf(reference);
    return titles.value(builtinName(reference), labelFor(builtinName(reference)));
}

QString baseTitle(const Material* material) {
    if (!material)
        return QObject::tr("Unreadable");
    return material->isInstance() ? templateTitle(material->parent) : QObject::tr("Own graph");
}

QString templateHelp(const QString& reference) {
    static QHash<QString, QString> known;
    try {
        if (!known.contains(reference))
            known.insert(reference, loadMaterial(reference).description);
    } catch (const InputError&) {
        return {}; // Using the template reports the cause.
    }
    return known.value(reference);
}

void addTemplateMenus(QMenu& menu, const std::function<void(const QString&)>& choose) {
    for (const TemplateGroup& group : templateGroups()) {
        QMenu* submenu = menu.addMenu(group.title);
        submenu->setToolTipsVisible(true);
        for (const QString& reference : group.references)
            submenu->addAction(templateTitle(reference), submenu, [choose, reference] { choose(reference); })
                ->setToolTip(theme::wrappedTip(templateHelp(reference)));
    }
}

} // namespace toon
