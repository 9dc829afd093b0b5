#include "widgets/graph/add_node_popup.h"

#include "widgets/theme/node_categories.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace toon {
namespace {

/// Lower is better; nothing if the node does not match.
std::optional<int> rankOf(const NodeDefinition& node, const QString& search) {
    const std::array matches{
        node.title.startsWith(search, Qt::CaseInsensitive),
        node.title.contains(search, Qt::CaseInsensitive) || node.id.contains(search, Qt::CaseInsensitive),
        node.category.contains(search, Qt::CaseInsensitive) || node.help.contains(search, Qt::CaseInsensitive)};
    const auto first = std::ranges::find(matches, true);
    return first == matches.end() ? std::nullopt : std::optional(int(first - matches.begin()));
}

} // namespace

AddNodePopup::AddNodePopup(GraphEditor& editor, glm::vec2 position, std::optional<LooseEnd> end, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_editor(editor), m_position(position), m_end(std::move(end)), m_search(new QLineEdit),
      m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("popup");
    resize(310, 340);
    m_search->setPlaceholderText(tr("Search nodes"));
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->resizeSection(0, 165);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_search);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &AddNodePopup::fill);
    connect(m_search, &QLineEdit::returnPressed, this, &AddNodePopup::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &AddNodePopup::choose);
    fill({});
}

void AddNodePopup::showAt(QPoint global) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(global.x(), room.right() - width()), std::min(global.y(), room.bottom() - height()));
    show();
    m_search->setFocus();
}

bool AddNodePopup::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) &&
           QCoreApplication::sendEvent(m_list, event);
}

void AddNodePopup::fill(const QString& search) {
    const auto material = m_editor.material();
    std::multimap<std::tuple<int, int, QString>, const NodeDefinition*> sorted;
    for (const auto& [id, node] : material->library->nodes)
        if (const std::optional<int> rank = rankOf(*node, search.trimmed());
            rank && node->category != "Inspection" && node->role != NodeRole::SurfacePass &&
            (!m_end || fittingPin(*node, *m_end, *material)))
            sorted.emplace(std::tuple(*rank, theme::categoryRank(node->category), node->title), node.get());

    m_list->clear();
    for (const auto& [key, node] : sorted) {
        auto* item = new QTreeWidgetItem(m_list, {node->title, node->category});
        item->setData(0, Qt::UserRole, node->id);
        item->setToolTip(0, theme::wrappedTip(node->help));
        item->setForeground(1, theme::faintText);
    }
    if (sorted.empty())
        (new QTreeWidgetItem(m_list, {tr("No node matches")}))->setFlags(Qt::NoItemFlags);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void AddNodePopup::choose() {
    if (const QTreeWidgetItem* item = m_list->currentItem()) {
        close();
        m_editor.add(item->data(0, Qt::UserRole).toString(), m_position, m_end);
    }
}

} // namespace toon
