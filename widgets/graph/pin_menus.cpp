#include "widgets/graph/pin_menus.h"

#include "core/base/names.h"
#include "widgets/controls/menus.h"

#include <QInputDialog>
#include <QMenu>

namespace toon {
namespace {

void promote(GraphEditor& editor, const PinAddress& address, const QString& suggestion) {
    const QString name = QInputDialog::getText(qobject_cast<QWidget*>(editor.parent()), GraphEditor::tr("Parameter"),
                                               GraphEditor::tr("Its name, as instances and engines will see it:"),
                                               QLineEdit::Normal, suggestion)
                             .trimmed();
    if (!name.isEmpty() && edits::pinValue(*editor.material(), address))
        editor.change(GraphEditor::tr("Name Parameter"), [&](Material& material, const ResolvedMaterial& resolved) {
            promoteToParameter(material, resolved, address, name);
        });
}

void addLinkChoices(QMenu& menu, GraphEditor& editor, const PinAddress& address) {
    constexpr int mostChoices = 80;
    const auto material = editor.material();
    for (const Node& node : material->graph.nodes)
        if (const NodeDefinition* definition = material->definition(node))
            for (const OutputPin& output : definition->outputs)
                if (const Link link{node.id, output.name};
                    menu.actions().size() < mostChoices && objectionToNewLink(*material, link, address).isEmpty())
                    menu.addAction(literalText(material->title(node) + " › " + labelFor(output.name)), &editor,
                                   [&editor, link, address] { editor.plug(link, address); });
}

} // namespace

void addInputActions(QMenu& menu, GraphEditor& editor, const PinAddress& address) {
    const auto material = editor.material();
    const Node& node = *material->graph.find(address.node);
    const InputPin* pin = material->definition(node) ? findPin(*material->definition(node), address.pin) : nullptr;
    const ParameterRef* bound = node.parameter(address.pin);
    if (node.link(address.pin))
        menu.addAction(GraphEditor::tr("Unplug"), &editor,
                       [&editor, address] { editor.plug({}, std::nullopt, address); });
    if (!pin)
        return;
    if (!node.link(address.pin))
        // Queued, because the menu is deleted while the dialog is open.
        QObject::connect(
            menu.addAction(bound ? GraphEditor::tr("Rename Parameter…") : GraphEditor::tr("Promote to Parameter…")),
            &QAction::triggered, &editor,
            [&editor, address, name = bound ? bound->name : address.pin] { promote(editor, address, name); },
            Qt::QueuedConnection);
    if (bound)
        menu.addAction(GraphEditor::tr("Make Constant"), &editor, [&editor, address] {
            editor.change(GraphEditor::tr("Make Constant"),
                          [&](Material& edited, const ResolvedMaterial&) { demoteParameter(edited, address); });
        });
    if (pin->acceptsLinks()) {
        QMenu* sources = menu.addMenu(GraphEditor::tr("Link From"));
        QObject::connect(
            sources, &QMenu::aboutToShow, &editor,
            [sources, &editor, address] { addLinkChoices(*sources, editor, address); }, Qt::SingleShotConnection);
    }
}

void addPreviewAction(QMenu& menu, Session& session, const Link& output, const QString& text) {
    QAction* action = menu.addAction(text, &session, [&session, output](bool isOn) {
        session.changeView(
            [&](ViewSettings& view) { view.previewedPin = isOn ? std::optional(output) : std::nullopt; });
    });
    action->setCheckable(true);
    action->setChecked(session.view().previewedPin == output);
}

} // namespace toon
