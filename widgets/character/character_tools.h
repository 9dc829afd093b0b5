#pragma once

#include "core/bake/outline_normals.h"
#include "core/bake/setup/roles.h"
#include "widgets/workspace/session.h"

class QAction;
class QMenu;

namespace toon {

class JobNotice;
struct CharacterSetUp;

/// The commands that act on a whole character. Each works in the background, behind a notice over `host`.
class CharacterTools : public QObject {
    Q_OBJECT

public:
    CharacterTools(Session& session, QWidget* host);

    QMenu* menu() const { return m_menu; }
    QAction* setUpAction() const { return m_setUp; }
    QAction* rolesAction() const { return m_roles; }
    bool isBusy() const;

    /// Sets up these slots for these roles or, with none, every slot for the role that is found.
    void setUp(std::map<int, Role> corrections = {});

private:
    void takeSetUp(CharacterSetUp planned, const std::map<int, Role>& corrections);
    void exchangeWithFormer(int slot, Material& planned);
    void bakeOutlineMaps();
    void takeOutlineMaps(const std::map<MaterialId, TextureRef>& maps);
    /// Throws InputError.
    void bakeOutlineModel(OutlineStore store);

    Session& m_session;
    QWidget* m_host;
    JobNotice* m_notice;
    QMenu* m_menu;
    QAction* m_setUp;
    QAction* m_roles;
    /// What each material was in the roles that it has left, so that going back to one loses no painting.
    std::map<std::pair<MaterialId, Role>, Material> m_former;
    std::map<int, Role> m_corrections; ///< Of the set-up that is running.
};

} // namespace toon
