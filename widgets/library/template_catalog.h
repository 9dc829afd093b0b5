#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QMenu;

namespace toon {

struct Material;

struct TemplateGroup {
    QString title;
    QStringList references;
};

/// Every built-in template once, in the order in which the window offers them.
const std::vector<TemplateGroup>& templateGroups();
/// How the window names a template or a parent material.
QString templateTitle(const QString& reference);
/// What a material is based on; null stands for one that could not be read.
QString baseTitle(const Material* material);
/// Empty if the template cannot be read.
QString templateHelp(const QString& reference);
/// Adds a submenu for each group.
void addTemplateMenus(QMenu& menu, const std::function<void(const QString& reference)>& choose);

} // namespace toon
