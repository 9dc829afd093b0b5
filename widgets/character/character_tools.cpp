#include "widgets/character/character_tools.h"

#include "core/bake/map_image.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/edits/setting_up.h"
#include "core/document/exporting/export_source.h"
#include "core/document/exporting/outline_model.h"
#include "core/material/edits/material_edits.h"
#include "widgets/character/role_table.h"
#include "widgets/character/sheet_dialog.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/job_notice.h"
#include "widgets/theme/theme.h"

#include <QMenu>

namespace toon {

CharacterTools::CharacterTools(Session& session, QWidget* host)
    : QObject(host), m_session(session), m_host(host), m_notice(new JobNotice(host)),
      m_menu(new QMenu(tr("&Character"), host)) {
    m_setUp = m_menu->addAction(theme::icon("wand"), tr("Set &Up Character"), QKeySequence(Qt::CTRL | Qt::Key_U), this,
                                [this] { setUp(); });
    m_setUp->setToolTip(theme::wrappedTip(
        tr("Finds what each material is, and gives it a finished anime look made from the model's own textures.")));
    m_roles = m_menu->addAction(theme::icon("table"), tr("&Roles…"), this, [this] {
        auto* table = m_host->findChild<RoleTable*>();
        (table ? table : new RoleTable(m_session.document(), *this, m_host))->show();
    });
    m_menu->addSeparator();
    QMenu* normals = m_menu->addMenu(tr("Bake &Outline Normals"));
    normals->addAction(tr("To a Map for Each Selected Material"), this, &CharacterTools::bakeOutlineMaps);
    normals->addAction(tr("To Vertex Colours, in a Copy of the Model…"), this,
                       [this] { m_session.attempt([this] { bakeOutlineModel(OutlineStore::VertexColor); }); });
    normals->addAction(tr("To the Second UVs, in a Copy of the Model…"), this,
                       [this] { m_session.attempt([this] { bakeOutlineModel(OutlineStore::SecondUvs); }); });
    m_menu->addAction(tr("Contact &Sheet…"), this, [this] { (new SheetDialog(m_session, m_host))->open(); });

    const auto follow = [this, normals](Document::Changes changes) {
        if (changes == Document::Everything) {
            m_notice->cancel();
            m_former.clear();
        }
        for (QAction* action : {m_setUp, m_roles, normals->menuAction()})
            action->setEnabled(m_session.document().isLook());
    };
    connect(&session.document(), &Document::changed, this, follow);
    connect(m_notice, &JobNotice::failed, &session, &Session::failed);
    follow(Document::Everything);
}

bool CharacterTools::isBusy() const {
    return m_notice->isRunning();
}

void CharacterTools::setUp(std::map<int, Role> corrections) {
    if (isBusy() && !corrections.empty())
        corrections.merge(m_corrections);
    m_corrections = corrections;
    Document& document = m_session.document();
    Character character = characterOf(document, m_session.scene().images());
    std::set<int> slots;
    for (const auto& [slot, role] : corrections) {
        character.roles[slot] = role;
        slots.insert(slot);
    }
    const auto plan = [=, this, &document, revision = document.revision()](Progress& progress) -> JobNotice::Finish {
        return [=, this, &document, planned = planSetUp(character, progress, slots)] {
            // What the user has changed meanwhile must not be undone by a plan that has not seen it.
            if (document.revision() == revision)
                takeSetUp(planned, corrections);
            else if (document.model().slots.size() == character.materials.size())
                setUp(corrections);
        };
    };
    m_notice->run(tr("Setting up %1").arg(document.name()), plan);
}

void CharacterTools::takeSetUp(CharacterSetUp planned, const std::map<int, Role>& corrections) {
    std::set<int> slots;
    for (const auto& [slot, role] : corrections) {
        slots.insert(slot);
        exchangeWithFormer(slot, *planned.materials[slot]);
    }
    edits::applySetUp(m_session.document(), planned, slots);
    if (slots.empty())
        Q_EMIT m_session.remarked(
            planned.head ? tr("Set up. Character > Roles corrects a material that was mistaken.")
                         : tr("Set up as a prop, since no face was found. Character > Roles can name one."));
}

void CharacterTools::exchangeWithFormer(int slot, Material& planned) {
    const MaterialId id = m_session.document().state().slots[slot];
    const Material* current = m_session.document().material(id);
    if (const std::optional<Role> role = current ? roleOfTemplate(current->parent) : std::nullopt)
        m_former[{id, *role}] = *current;
    if (const Material* former = findIn(m_former, {id, *roleOfTemplate(planned.parent)}))
        planned = *former;
}

void CharacterTools::bakeOutlineMaps() {
    const Document& document = m_session.document();
    const auto bake = [this, state = document.state(),
                       slots = document.selectedSlots()](Progress& progress) -> JobNotice::Finish {
        const Model& model = *state.model;
        const std::vector<VertexBasis> basis = meshBasis(model.vertices, model.indices);
        std::map<MaterialId, TextureRef> maps;
        for (const int slot : slots)
            maps[state.slots[slot]] =
                embeddedTexture(encodeMap(bakeOutlineMap(model, basis, slot, {1024, 1024}, progress).image),
                                model.slots[slot].name + "-outline", "png");
        return [this, maps] { takeOutlineMaps(maps); };
    };
    m_notice->run(tr("Baking outline normals"), bake);
}

void CharacterTools::takeOutlineMaps(const std::map<MaterialId, TextureRef>& maps) {
    Document& document = m_session.document();
    document.edit(tr("Bake Outline Normals"), [&](EditState& state) {
        for (const auto& [id, map] : maps) {
            if (!state.materials.contains(id))
                continue;
            const auto resolved = document.resolved(id);
            const Node* outline = resolved->findRole(NodeRole::OutlinePass);
            if (!outline || outline->type != "outline") {
                Q_EMIT m_session.remarked(tr("%1 has no Outline that could read a map").arg(stemOf(resolved->file)));
                continue;
            }
            Material material = *state.materials.at(id);
            setPin(material, *resolved, {outline->id, "directionMap"}, map);
            setPin(material, *resolved, {outline->id, "direction"}, QString("map"));
            state.materials[id] = std::move(material);
        }
    });
}

void CharacterTools::bakeOutlineModel(OutlineStore store) {
    const QString source = m_session.document().model().source;
    const QString path = askFileToSave(m_host, tr("Save the Model with Outline Normals"), stemOf(source) + "-outlined",
                                       suffixOf(source) == "vrm" ? "vrm" : "glb");
    if (path.isEmpty())
        return;
    const auto bake = [this, exported = exportSourceOf(m_session.document()), store,
                       path](Progress& progress) -> JobNotice::Finish {
        const OutlineModel baked = toon::bakeOutlineModel(exported, store, progress);
        progress.report(1.0f); // The last chance to cancel.
        writeFile(path, baked.glb);
        const QString caveat = baked.warnings.empty() ? QString() : ": " + baked.warnings.front().message;
        return [this, path, caveat] { Q_EMIT m_session.remarked(tr("Saved %1").arg(fileNameOf(path)) + caveat); };
    };
    m_notice->run(tr("Baking outline normals"), bake);
}

} // namespace toon
