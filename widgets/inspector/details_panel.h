#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;

namespace toon {

class NodeCard;
class TemplateBox;

/// The current material as a chain of cards in signal order, so that it can be edited without touching a wire.
class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(Session& session, QWidget* parent = nullptr);

    /// Unfolds a node's card and scrolls to it.
    void reveal(const QString& node);
    void focusSearch();

    QSize sizeHint() const override { return {350, 600}; }

private:
    void startAfresh();
    void refresh();
    void refreshHeader();
    /// Whatever decides which cards and controls there are, as opposed to what they show.
    QStringList structure() const;
    void rebuildCards();
    std::vector<const Node*> cardNodes(const ResolvedMaterial& material) const;
    bool startsExpanded(const ResolvedMaterial& material, const Node& node) const;
    void orderFocus();

    Session& m_session;
    Document& m_document;
    QLabel* m_name;
    TemplateBox* m_template;
    QLineEdit* m_search;
    QScrollArea* m_scroll;
    QPushButton* m_addEffect;
    QList<NodeCard*> m_cards;
    QStringList m_structure;
    std::shared_ptr<const NodeLibrary> m_library;
    QHash<QString, bool> m_expanded;
    QString m_revealed;
    QTimer m_nextTurn;
};

} // namespace toon
