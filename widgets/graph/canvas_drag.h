#pragma once

#include "widgets/graph/canvas_layout.h"
#include "widgets/graph/graph_editor.h"

#include <QCoreApplication>

class QPainter;

namespace toon {

/// One drag with the left button: of a wire, of nodes, of a comment's corner, or of a box that selects. It moves things
/// in the layout as it goes, and the document only hears of it at the end. Points are on the canvas.
class CanvasDrag {
    Q_DECLARE_TR_FUNCTIONS(CanvasDrag)

public:
    static constexpr qreal gridStep = 10.0;

    /// Takes hold of a new wire or, at a plugged input, of the one that is there.
    CanvasDrag(GraphEditor& editor, CanvasLayout& layout, QPointF start, const PinRef& pin);
    /// Selects and takes hold of what is at `start`.
    CanvasDrag(GraphEditor& editor, CanvasLayout& layout, QPointF start, bool extendsSelection);

    /// The input whose wire is in hand.
    const std::optional<PinAddress>& lifted() const { return m_lifted; }
    /// Why the wire in hand cannot go where it is; empty if it can.
    QString refusal() const;

    void moveTo(QPointF point);
    /// Makes the edit. Returns the wire's end if it was dropped on empty space.
    std::optional<LooseEnd> finish();
    void paint(QPainter& painter) const;

private:
    enum class Kind { Wire, Nodes, CommentSize, Box };

    /// The other pin that the wire in hand is over.
    std::optional<LooseEnd> target() const;
    std::pair<Link, PinAddress> linkTo(const LooseEnd& target) const;
    std::optional<LooseEnd> dropWire();
    void selectBoxed();
    void shiftBy(QPointF shift);

    GraphEditor& m_editor;
    CanvasLayout& m_layout;
    Kind m_kind = Kind::Wire;
    QPointF m_start;
    QPointF m_now;
    QPointF m_shift; ///< Applied to the layout so far.
    NodeIds m_nodes; ///< Those being moved, or those that a box adds to.
    std::optional<int> m_comment;
    LooseEnd m_end;
    std::optional<PinAddress> m_lifted;
};

} // namespace toon
