#include "widgets/graph/graph_panel.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/menus.h"
#include "widgets/graph/pin_menus.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace toon {

GraphPanel::GraphPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_editor(new GraphEditor(session, this)),
      m_canvas(new GraphCanvas(*m_editor)) {
    QToolBar* tools = makeToolBar();
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addCommands(*tools);
    m_ownership = addNote(*tools);
    m_ownCopy = tools->addAction(tr("Make Own Copy"), m_editor, &GraphEditor::takeOwnCopy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tools);
    column->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);

    connect(m_canvas, &GraphCanvas::menuRequested, this, &GraphPanel::showMenu);
    connect(m_canvas, &GraphCanvas::nodeOpened, this, &GraphPanel::openNode);
    connect(m_canvas, &GraphCanvas::commentOpened, this, &GraphPanel::renameSelection);
    connect(m_editor, &GraphEditor::selectionChanged, this, [this] {
        if (m_editor->selection().size() == 1)
            Q_EMIT nodeSelected(*m_editor->selection().begin());
    });
    connect(&session.document(), &Document::changed, this, &GraphPanel::showOwnership);
    showOwnership();
}

QAction* GraphPanel::command(const QString& text, const QKeySequence& keys, const std::function<void()>& run,
                             const char* icon) {
    QAction* action = m_canvas->addAction(icon ? theme::icon(icon) : QIcon(), text, keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(keys.isEmpty() ? action->iconText()
                                      : action->iconText() + " (" + keys.toString(QKeySequence::NativeText) + ')');
    connect(action, &QAction::triggered, this, [this, run] { m_session.attempt(run); });
    return action;
}

void GraphPanel::addCommands(QToolBar& tools) {
    GraphEditor* editor = m_editor;
    const auto here = [this] { return toVec(m_canvas->workingPoint()); };
    QAction* group = command(
        tr("Group…"), QKeySequence(Qt::CTRL | Qt::Key_G),
        [this] {
            if (const QString path = askNodeFile(tr("Save Node Group"), "my-group", "toongroup"); !path.isEmpty())
                m_editor->groupSelection(path);
        },
        "group");
    tools.addAction(command(
        tr("Add Node"), Qt::Key_Space, [this] { m_canvas->offerNodes(m_canvas->workingPoint()); }, "add"));
    tools.addAction(command(
        tr("Custom Code…"), {},
        [this, here] {
            if (const QString path = askNodeFile(tr("Save Custom Node"), "my-node", "glsl"); !path.isEmpty()) {
                m_editor->addCustomNode(path, here());
                Q_EMIT codeRequested(path);
            }
        },
        "code"));
    tools.addAction(command(
        tr("Comment"), Qt::Key_C, [this] { addComment(); }, "comment"));
    tools.addAction(group);
    tools.addSeparator();
    addMenuButton(tools, makeAlignMenu(), "align");
    tools.addAction(command(
        tr("Tidy Up"), Qt::Key_L,
        [this] {
            m_editor->layOut(nodeSizes());
            m_canvas->frame();
        },
        "layout"));
    tools.addAction(command(
        tr("Frame"), Qt::Key_F, [this] { m_canvas->frame(); }, "frame"));

    command(tr("Select All"), QKeySequence::SelectAll, [editor] { editor->selectAll(); });
    command(tr("Preview on Model"), Qt::Key_P, [this] { togglePreview(); });
    m_nodeCommands = {command(tr("Rename…"), Qt::Key_F2, [this] { renameSelection(); }),
                      command(tr("Switch On or Off"), Qt::Key_M, [editor] { editor->toggleSelection(); }),
                      command(tr("Cut"), QKeySequence::Cut,
                              [editor] {
                                  editor->copy();
                                  editor->removeSelection();
                              }),
                      command(tr("Copy"), QKeySequence::Copy, [editor] { editor->copy(); }),
                      command(tr("Paste"), QKeySequence::Paste, [editor, here] { editor->paste(here()); }),
                      command(tr("Duplicate"), QKeySequence(Qt::CTRL | Qt::Key_D), [editor] { editor->duplicate(); }),
                      command(tr("Remove"), Qt::Key_Delete, [editor] { editor->removeSelection(); }),
                      group,
                      command(tr("Ungroup"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_G),
                              [editor] { editor->ungroupSelection(); })};
    const auto enableGroup = [this, group] { group->setEnabled(!m_editor->selection().empty()); };
    connect(m_editor, &GraphEditor::selectionChanged, group, enableGroup);
    enableGroup();
}

QMenu* GraphPanel::makeAlignMenu() {
    auto* menu = new QMenu(tr("Align"), this);
    const auto add = [&](const QString& text, Qt::Key key, Alignment edge) {
        menu->addAction(
            command(text, QKeySequence(Qt::SHIFT | key), [this, edge] { m_editor->align(edge, nodeSizes()); }));
    };
    add(tr("Align Left"), Qt::Key_A, Alignment::Left);
    add(tr("Align Top"), Qt::Key_W, Alignment::Top);
    add(tr("Align Right"), Qt::Key_D, Alignment::Right);
    add(tr("Align Bottom"), Qt::Key_S, Alignment::Bottom);
    return menu;
}

void GraphPanel::showMenu(QPointF point) {
    const CanvasLayout& layout = m_canvas->boxes();
    const std::optional<PinRef> pin = layout.pinAt(point, CanvasLayout::pinReach);
    const NodeBox* box = layout.nodeAt(point);
    const std::optional<int> comment = layout.commentTitleAt(point);
    if (!pin && !box && !comment)
        return m_canvas->offerNodes(point);

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (pin && pin->pin->isOutput) {
        addPreviewAction(*menu, m_session, {pin->node->id, pin->pin->name}, tr("Preview on Model"));
    } else if (pin) {
        addInputActions(*menu, *m_editor, {pin->node->id, pin->pin->name});
    } else {
        if (!box || !m_editor->selection().contains(box->id))
            m_editor->select(box ? NodeIds{box->id} : NodeIds(), box ? std::nullopt : comment);
        if (box)
            addNodeMenus(*menu, *m_editor->material()->graph.find(box->id));
        menu->addActions(m_nodeCommands);
    }
    // A change from outside could take away what the menu is about.
    connect(&m_session.scene(), &LiveScene::reloaded, menu, &QMenu::close);
    menu->popup(m_canvas->mapToGlobal(m_canvas->view().map(point).toPoint()));
}

void GraphPanel::addNodeMenus(QMenu& menu, const Node& node) {
    const NodeDefinition* definition = m_editor->material()->definition(node);
    if (!definition)
        return;
    for (const OutputPin& output : definition->isPass() ? std::vector<OutputPin>() : definition->outputs)
        addPreviewAction(menu, m_session, {node.id, output.name}, tr("Preview %1 on Model").arg(labelFor(output.name)));
    QMenu* inputs = menu.addMenu(tr("Inputs"));
    for (const InputPin& pin : definition->inputs)
        addInputActions(*inputs->addMenu(literalText(pin.label)), *m_editor, {node.id, pin.name});
    if (definition->canSwitchOff())
        addInputActions(*inputs->addMenu(tr("On/Off Switch")), *m_editor, {node.id, enabledPin});
    inputs->setEnabled(!inputs->isEmpty());
    menu.addSeparator();
}

void GraphPanel::showOwnership() {
    const Document& document = m_session.document();
    const Material* material = document.material(document.currentMaterial());
    const bool isInstance = material && material->isInstance();
    m_ownCopy->setVisible(isInstance && m_editor->isLocked());
    m_ownership->setText(!isInstance ? QString()
                                     : (m_editor->isLocked() ? tr("This graph belongs to %1")
                                                             : tr("%1 template: editing makes your own copy"))
                                           .arg(templateTitle(material->parent)));
}

void GraphPanel::addComment() {
    const QRectF frame = m_editor->selection().empty()
                             ? QRectF(m_canvas->workingPoint(), QSizeF(300.0, 200.0))
                             : m_canvas->boxes()
                                   .bounds(m_editor->selection())
                                   .adjusted(-20.0, -CanvasLayout::commentTitleHeight - 16.0, 20.0, 20.0);
    const QString text = QInputDialog::getText(this, tr("Add Comment"), tr("Comment:"));
    if (!text.isEmpty())
        m_editor->addComment(
            {text, glm::round(toVec(frame.topLeft())), glm::round(toVec(frame.bottomRight() - frame.topLeft()))});
}

void GraphPanel::renameSelection() {
    const auto material = m_editor->material();
    const std::optional<int> comment = m_editor->selectedComment();
    const Node* node = m_editor->selection().empty() ? nullptr : material->graph.find(*m_editor->selection().begin());
    if (!comment && !node)
        return;
    bool isAccepted = false;
    const QString text =
        QInputDialog::getText(this, tr("Rename"), comment ? tr("Comment:") : tr("Title:"), QLineEdit::Normal,
                              comment ? material->graph.comments[*comment].text : material->title(*node), &isAccepted);
    if (isAccepted && material == m_editor->material())
        m_editor->change(tr("Rename"), [&](Material& edited, const ResolvedMaterial&) {
            (comment ? edited.graph.comments[*comment].text : edited.graph.find(node->id)->title) = text;
        });
}

void GraphPanel::togglePreview() {
    const NodeBox* box =
        m_editor->selection().empty() ? nullptr : m_canvas->boxes().node(*m_editor->selection().begin());
    const bool hasOutput = box && !box->pins.empty() && box->pins.front().isOutput;
    const std::optional<Link> output = hasOutput ? std::optional(Link{box->id, box->pins.front().name}) : std::nullopt;
    m_session.changeView(
        [&](ViewSettings& view) { view.previewedPin = view.previewedPin == output ? std::nullopt : output; });
}

void GraphPanel::openNode(const QString& id) {
    const auto material = m_editor->material();
    const NodeDefinition* definition = material->definition(*material->graph.find(id));
    if (definition && definition->group)
        Q_EMIT m_session.remarked(tr("To edit a group, ungroup it, then group it again under the same name. Every "
                                     "material that uses it follows."));
    else if (definition && !definition->code.file.startsWith(dataPath("shaders")))
        Q_EMIT codeRequested(definition->code.file);
}

QString GraphPanel::askNodeFile(const QString& title, const QString& stem, const QString& suffix) {
    const Document& document = m_session.document();
    const QString materialPath = document.contents().materialFiles.at(document.currentMaterial()).path;
    const QString folder =
        materialPath.isEmpty() ? nodeFolderBeside(lastFolder() + "/-") : nodeFolderBeside(materialPath);
    const bool isNew = QDir().mkdir(folder);
    const QString path = askFileToSave(this, title, stem, suffix, folder);
    if (isNew)
        QDir().rmdir(folder); // Writing makes it again, if it is wanted after all.
    if (const NodeDefinition* clash = m_editor->material()->library->find(wordsOf(stemOf(path)).join('-'));
        clash && clash->code.file != path)
        throw InputError(path, tr("there is already a node of that name"));
    if (!path.isEmpty() && m_editor->isLocked())
        m_editor->takeOwnCopy();
    return path;
}

NodeSizes GraphPanel::nodeSizes() {
    QHash<QString, glm::vec2> sizes;
    for (const NodeBox& box : m_canvas->boxes().nodes)
        sizes.insert(box.id, {box.rect.width(), box.rect.height()});
    return [sizes](const Node& node) { return sizes.value(node.id); };
}

} // namespace toon
