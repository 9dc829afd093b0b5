#pragma once

#include "core/document/edits/edits.h"
#include "core/material/edits/graph_arrangement.h"
#include "widgets/workspace/session.h"

namespace toon {

/// One end of a wire that is looking for its other end.
struct LooseEnd {
    QString node;
    QString pin;
    bool isOutput = false;

    bool operator==(const LooseEnd&) const = default;
};

/// The canvas's selection, and every command on it, each as one undo step. It knows nothing of the mouse.
class GraphEditor : public QObject {
    Q_OBJECT

public:
    explicit GraphEditor(Session& session, QObject* parent = nullptr);

    Session& session() const { return m_session; }
    std::shared_ptr<const ResolvedMaterial> material() const { return m_session.currentMaterial(); }

    const NodeIds& selection() const { return m_selection; }
    std::optional<int> selectedComment() const { return m_comment; }
    void select(NodeIds ids, std::optional<int> comment = {});
    void selectAll();

    /// The graph of another file is not changed by accident: the user must first ask for a copy.
    bool isLocked() const;
    void takeOwnCopy();
    /// Returns whether it was allowed.
    bool change(const QString& text, const edits::MaterialChange& change);

    /// Adds a node, joined to `end` by the first pin that fits.
    void add(const QString& type, glm::vec2 position, const std::optional<LooseEnd>& end = {});
    /// Plugs a wire into `to`, taking it out of `lifted` if it came from there; with no `to` it is only taken out.
    void plug(const Link& from, const std::optional<PinAddress>& to, const std::optional<PinAddress>& lifted = {});
    void move(const NodeIds& ids, std::optional<int> comment, glm::vec2 shift);
    void removeSelection();
    void toggleSelection();

    void copy() const;
    void paste(glm::vec2 position);
    void duplicate();

    void align(Alignment edge, const NodeSizes& sizeOf);
    /// Of the selection if it has several nodes, else of everything.
    void layOut(const NodeSizes& sizeOf);
    void addComment(const Comment& comment);

    // These write a file into a node folder, and throw InputError if they cannot.
    void groupSelection(const QString& path);
    void addCustomNode(const QString& path, glm::vec2 position);
    void ungroupSelection();

Q_SIGNALS:
    void selectionChanged();

private:
    void pasteFragment(const QString& text, const Material& fragment, glm::vec2 position);
    void useNodeFolder(Material& material, const QString& file) const;

    Session& m_session;
    Document& m_document;
    MaterialId m_materialId;
    NodeIds m_selection;
    std::optional<int> m_comment;
};

/// The first pin of a node of this kind that could be joined to `end`.
std::optional<QString> fittingPin(const NodeDefinition& definition, const LooseEnd& end,
                                  const ResolvedMaterial& material);

} // namespace toon
