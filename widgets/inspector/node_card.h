#pragma once

#include "widgets/workspace/session.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace toon {

class PinRow;
class Swatch;
class Switch;

/// One node in the Details panel: a header with its swatch and switch, and its pins beneath.
class NodeCard : public QFrame {
    Q_OBJECT

public:
    NodeCard(Session& session, const Node& node, QWidget* parent = nullptr);

    /// The pins that a card shows: those with a value that the material can set.
    static std::vector<const InputPin*> shownPins(const Material& material, const ResolvedMaterial& resolved,
                                                  const Node& node);

    /// Whether a search finds the node, by its title or by one of those pins.
    static bool matches(const Material& material, const ResolvedMaterial& resolved, const Node& node,
                        const QString& search);

    /// Whether the chain would have nothing to show without it: the base colour and the shading.
    static bool isEssential(const NodeDefinition& definition);

    const QString& nodeId() const { return m_nodeId; }
    void refresh();
    void setExpanded(bool isExpanded);
    /// Shows only what matches, unfolded. Empty text shows everything as it was.
    void filter(const QString& search);

Q_SIGNALS:
    void expansionChosen(bool isExpanded);

private:
    void layOutRows();
    void showRows(const Material& material, const ResolvedMaterial& resolved);
    void showSwatch(const ResolvedMaterial& resolved, const Node& node);
    void switchNode(bool isOn);

    Session& m_session;
    QString m_nodeId;
    QToolButton* m_title;
    Swatch* m_swatch;
    Switch* m_switch;
    QLabel* m_problem;
    QWidget* m_body;
    QList<PinRow*> m_rows;
    QString m_search;
    bool m_isExpanded = false;
};

} // namespace toon
